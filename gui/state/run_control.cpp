#include "gui/state/run_control.hpp"

namespace warpglass::gui {
namespace {

/// Each GPU, then the CPU alone. Never empty.
std::vector<BackendOption> localOffers(Runner& runner) {
  const Sink ignore = [](const Event&) {};
  Devices devices;
  if (const auto failure = failure_of([&] { devices = runner.devices({}, ignore, {}); }))
    devices.no_gpu = failure;
  std::vector<BackendOption> offers;
  for (int device = 0; device < std::max<int>(static_cast<int>(devices.gpus.size()), 1); ++device) {
    offers.push_back({.device = device, .machine = devices.with(device)});
  }
  if (devices.gpus.empty()) return offers;
  const Backend cpu{.kind = Backend::Kind::cpu};
  failure_of([&] { offers.push_back({.backend = cpu, .machine = runner.devices(cpu, ignore, {}).with(0)}); });
  return offers;
}

}  // namespace

RunControl::RunControl(std::unique_ptr<Runner> runner) : runner_(std::move(runner)) {}

RunControl::~RunControl() {
  stop_.request_stop();
  if (test_) test_->request_stop();
  // CUDA's current device belongs to a thread, so the thread that took the GPU's resources frees them.
  jobs_.replace([this](const JobQueue::Job&) { runner_.reset(); });
  jobs_.wait();
}

void RunControl::findOffers(const std::optional<Request>& request) {
  jobs_.add([this, request](const JobQueue::Job& job) {
    const std::vector<BackendOption> offers = localOffers(*runner_);
    std::optional<Backend> suggested;
    if (request) failure_of([&] { suggested = runner_->defaultFor(*request); });
    job.post([this, offers, suggested] { emit offersFound(offers, suggested); });
  });
}

void RunControl::warmUp() {
  // A failure is dropped: the first run meets it again, and reports it.
  jobs_.add([this](const JobQueue::Job&) { failure_of([&] { runner_->warmUp(); }); });
}

void RunControl::test(const Backend& backend) {
  cancelTest();
  const auto ask = [this, backend](const JobQueue::Job& job) {
    const Sink waiting = [&](const Event& next) {
      if (const auto* progress = std::get_if<Progress>(&next))
        job.post([this, news = *progress] { emit testWaiting(news); });
    };
    Devices devices;
    const auto failure = failure_of([&] { devices = runner_->devices(backend, waiting, job.stop); });
    job.post([this, devices, failure] {
      test_.reset();
      failure ? emit testFailed(*failure) : emit testPassed(devices);
    });
  };
  jobs_.add(ask, test_.emplace().get_token());
}

void RunControl::cancelTest() {
  if (!test_) return;
  test_->request_stop();
  test_.reset();
  emit testCancelled();
}

void RunControl::start(const Backend& backend, const Request& request) {
  abandon();
  cancelTest();  // it may be waiting in a queue, and holds the worker
  stop_ = std::stop_source();
  const auto run = [this, backend, request, stop = stop_.get_token()](const JobQueue::Job& job) {
    const Sink sink = [&](const Event& next) { job.post([this, next] { emit received(next); }); };
    const auto failure = failure_of([&] {
      if (!stop.stop_requested()) runner_->run(backend, request, sink, stop);
    });
    job.post([this, failure] {
      run_.reset();
      if (failure) emit failed(*failure);
      emit ended();
    });
  };
  jobs_.add(run, run_.emplace().get_token());
}

void RunControl::cancel() {
  stop_.request_stop();
}

void RunControl::abandon() {
  if (!run_) return;
  stop_.request_stop();
  run_->request_stop();
  run_.reset();
  emit received(Finish{.cancelled = true});
  emit ended();
}

}  // namespace warpglass::gui
