#include "experiments/programs/recipe.hpp"

#include <algorithm>
#include <utility>

#include "experiments/programs/launch_code.hpp"

namespace warpglass {
namespace {

using Arrays = std::vector<ArrayCode>;

Arrays arrays_of(const Configuration& point, const Workload& workload, const Recipe& recipe) {
  Arrays arrays;
  for (const Array& array : workload.arrays) {
    std::string name = array.name;
    std::ranges::replace(name, '.', '_');
    arrays.push_back({memory_of(point), type_name(array.element), name,
                      arrays.size() < recipe.counts.size() ? recipe.counts[arrays.size()] : "n"});
  }
  return arrays;
}

/// The pattern once for each input, or for each output.
std::string for_each(const Workload& workload, const Arrays& arrays, bool inputs,
                     const std::string& pattern) {
  std::string text;
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    if (!(inputs ? workload.arrays[i].is_input() : workload.arrays[i].is_output())) continue;
    text = lines({text, filled(pattern, {{"host", arrays[i].host()},
                                         {"device", arrays[i].device()},
                                         {"type", arrays[i].type}})});
  }
  return text;
}

void add_steps_in_chunks(HostCode& code, const Workload& workload, const Arrays& arrays,
                         const LaunchCode& launches) {
  const auto chunking = std::get<KernelWork>(workload.work).chunking.value();
  add_streams(code, chunking.streams);
  code.constants =
      lines({code.constants, declare({{"size_t", "chunks", chunking.chunks}}),
             "const size_t chunk = (n + 4 * chunks - 1) / (4 * chunks) * 4;  // keeps 16-byte alignment"});
  code.steps = lines(
      {R"(// A stream keeps its own steps in order, but different streams may overlap.
      for (size_t first = 0; first < n; first += chunk) {
        const size_t count = n - first < chunk ? n - first : chunk;
        cudaStream_t stream = streams[first / chunk % stream_count];)",
       for_each(workload, arrays, true,
                "CHECK(cudaMemcpyAsync($device + first, $host + first, sizeof($type) * count, "
                "cudaMemcpyHostToDevice, stream));"),
       launches.on_chunk("d_$name + first", ceil_div(workload.arrays[0].count, 4 * chunking.chunks) * 4),
       for_each(workload, arrays, false,
                "CHECK(cudaMemcpyAsync($host + first, $device + first, sizeof($type) * count, "
                "cudaMemcpyDeviceToHost, stream));"),
       "}"});
}

/// cudaMemcpy stages pageable memory on one thread, which is slower than the bus.
void add_staged_steps(HostCode& code, const Workload& workload, const Arrays& arrays,
                      const LaunchCode& launches) {
  constexpr Count chunk = 1 << 17;
  add_streams(code, 8);
  code.includes = "#include <cstring>\n#include <thread>\n#include <vector>";
  code.constants = lines({code.constants, declare({{"size_t", "chunk", chunk}})});
  for (const ArrayCode& array : arrays) {
    const Blanks blanks{{"name", array.name}, {"type", array.type}};
    code.allocate += filled(
        "\n$type* $name_slots;\nCHECK(cudaMallocHost(&$name_slots, sizeof($type) * chunk * stream_count));",
        blanks);
    code.release += filled("\nCHECK(cudaFreeHost($name_slots));", blanks);
  }
  code.steps =
      lines({R"(// Each thread copies chunks through pinned slots, which its kernel reaches over the bus.
      const auto stage = [&](int s) {
        cudaStream_t stream = streams[s];
        const size_t slot = s * chunk;
        for (size_t first = slot; first < n; first += chunk * stream_count) {
          const size_t count = n - first < chunk ? n - first : chunk;)",
             for_each(workload, arrays, true,
                      "std::memcpy($host_slots + slot, $host + first, sizeof($type) * count);"),
             launches.on_chunk("$name_slots + slot", chunk), "CHECK(cudaStreamSynchronize(stream));",
             for_each(workload, arrays, false,
                      "std::memcpy($host + first, $host_slots + slot, sizeof($type) * count);"),
             R"(}
      };
      std::vector<std::thread> workers;
      for (int s = 0; s < stream_count; ++s) workers.emplace_back(stage, s);
      for (std::thread& worker : workers) worker.join();)"});
}

void add_own_call(HostCode& code, const Workload& workload, const Arrays& arrays, const HostCode& call) {
  const auto on_device = [&](std::string text) {
    for (std::size_t at = text.find('@'); at != std::string::npos; at = text.find('@'))
      text.replace(at, 1, is_unified(arrays.front().mode) ? "" : "d_");
    return text;
  };
  code.includes = call.includes;
  code.target = call.target;
  code.flags = call.flags;
  code.helpers = call.helpers;
  code.allocate = lines({code.allocate, on_device(call.allocate)});
  code.release = lines({code.release, call.release});
  add_steps_in_turn(code, workload, arrays, on_device(call.steps));
}

}  // namespace

void add_steps_in_turn(HostCode& code, const Workload& workload, const Arrays& arrays,
                       const std::string& compute) {
  const MemoryMode mode = arrays.front().mode;
  std::string up;
  std::string down;
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    if (workload.arrays[i].is_input() || mode == MemoryMode::prefetched) up = lines({up, arrays[i].upload()});
    if (workload.arrays[i].is_output()) down = lines({down, arrays[i].download()});
  }
  if (mode == MemoryMode::resident) {
    code.fill =
        lines({code.fill, "// The data is on the GPU before the clock starts.", std::exchange(up, {})});
    code.check = lines({std::exchange(down, {}), code.check});
  }
  if (is_zero_copy(mode)) up = "// Nothing is copied: the kernel reaches the host's memory over the bus.";
  if (mode == MemoryMode::managed) {
    up = "// Nothing is copied: each page moves when the kernel first touches it.";
    down = "// The results come back in the same way, when the check reads them.";
  }
  code.steps =
      lines({up, "CHECK(cudaEventRecord(before));", compute, "CHECK(cudaEventRecord(after));", down});
  code.times_kernel = true;
}

