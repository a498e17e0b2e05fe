#include "bench/tracer.hpp"

#include <algorithm>
#include <ctime>

#include "cuda/error.hpp"
#include "cuda/nvrtc.hpp"
#include "explain/steps.hpp"
#include "explain/variant_launch.hpp"
#include "measure/statistics.hpp"
#include "model/files.hpp"
#include "model/stopwatch.hpp"
#include "model/text.hpp"
#include "platform/host.hpp"
#include "platform/process.hpp"
#include "platform/temporary_folder.hpp"
#include "simulator/arguments.hpp"

namespace warpglass::bench {
namespace {

constexpr int rounds = 7;
constexpr double wanted_instructions_per_second = 200e6;
constexpr double wanted_first_seconds = 0.1;

constexpr const char* bench_kernels = R"(
__global__ void transpose(const float* in, float* out, int n) {
  __shared__ float tile[32][32];
  const int x = threadIdx.x, left = blockIdx.x * 32, top = blockIdx.y * 32;
  for (int y = threadIdx.y; y < 32; y += 8) tile[y][x] = in[(top + y) * n + left + x];
  __syncthreads();
  for (int y = threadIdx.y; y < 32; y += 8) out[(left + y) * n + top + x] = tile[x][y];
}

__global__ void reduction(const float* in, float* out, int n) {
  __shared__ float part[256];
  const int t = threadIdx.x, i = blockIdx.x * 256 + t;
  part[t] = i < n ? in[i] : 0;
  for (int half = 128; half > 0; half /= 2) {
    __syncthreads();
    if (t < half) part[t] += part[t + half];
  }
  if (t == 0) out[blockIdx.x] = part[0];
}

__global__ void product(const float* in, float* out, int n) {
  __shared__ float left[16][16], right[16][16];
  const int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * 16 + y, column = blockIdx.x * 16 + x;
  float sum = 0;
  for (int first = 0; first < n; first += 16) {
    left[y][x] = in[row * n + first + x];
    right[y][x] = in[(first + y) * n + column];
    __syncthreads();
    for (int k = 0; k < 16; ++k) sum += left[y][k] * right[k][x];
    __syncthreads();
  }
  out[row * n + column] = sum;
}

__global__ void naive_product(const float* in, float* out, int n) {
  const int row = blockIdx.y * 16 + threadIdx.y, column = blockIdx.x * 16 + threadIdx.x;
  float sum = 0;
  for (int k = 0; k < n; ++k) sum += in[row * n + k] * in[k * n + column];
  out[row * n + column] = sum;
})";

void check(const std::vector<simulator::Finding>& findings) {
  if (!findings.empty()) throw Error(findings.front().message);
}

explain::VariantLaunch matrix_add(const Catalogue& catalogue, const std::string& size) {
  const Experiment& experiment = catalogue.find("matrix-add");
  return {experiment, resolve(experiment.spec, {.settings = {{"size", size}}}), "stride-2d"};
}

/// A launch, as `trace` would be given it.
struct Work {
  std::string ptx;
  std::string kernel;
  Launch launch;
  std::vector<std::string> arguments;
};

/// One of the benchmark's kernels, on a square of `side` by `side` elements.
Work work_for(const Catalogue& catalogue, const std::string& name, Count side) {
  const auto floats = [](Count count, const char* contents) {
    return "f32[" + std::to_string(count) + "]" + contents;
  };
  const std::string n = std::to_string(side);
  const Count all = side * side;
  if (name == "global") {
    const explain::VariantLaunch add = matrix_add(catalogue, n + "x" + n);
    return {std::string(add.call().file->ptx),
            add.call().name,
            add.launch(),
            {floats(all, ":random"), floats(all, ":random"), floats(all, ":unwritten"), n, n}};
  }
  const std::string ptx = cuda::compile({bench_kernels, "bench.cu"}).ptx;
  const std::string kernel = replace_all(name, "-", "_");
  if (name == "reduction")
    return {ptx,
            kernel,
            {{all / 256}, {256}},
            {floats(all, ""), floats(all / 256, ":unwritten"), std::to_string(all)}};
  const Launch launch = name == "transpose" ? Launch{{side / 32, side / 32}, {32, 8}}
                                            : Launch{{side / 16, side / 16}, {16, 16}};
  return {ptx, kernel, launch, {floats(all, ""), floats(all, ":unwritten"), n}};
}

struct Traced {
  Count thread_instructions = 0;
  Count buffer_bytes = 0;
};

/// Everything but the decoding counts: making the buffers, filling them, and freeing them.
Traced trace_once(const simulator::Kernel& kernel, const Work& work, const simulator::Options& options) {
  simulator::Device device;
  const auto given = simulator::parse_arguments(kernel.program, work.arguments, device.memory());
  const simulator::Summary summary = simulator::trace(device, kernel, work.launch, given.values, options);
  check(summary.findings);
  return {summary.tally.instructions().threads, device.memory().resident_bytes()};
}

/// This counts processor time, which other programs do not add to.
void measure_speed(Outcome& outcome, const Work& work) {
  const simulator::Kernel kernel(simulator::read_module(work.ptx), work.kernel);
  std::vector<double> samples;
  double instructions = 0;
  for (int round = 0; round < rounds; ++round) {
    const std::clock_t start = std::clock();
    instructions = static_cast<double>(trace_once(kernel, work, {}).thread_instructions);
    samples.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  outcome.our_seconds = summarize(samples);
  outcome.peer_seconds.median = instructions / wanted_instructions_per_second;
  outcome.thread_instructions_per_second = instructions / outcome.our_seconds.median;
}

void take_turns(Outcome& outcome, const std::function<void()>& ours, const std::function<void()>& peer) {
  std::array<std::vector<double>, 2> samples;
  for (int round = 0; round < 2 * rounds; ++round) {
    const Stopwatch clock;
    round % 2 == 0 ? ours() : peer();
    samples[round % 2].push_back(clock.seconds());
  }
  outcome.our_seconds = summarize(samples[0]);
  outcome.peer_seconds = summarize(samples[1]);
}

void measure_threads(Outcome& outcome, const Work& work, int threads) {
  if (const int cores = platform::allowed_threads(); cores < threads) {
    throw cuda::Unavailable(say("too-few-cores",
                                "It needs {threads} cores, and this computer allows {cores}.",
                                {{"threads", threads}, {"cores", cores}}));
  }
  const simulator::Kernel kernel(simulator::read_module(work.ptx), work.kernel);
  take_turns(
      outcome, [&] { trace_once(kernel, work, {.threads = threads}); },
      [&] { trace_once(kernel, work, {}); });
}

void measure_memory(Outcome& outcome, const Work& work) {
  const simulator::Kernel kernel(simulator::read_module(work.ptx), work.kernel);
  platform::release_free_memory();
  const Count before = platform::resident_bytes();
  Count most = before;
  const auto look = [&](double) { most = std::max(most, platform::resident_bytes()); };
  const Count buffers =
      trace_once(kernel, work, {.threads = platform::allowed_threads(), .progress = look}).buffer_bytes;
  outcome.ratio = static_cast<double>(most - before - buffers) / static_cast<double>(buffers);
}

/// Each program traces on one thread, and its own start counts against it.
void measure_against(Outcome& outcome, const Work& work, const std::string& other) {
  const platform::TemporaryFolder folder;
  const std::string file = folder.path() + "/bench.ptx";
  write_file(file, work.ptx);
  const auto trace_with = [&](const std::string& program) {
    std::vector<std::string> words{program,
                                   "trace",
                                   file,
                                   "--kernel",
                                   work.kernel,
                                   "--grid",
                                   format_value(work.launch.grid),
                                   "--block",
                                   format_value(work.launch.block)};
    for (const std::string& argument : work.arguments)
      words.insert(words.end(), {"--arg", replace_all(argument, ":unwritten", ":zero")});
    platform::Process child(words, {{"WARPGLASS_THREADS", "1"}});
    std::string errors;
    while (!child.status()) errors += child.exchange(std::chrono::milliseconds(1)).err;
    if (child.status() != 0) throw std::runtime_error(program + " failed. " + errors);
  };
  take_turns(
      outcome, [&] { trace_with(platform::program_file()); }, [&] { trace_with(other); });
}

/// From the form's values to the steps, so reading the PTX counts too.
void measure_first_accesses(Outcome& outcome, const Catalogue& catalogue) {
  std::vector<double> samples;
  for (int round = 0; round < rounds; ++round) {
    const Stopwatch clock;
    const explain::VariantLaunch subject = matrix_add(catalogue, "16384x16384");
    check(explain::trace_warp(subject, subject.launch().grid.product() - 1, subject.warps_in_block() - 1, 64)
              .findings);
    samples.push_back(clock.seconds());
  }
  outcome.our_seconds = summarize(samples);
  outcome.peer_seconds.median = wanted_first_seconds;
}

}  // namespace

std::vector<TracerRace> tracer_races(const Catalogue& catalogue, const std::string& against) {
  struct Sides {
    const char* name;
    Count small;
    Count large;
  };
  using enum Target::Kind;
  std::vector<TracerRace> races;
  for (const Sides& sides : {Sides{"global", 512, 4096},
                             {"transpose", 512, 4096},
                             {"reduction", 512, 4096},
                             {"product", 128, 512},
                             {"naive-product", 128, 512}}) {
    const std::string id = std::string("tracer-") + sides.name;
    const auto work = [&catalogue, sides](Count side) { return work_for(catalogue, sides.name, side); };
    races.push_back({id, {speed_at_least, 1}, "200 M instructions/s", [=](Outcome& it) {
                       measure_speed(it, work(sides.small));
                     }});
    if (!against.empty()) {
      races.push_back({id + "-against", {speed_at_least, 4}, "the other program", [=](Outcome& it) {
                         measure_against(it, work(sides.large), against);
                       }});
    }
    for (const auto& goal : {std::pair(8, 6.5), std::pair(16, 12.0)}) {
      races.push_back({id + "-" + std::to_string(goal.first) + "-cores",
                       {speed_at_least, goal.second},
                       "one core",
                       [=](Outcome& it) { measure_threads(it, work(sides.large), goal.first); }});
    }
    races.push_back({id + "-memory", {memory_at_most, 4}, "its buffers", [=](Outcome& it) {
                       measure_memory(it, work(std::max<Count>(sides.large, 1024)));
                     }});
  }
  races.push_back({"tracer-first-accesses", {time_at_most, 1}, "100 ms", [&catalogue](Outcome& it) {
                     measure_first_accesses(it, catalogue);
                   }});
  return races;
}

Outcome run_race(const TracerRace& race) {
  Outcome outcome{.race = race.id, .target = race.target, .ours = "tracer", .peer = race.peer};
  try {
    race.measure(outcome);
    judge(outcome);
  } catch (const cuda::Unavailable& missing) {
    outcome.status = Status::skipped;
    outcome.reason = missing.message();
  } catch (const Error& error) {
    outcome.status = Status::failed;
    outcome.reason = error.message();
  } catch (const std::runtime_error& error) {
    outcome.status = Status::failed;
    outcome.reason = say("bench-failed", "{cause}", {{"cause", error.what()}});
  }
  return outcome;
}

}  // namespace warpglass::bench
