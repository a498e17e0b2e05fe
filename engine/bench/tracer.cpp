#include "bench/tracer.hpp"

#include <ctime>

#include "cuda/error.hpp"
#include "cuda/nvrtc.hpp"
#include "measure/statistics.hpp"
#include "model/stopwatch.hpp"
#include "trace/arguments.hpp"
#include "trace/tally.hpp"
#include "warps/steps.hpp"

namespace warpglass::bench {
namespace {

constexpr int rounds = 7;
constexpr double wanted_instructions_per_second = 50e6;
constexpr double wanted_first_seconds = 0.1;

constexpr const char* shared_kernels = R"(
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
})";

void check(const std::vector<trace::Finding>& findings) {
  if (!findings.empty()) throw Error(findings.front().message);
}

/// The target is for one core, so this counts processor time, which other programs do not add to.
void measure_speed(Outcome& outcome, const std::function<trace::Summary(trace::Sink&)>& run) {
  std::vector<double> samples;
  double instructions = 0;
  for (int round = 0; round < rounds; ++round) {
    trace::Tally tally;
    const std::clock_t start = std::clock();
    const trace::Summary summary = run(tally);
    samples.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    check(summary.findings);
    instructions = static_cast<double>(summary.thread_instructions);
  }
  outcome.our_seconds = summarize(samples);
  outcome.peer_seconds.median = instructions / wanted_instructions_per_second;
  outcome.thread_instructions_per_second = instructions / outcome.our_seconds.median;
}

TracerRace speed_race(const std::string& name, std::function<void(Outcome&)> measure) {
  return {"tracer-" + name, {Target::Kind::speed_at_least, 1}, "50 M instructions/s", std::move(measure)};
}

TracerRace shared_race(const std::string& kernel, const Launch& launch, Count n) {
  return speed_race(kernel, [=](Outcome& outcome) {
    const auto ptx = cuda::compile_to_ptx(shared_kernels, "bench.cu", kernel);
    const trace::Program program = trace::decode(trace::ptx::read(ptx.text), ptx.kernel);
    measure_speed(outcome, [&](trace::Sink& sink) {
      trace::GlobalMemory memory(program);
      const auto given =
          trace::parse_arguments(program, {"f32[1M]", "f32[1M]:zero", std::to_string(n)}, memory);
      return trace::run(program, launch, given.values, memory, sink);
    });
  });
}

warps::Subject matrix_add(const Catalogue& catalogue, const std::string& size) {
  const Experiment& experiment = catalogue.find("matrix-add");
  return {experiment, resolve(experiment.spec, {.settings = {{"size", size}}}), "stride-2d"};
}

/// From the form's values to the steps, so reading the PTX counts too.
void measure_first_accesses(Outcome& outcome, const Catalogue& catalogue) {
  std::vector<double> samples;
  for (int round = 0; round < rounds; ++round) {
    const Stopwatch clock;
    const warps::Subject subject = matrix_add(catalogue, "16384x16384");
    check(warps::trace_warp(subject, subject.launch().grid.product() - 1, subject.warps_in_block() - 1, 64)
              .findings);
    samples.push_back(clock.seconds());
  }
  outcome.our_seconds = summarize(samples);
  outcome.peer_seconds.median = wanted_first_seconds;
}

}  // namespace

std::vector<TracerRace> tracer_races(const Catalogue& catalogue) {
  return {
      speed_race("global",
                 [&catalogue](Outcome& outcome) {
                   const warps::Subject subject = matrix_add(catalogue, "512x512");
                   measure_speed(outcome,
                                 [&](trace::Sink& sink) { return warps::Session(subject).run(sink); });
                 }),
      shared_race("transpose", {{16, 16}, {32, 8}}, 512),
      shared_race("reduction", {{512}, {256}}, 512 * Count{256}),
      shared_race("product", {{8, 8}, {16, 16}}, 128),
      {"tracer-first-accesses", {Target::Kind::time_at_most, 1}, "100 ms", [&catalogue](Outcome& outcome) {
         measure_first_accesses(outcome, catalogue);
       }}};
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
  }
  return outcome;
}

}  // namespace warpglass::bench