std::string type_name(Element element) {
  return std::array{"float", "double", "unsigned", "unsigned char", "int", "__nv_bfloat16"}.at(
      static_cast<std::size_t>(element));
}

HostCode usual_host_code(const Configuration& point, const Workload& workload, const Recipe& recipe) {
  const auto* work = std::get_if<KernelWork>(&workload.work);
  const MemoryMode mode = memory_of(point);
  const bool sliced =
      work != nullptr && work->slice && (mode == MemoryMode::pageable || mode == MemoryMode::pinned);
  const bool staged = sliced && !work->chunking && mode == MemoryMode::pageable;
  const bool in_place = sliced && !work->chunking && mode == MemoryMode::pinned;
  Arrays arrays = arrays_of(point, workload, recipe);
  HostCode code{.constants = declare(recipe.constants), .check = recipe.check};
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    ArrayCode& array = arrays[i];
    if (in_place) array.mode = MemoryMode::mapped;
    const Array& described = workload.arrays[i];
    const Blanks blanks{
        {"name", array.name},
        {"type", array.type},
        {"count", array.count},
        {"first", !described.is_input() ? "0" : (described.is_output() ? "i % 100" : "small_number()")}};
    code.allocate = lines({code.allocate, staged ? filled("$type* $name = new $type[$count];", blanks)
                                                 : lines({array.declare(), array.allocate()})});
    code.fill = lines(
        {code.fill, filled(array.count == "1" ? "$name[0] = 0;"
                                              : "for (size_t i = 0; i < $count; ++i) $name[i] = $first;",
                           blanks)});
    code.release = lines({code.release, staged ? filled("delete[] $name;", blanks) : array.release()});
  }
  if (!recipe.fill.empty()) code.fill = recipe.fill;
  if (work == nullptr || !recipe.own_call.steps.empty()) {
    add_own_call(code, workload, arrays, recipe.own_call);
    return code;
  }

  const LaunchCode launches(workload, recipe, arrays);
  launches.add_scratch(code);
  launches.ask_for_shared_memory(code);
  if (staged) {
    add_staged_steps(code, workload, arrays, launches);
  } else if (sliced && !in_place) {
    add_steps_in_chunks(code, workload, arrays, launches);
  } else {
    add_steps_in_turn(code, workload, arrays, launches.all());
  }
  return code;
}

MemoryMode memory_of(const Configuration& point) {
  return find_memory_mode(point.choice("memory")).value();
}

std::vector<Constant> size_constants(Size size, bool is_matrix) {
  if (!is_matrix) return {{"size_t", "n", size.elements()}};
  return {{"size_t", "width", size.width},
          {"size_t", "height", size.height},
          {"size_t", "n", size.elements(), "width * height"}};
}

std::string declare(const std::vector<Constant>& constants) {
  std::string text;
  for (const Constant& each : constants)
    text = lines({text, "const " + each.type + ' ' + each.name + " = " +
                            (each.formula.empty() ? std::to_string(each.value) : each.formula) + ';'});
  return text;
}

HostCode cublas_call(const std::string& declarations, const std::string& call) {
  return {.includes = "#include <cublas_v2.h>",
          .flags = " -lcublas",
          .helpers = R"(void check_cublas(cublasStatus_t status, int line) {
              if (status == CUBLAS_STATUS_SUCCESS) return;
              std::fprintf(stderr, "Line %d: %s\n", line, cublasGetStatusString(status));
              std::exit(1);
            }
            #define CHECK_CUBLAS(call) check_cublas(call, __LINE__))",
          .allocate = lines({"cublasHandle_t handle;\nCHECK_CUBLAS(cublasCreate(&handle));", declarations}),
          .steps = "CHECK_CUBLAS(" + call + ");",
          .release = "CHECK_CUBLAS(cublasDestroy(handle));"};
}

HostCode cub_call(const std::string& header, const std::string& function, const std::string& arguments) {
  const std::string call = "CHECK(cub::" + function + "(scratch, scratch_bytes, " + arguments + "));";
  return {.includes = "#include <cub/device/" + header + ".cuh>",
          .allocate = lines({R"(// Given no scratch memory, CUB only says how much it needs.
              void* scratch = nullptr;
              size_t scratch_bytes = 0;)",
                             call, "CHECK(cudaMalloc(&scratch, scratch_bytes));"}),
          .steps = call,
          .release = "CHECK(cudaFree(scratch));"};
}

void add_streams(HostCode& code, Count count) {
  code.constants = lines({code.constants, declare({{"int", "stream_count", count}})});
  code.allocate = lines({code.allocate,
                         "cudaStream_t streams[stream_count];\nfor (cudaStream_t& stream : streams) "
                         "CHECK(cudaStreamCreate(&stream));"});
  code.release =
      lines({code.release, "for (cudaStream_t stream : streams) CHECK(cudaStreamDestroy(stream));"});
}

}  // namespace warpglass
