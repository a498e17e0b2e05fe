#include "gui/run/run_control.hpp"

namespace warpglass::gui {
namespace {

/// An exception must not leave the worker, where it would end the program.
std::optional<Message> failureOf(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const Error& error) {
    return error.message();
  } catch (const std::exception& error) {
    return say("unexpected", "Something unexpected went wrong: {cause}", {{"cause", error.what()}});
  }
}

}  // namespace

RunControl::RunControl(std::unique_ptr<Runner> runner) : runner_(std::move(runner)) {
  thread_.setObjectName("engine");
  worker_.moveToThread(&thread_);
  // CUDA's current device belongs to a thread, so the thread that took the GPU's resources frees them.
  connect(
      &thread_, &QThread::finished, &worker_, [this] { runner_.reset(); }, Qt::DirectConnection);
  thread_.start();
}

RunControl::~RunControl() {
  stop_.request_stop();
  thread_.quit();
  thread_.wait();
}

void RunControl::findOffers() {
  QMetaObject::invokeMethod(&worker_, [this] {
    std::vector<Offer> offers;
    if (const auto failure = failureOf([&] { offers = runner_->offers(); })) {
      offers.push_back({{Place::Kind::cpuOnly, 0}, {.no_gpu = failure}});
    }
    QMetaObject::invokeMethod(this, [this, offers] { emit offersFound(offers); });
  });
}

void RunControl::warmUp(const Place& place) {
  // A failure is dropped: the first run meets it again, and reports it.
  QMetaObject::invokeMethod(&worker_, [this, place] { failureOf([&] { runner_->warmUp(place); }); });
}

void RunControl::start(const Place& place, const Request& request) {
  abandon();
  stop_ = std::stop_source();
  running_ = true;
  QMetaObject::invokeMethod(&worker_, [this, place, request, run = currentRun_, stop = stop_.get_token()] {
    const Sink sink = [this, run](const Event& next) { deliver(run, [this, next] { emit received(next); }); };
    const auto failure = failureOf([&] {
      if (!stop.stop_requested()) runner_->run(place, request, sink, stop);
    });
    deliver(run, [this, failure] {
      running_ = false;
      if (failure) emit failed(*failure);
      emit ended();
    });
  });
}

void RunControl::cancel() {
  stop_.request_stop();
}

void RunControl::abandon() {
  if (!running_) return;
  stop_.request_stop();
  ++currentRun_;
  running_ = false;
  emit received(Finish{.cancelled = true});
  emit ended();
}

void RunControl::deliver(int run, std::function<void()> step) {
  QMetaObject::invokeMethod(this, [this, run, queued = std::move(step)] {
    if (run == currentRun_) queued();
  });
}

}  // namespace warpglass::gui
