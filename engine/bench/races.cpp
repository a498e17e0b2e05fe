// The races and their targets, and the peers that no experiment offers.
#include <algorithm>
#include <bit>
#include <cstring>

#include "bench/race.hpp"
#include "measure/cpu.hpp"
#include "model/stopwatch.hpp"

namespace warpglass::bench {
namespace {

using enum Target::Kind;

/// dst += src on each pair of arrays.
void accumulate_with_cub(Workload& workload) {
  workload.work = LibraryWork{
      [pairs = workload.arrays.size() / 2, n = workload.arrays[0].count](cuda::Gpu& gpu, Pointers on) {
        for (std::size_t pair = 0; pair < pairs; ++pair) {
          auto* dst = on.at<std::uint32_t>(2 * pair);
          gpu.api().cub_add(dst, on.at<std::uint32_t>(2 * pair + 1), dst, n, gpu.stream());
        }
      }};
}

void one_gemv_with_cublas(Workload& workload) {
  workload.work = LibraryWork{[n = static_cast<int>(workload.arrays[1].count)](cuda::Gpu& gpu, Pointers on) {
    gpu.blas().gemv(n, 1, on.at<double>(0), on.at<double>(1), 0, on.at<double>(2));
  }};
}

/// The tables of pointers go up once, with the first call, and so stay out of the times.
void all_gemvs_grouped(Workload& workload) {
  std::vector<int> sizes;
  for (std::size_t x = 1; x < workload.arrays.size(); x += 3)
    sizes.push_back(static_cast<int>(workload.arrays[x].count));
  workload.work =
      LibraryWork{[sizes, tables = std::make_shared<cuda::Allocation>()](cuda::Gpu& gpu, Pointers on) {
        const std::size_t tasks = sizes.size();
        if (!*tables) {
          std::vector<void*> pointers;
          for (std::size_t i = 0; i < 3 * tasks; ++i)
            pointers.push_back(on.addresses[i % tasks * 3 + i / tasks]);
          const auto bytes = static_cast<Count>(pointers.size() * sizeof(void*));
          *tables = cuda::allocate(gpu.api(), cuda::Memory::device, bytes);
          gpu.api().copy(tables->get(), pointers.data(), bytes, gpu.stream());
          gpu.api().synchronize(gpu.stream());
        }
        auto* table = reinterpret_cast<double**>(tables->get());
        gpu.blas().gemv_grouped(sizes, table, table + tasks, table + 2 * tasks);
      }};
}

double upload_inputs(const ArraySet& arrays, OpenGpu* open) {
  const Stopwatch clock;
  arrays.buffer(0).upload(open->gpu.stream());
  arrays.buffer(1).upload(open->gpu.stream());
  open->gpu.api().synchronize(open->gpu.stream());
  return clock.seconds();
}

Race add_race(std::string id, std::string experiment, Settings settings) {
  settings["memory"] = "resident";
  return {std::move(id),
          std::move(experiment),
          std::move(settings),
          false,
          {{"tuned", "tuned"}, {"CUB", "cub"}, {"cuBLAS", "cublas"}},
          {{time_within_spread, 1, {0}, {1, 2}}}};
}

Race layout_race(std::string id, const std::string& variant, std::string peer) {
  return {std::move(id),
          "aos-vs-soa",
          {{"size", "2^26"}, {"fields", "4"}},
          false,
          {{"tuned", variant}, {std::move(peer), variant, {}, accumulate_with_cub}},
          {{time_within_spread, 1, {0}, {1}}}};
}

Race gemv_race(const std::string& size) {
  return {"gemv-" + size,
          "gemv-streams",
          {{"size", size}, {"tasks", "1"}, {"memory", "resident"}},
          false,
          {{"tuned", "tuned"}, {"cublasDgemv", "tuned", {}, one_gemv_with_cublas}},
          {{time_at_most, 1, {0}, {1}}}};
}

Race tasks_race(const std::string& cache) {
  return {"gemv-40-tasks-" + cache,
          "gemv-streams",
          {{"memory", "resident"}, {"cache", cache}},
          true,
          {{"tuned", "tuned"},
           {"cuBLAS on 4 streams", "openmp"},
           {"cuBLAS, grouped", "tuned", {}, all_gemvs_grouped}},
          {{time_at_most, 1, {0}, {1, 2}}}};
}

/// By itself, since a rival's host threads would slow the launch that follows them.
Race tasks_floor_race(const std::string& cache) {
  return {"gemv-40-tasks-floor-" + cache,
          "gemv-streams",
          {{"memory", "resident"}, {"cache", cache}},
          true,
          {{"tuned", "tuned"}},
          {{time_over_floor, 1.15, {0}}}};
}

/// From the first array to the last.
double copy_on_device(const ArraySet& arrays, OpenGpu* open) {
  open->timer.flush_cache();
  return open->timer.time_held([&] {
    open->gpu.api().copy(arrays.buffer(arrays.size() - 1).device(), arrays.buffer(0).device(),
                         arrays.array(0).bytes(), open->gpu.stream());
  });
}

Contender device_copy(const std::string& variant) {
  return {"device copy", variant, {}, {}, copy_on_device};
}

Race copy_race(std::string id, std::string experiment, Settings settings, const std::string& variant,
               double share) {
  return {std::move(id),
          std::move(experiment),
          std::move(settings),
          false,
          {{variant, variant}, device_copy(variant)},
          {{speed_at_least, share, {0}, {1}}}};
}

Race library_race(std::string id, std::string experiment, Settings settings, const Contender& library,
                  double speed) {
  return {std::move(id), std::move(experiment),         std::move(settings),
          false,         {{"tuned", "tuned"}, library}, {{speed_at_least, speed, {0}, {1}}}};
}

Race sum_race(const std::string& size) {
  return {"sum-" + size,
          "reduction",
          {{"size", size}},
          false,
          {{"tuned", "tuned"}, {"CUB", "cub"}},
          {{time_at_most, 1, {0}, {1}}}};
}

Race transfer_race(const std::string& variant) {
  const auto bare = [up = variant == "up"](const ArraySet& arrays, OpenGpu* open) {
    const cuda::Buffer& buffer = arrays.buffer(0);
    const Stopwatch clock;
    open->gpu.api().copy(up ? buffer.device() : buffer.host(), up ? buffer.host() : buffer.device(),
                         arrays.array(0).bytes(), open->gpu.stream());
    open->gpu.api().synchronize(open->gpu.stream());
    return clock.seconds();
  };
  return {"transfer-" + variant + "-512M",
          "transfer",
          {{"size", "512M"}, {"memory", "pinned"}},
          true,
          {{"ours", variant}, {"bare cudaMemcpyAsync", variant, {}, {}, bare}},
          {{time_at_most, 1.03, {0}, {1}}}};
}

Race cpu_race(const CpuInfo& cpu) {
  // Each array is two to four times the size of the cache.
  const Count n =
      std::clamp<Count>(std::bit_floor(static_cast<std::uint64_t>(cpu.cache_bytes)), 1 << 25, 1 << 28);
  const auto copy = [n, threads = cpu.threads](const ArraySet& arrays, OpenGpu*) {
    const Stopwatch clock;
    split_among_threads(n, threads, [&](Count first, Count last) {
      std::memcpy(arrays.host().at<float>(2) + first, arrays.host().at<float>(0) + first,
                  (last - first) * sizeof(float));
    });
    return clock.seconds();
  };
  return {"cpu-add",
          "vector-add",
          {{"size", std::to_string(n)}},
          true,
          {{"all threads", "cpu-parallel"}, {"parallel memcpy", "cpu-parallel", {}, {}, copy}},
          {{speed_at_least, 0.9, {0}, {1}, 1.5}}};
}

}  // namespace

std::vector<Race> standard_races(const CpuInfo& cpu) {
  Race largest = add_race("add-float-2^28", "vector-add", {{"size", "2^28"}});
  largest.targets.push_back({share_of_ceiling, 0.99, {0}});
  const Contender cub{"CUB", "cub"};
  const Contender cusparse{"cuSPARSE", "cusparse"};
  const Contender sgemm{"cublasSgemm", "cublas"};
  const Contender gemm{"cublasGemmEx", "cublas"};
  Race scan = library_race("scan-2^28", "scan", {{"size", "2^28"}}, cub, 1.1);
  scan.contenders.push_back(device_copy("tuned"));
  scan.targets.push_back({speed_at_least, 0.95, {0}, {2}});
  return {
      add_race("add-float-2^20", "vector-add", {{"size", "2^20"}}),
      add_race("add-float-2^24", "vector-add", {{"size", "2^24"}}),
      largest,
      add_race("add-double-2^20", "vector-add", {{"size", "2^20"}, {"precision", "double"}}),
      add_race("add-double-2^24", "vector-add", {{"size", "2^24"}, {"precision", "double"}}),
      add_race("add-double-2^28", "vector-add", {{"size", "2^28"}, {"precision", "double"}}),
      add_race("matrix-1043x1041", "matrix-add", {{"size", "1043x1041"}}),
      add_race("matrix-8192x8192", "matrix-add", {{"size", "8192x8192"}}),
      layout_race("aos-2^26", "tuned-aos", "CUB"),
      layout_race("soa-2^26", "tuned", "CUB, a call a field"),
      {"page-locked-2^24",
       "vector-add",
       {{"size", "2^24"}, {"memory", "pinned"}},
       true,
       {{"tuned, in place", "pipelined"}, {"uploading the inputs", "per-element", {}, {}, upload_inputs}},
       {{time_at_most, 1.1, {0}, {1}}}},
      {"pageable-2^24",
       "vector-add",
       {{"size", "2^24"}, {"memory", "pageable"}},
       true,
       {{"tuned, staged", "pipelined"}, {"plain cudaMemcpy", "per-element"}},
       {{speed_at_least, 3, {0}, {1}}}},
      gemv_race("1000"),
      gemv_race("4096"),
      gemv_race("16384"),
      tasks_floor_race("cold"),
      tasks_floor_race("warm"),
      tasks_race("cold"),
      tasks_race("warm"),
      {"transpose-16384",
       "transpose",
       {{"size", "16384"}},
       false,
       {{"tuned", "tuned"}, {"cublasSgeam", "cublas"}, device_copy("tuned")},
       {{time_at_most, 1, {0}, {1}}, {speed_at_least, 0.97, {0}, {2}}}},
      sum_race("2^20"),
      sum_race("2^28"),
      library_race("product-4096", "matmul", {{"size", "4096"}, {"memory", "resident"}}, sgemm, 1),
      library_race("product-4000", "matmul", {{"size", "4000"}, {"memory", "resident"}}, sgemm, 0.9),
      copy_race("copy-2^28", "latency-hiding", {{"size", "2^28"}}, "wide-loads", 0.9),
      copy_race("convolution-8192", "convolution", {{"size", "8192"}, {"radius", "2"}}, "tuned", 0.85),
      library_race("histogram-uniform", "histogram", {{"size", "2^30"}}, cub, 1.2),
      library_race("histogram-skewed", "histogram", {{"size", "2^30"}, {"inputs", "skewed"}}, cub, 1),
      library_race("histogram-equal", "histogram", {{"size", "2^30"}, {"inputs", "equal"}}, cub, 1),
      library_race("histogram-4096-bins", "histogram", {{"size", "2^28"}, {"bins", "4096"}}, cub, 5),
      scan,
      library_race("spmv-banded", "spmv", {{"size", "50000000"}}, cusparse, 1),
      library_race("spmv-power-law", "spmv", {{"size", "50000000"}, {"inputs", "power-law"}}, cusparse, 1),
      copy_race("softmax-4096x32768", "softmax", {{"size", "4096x32768"}}, "tuned", 0.95),
      library_race("bf16-4096", "tensor-cores", {{"size", "4096"}}, gemm, 0.95),
      library_race("bf16-8192", "tensor-cores", {{"size", "8192"}}, gemm, 0.95),
      transfer_race("up"),
      transfer_race("down"),
      {"overlap-2^24",
       "overlap",
       {},
       true,
       {{"tuned", "tuned"}, {"serial", "serial"}},
       {{speed_at_least, 2, {0}, {1}}},
       "work"},
      cpu_race(cpu)};
}

}  // namespace warpglass::bench
