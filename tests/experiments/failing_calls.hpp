#pragma once

#include "tests/support/fake_gpu.hpp"
#include "tests/support/runs.hpp"

namespace warpglass::test {

/// A run of one GPU job, in which one CUDA call after another is to fail.
struct FailingRun {
  Catalogue catalogue;
  Request request;
  Request next;               ///< which must work afterwards
  bool from_opening = false;  ///< includes opening the GPU and measuring its ceilings
};

/// Fails the run's call of this number with `code`; error 700 then fails every later call too. Gives what the
/// engine did wrong, which is empty if it did well; or nothing if the run has fewer calls.
inline std::optional<std::string> fail_call(const FailingRun& run, int number, int code) {
  const bool sticky = code == 700;
  FakeGpu fake{.has_ceilings = run.from_opening};
  fake.gpus[0].free_bytes = (256 << 10) + 12 * param<Size>(run.request.params, "size").width;
  fake.gpus[0].l2_bytes = 50'000;
  if (param<Size>(run.request.params, "size").width > 100'000) fake.kernel = FakeGpu::add;
  std::optional<Engine> engine(std::in_place, run.catalogue, fake.api());
  engine->hurry(0);
  if (!run.from_opening) engine->devices();

  std::string failed;
  bool started = false;
  bool in_job = false;
  fake.error = [&, count = 0](const std::string& call, int) mutable {
    if (++count != number) return sticky && count > number ? code : 0;
    failed = call;
    in_job = started;
    return code;
  };
  Results results;
  const auto take = [&](const Event& event) {
    started = true;
    results.add(event);
  };
  engine->run(run.request, take, {});
  if (failed.empty()) return std::nullopt;

  std::string faults;
  const auto expect = [&](bool held, const std::string& what) {
    if (!held) faults += failed + ", call " + std::to_string(number) + ": " + what + "\n";
  };
  const Measurement& job = results.measurements.at(0);
  const std::string said = job.reason ? job.reason->text : "";
  expect(results.complete(), "the run did not finish");
  if (!in_job && !sticky && results.start.machine.gpu) {
    expect(!results.start.machine.ceilings, "ceilings came from a failed call");
    expect(job.status == Status::verified, "the job cannot do without ceilings: " + said);
  } else {
    expect(job.status == (in_job ? Status::failed : Status::skipped), "the blame is in the wrong place");
    expect(!job.seconds && job.spans.empty(), "it shows a time");
    expect(said.find("CUDA error " + std::to_string(code)) != std::string::npos, "it says: " + said);
    expect(sticky || said.starts_with(failed), "it does not name the call: " + said);
  }
  expect(engine->lost_gpu() == sticky, "it is wrong about whether the GPU is lost");

  const Measurement after = test::run(*engine, run.next).measurements.at(0);
  expect(sticky ? after.reason && after.reason->code == "gpu-lost" : after.status == Status::verified,
         "the next run went wrong");
  // It keeps the timer's two events and two allocations, and up to three streams and two cuBLAS handles.
  expect(fake.held.size() <= 9, "it holds more than it keeps between runs");
  engine.reset();
  expect(fake.held.empty(), "it leaks");
  return faults;
}

}  // namespace warpglass::test
