#include "experiments/programs/program.hpp"

#include "compiler/kernel_excerpt.hpp"
#include "experiments/folders/folder.hpp"
#include "experiments/harness/job.hpp"
#include "experiments/programs/host_code.hpp"

namespace warpglass {
namespace {

constexpr const char* opening = R"(// $title: $label, with $memory memory.
  //
  // nvcc -O2 $target $name.cu -o $name$flags

  #include <chrono>
  #include <cmath>
  #include <cstdio>
  #include <cstdlib>$includes
)";

constexpr const char* checking = R"(// Every CUDA call can fail, and says so only by what it returns.
  void check(cudaError_t status, int line) {
    if (status == cudaSuccess) return;
    std::fprintf(stderr, "Line %d: %s\n", line, cudaGetErrorString(status));
    std::exit(1);
  }
  #define CHECK(call) check(call, __LINE__))";

constexpr const char* small_number =
    R"(// Sums of small whole numbers are exact in any order, so the check can be too.
  int small_number() { return rand() % 41 - 20; })";

constexpr const char* prefetching = R"(// Moves managed pages to a GPU, or with cudaCpuDeviceId to the host.
  cudaError_t prefetch(void* data, size_t bytes, int device, cudaStream_t stream = 0) {
  #if CUDART_VERSION >= 13000
    const auto kind = device < 0 ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
    return cudaMemPrefetchAsync(data, bytes, cudaMemLocation{kind, device}, 0, stream);
  #else
    return cudaMemPrefetchAsync(data, bytes, device, stream);
  #endif
  })";

constexpr const char* main_function = R"(int main() {
  $constants

  // Allocate.
  $allocate

  // The first run also loads code and wakes the GPU, so trust the second.
  for (int run = 1; run <= 2; ++run) {
    $fill
    CHECK(cudaDeviceSynchronize());

    const auto began = std::chrono::steady_clock::now();
    $steps
    CHECK(cudaDeviceSynchronize());  // the GPU works on after a call has returned
    const auto ended = std::chrono::steady_clock::now();

    const double ms = std::chrono::duration<double, std::milli>(ended - began).count();
    $report
  }

  // Check.
  size_t wrong = 0;
  $check
  std::printf("%s: %zu wrong\n", wrong == 0 ? "Passed" : "Failed", wrong);

  $release
  return wrong == 0 ? 0 : 1;
})";

std::string host_part(HostCode code, MemoryMode mode) {
  std::string report = R"(std::printf("Run %d: %.3f ms in all\n", run, ms);)";
  if (code.times_kernel) {
    code.allocate +=
        "\ncudaEvent_t before, after;\nCHECK(cudaEventCreate(&before));\nCHECK(cudaEventCreate(&after));";
    code.release += "\nCHECK(cudaEventDestroy(before));\nCHECK(cudaEventDestroy(after));";
    report = R"(float kernel_ms = 0;
      CHECK(cudaEventElapsedTime(&kernel_ms, before, after));
      std::printf("Run %d: %.3f ms in all, %.3f ms in the kernel\n", run, ms, kernel_ms);)";
  }
  std::string text = checking;
  const bool uses_numbers = code.fill.find("small_number") != std::string::npos;
  for (const std::string& helper :
       {std::string(uses_numbers ? small_number : ""),
        std::string(mode == MemoryMode::prefetched ? prefetching : ""), code.helpers}) {
    if (!helper.empty()) text += "\n\n" + helper;
  }
  return laid_out(text + "\n\n" +
                  filled(main_function, {{"constants", code.constants},
                                         {"allocate", code.allocate},
                                         {"fill", code.fill},
                                         {"steps", code.steps},
                                         {"report", report},
                                         {"check", code.check},
                                         {"release", code.release}}));
}

/// Each source that the variant, its reference or a fill is in. A user's files are not laid out for an
/// excerpt.
std::string whole_sources(const folders::Folder& folder, const std::string& variant) {
  const folders::VariantEntry& entry = folder.manifest.variants.at(variant);
  std::vector needed{entry.launch.source, entry.reference.value().source};
  for (const folders::ArrayEntry& array : folder.manifest.arrays) {
    if (array.fill == folders::ArrayEntry::Fill::kernel) needed.push_back(array.filler.source);
  }
  std::set<std::string> written;
  std::string text;
  for (const folders::FileName& source : needed) {
    if (written.insert(source.name).second) text += folder.text(source) + '\n';
  }
  return text;
}

}  // namespace

SavedProgram write_program(const Experiment& experiment, const Request& request, const std::string& variant,
                           TargetGpu gpu) {
  const ExperimentSpec& spec = experiment.spec;
  check_against(spec, request);
  const Job job{&experiment, &spec.variant(variant), request.params, request.seed, 0, gpu};
  if (!job.on_gpu() || !experiment.host_code) {
    throw Refusal(say("no-program",
                      "Only a variant on the GPU can be saved as a program, and {variant} is none.",
                      {{"variant", job.variant->id}})
                      .about("variant"));
  }
  const auto mode = find_memory_mode(param<std::string>(request.params, "memory"));
  if (!mode)
    throw Refusal(say("program-needs-mode", "A program uses one memory mode. Choose one, such as pinned.")
                      .about("memory"));

  const Workload workload = job.workload();
  const HostCode code = experiment.host_code({*job.variant, job.params, job.seed, 1, gpu}, workload);
  SavedProgram program{.name = spec.id + '-' + job.variant->id + '-' + std::string(info(*mode).id),
                       .host = host_part(code, *mode)};
  program.device =
      laid_out(filled(opening, {{"title", spec.title},
                                {"label", job.variant->label},
                                {"memory", std::string(info(*mode).id)},
                                {"name", program.name},
                                {"target", code.target},
                                {"flags", code.flags},
                                {"includes", code.includes.empty() ? "" : '\n' + code.includes}})) +
      '\n';
  if (experiment.folder) {
    program.device += whole_sources(*experiment.folder, job.variant->id);
  } else if (const auto* kernels = std::get_if<KernelWork>(&workload.work)) {
    std::set<std::string> names;
    for (const KernelCall& call : kernels->calls) names.insert(call.function_name());
    program.device += compiler::kernel_excerpt(kernels->calls.front().file->source, names) + '\n';
  }
  return program;
}

}  // namespace warpglass
