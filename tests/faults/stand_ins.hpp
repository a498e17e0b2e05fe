#pragma once

#include <QDir>
#include <semaphore>

#include <dlfcn.h>
#include <malloc.h>

#include "backends/backends.hpp"
#include "gui/state/runner.hpp"
#include "tests/support/fake_gpu.hpp"

namespace warpglass::test {

/// The program's own places, with a fake GPU in this computer.
class FakeComputer final : public gui::Runner {
 public:
  FakeComputer(FakeGpu& fake, const std::string& cli) : backends_(standard_catalogue(), fake.api(), cli) {}

  Devices devices(const Backend& backend, const Sink& waiting, const std::stop_token& stop) override {
    return backends_.devices(backend, waiting, stop);
  }
  Backend defaultFor(const Request& request) override { return backends_.default_for(request); }
  void run(const Backend& backend, const Request& request, const Sink& sink,
           const std::stop_token& stop) override {
    backends_.run(backend, request, sink, stop);
  }

 private:
  Backends backends_;
};

/// The engine on a fake GPU. Each run waits to be stopped, and does so at another of its first five events.
class StallingRunner final : public gui::Runner {
 public:
  explicit StallingRunner(FakeGpu& fake) : engine_(standard_catalogue(), fake.api()) { engine_.hurry(0); }

  Devices devices(const Backend&, const Sink&, const std::stop_token&) override { return engine_.devices(); }
  void run(const Backend&, const Request& request, const Sink& sink, const std::stop_token& stop) override {
    int left = runs_++ % 5;
    const auto stalling = [&](const Event& event) {
      sink(event);
      if (left-- != 0) return;
      std::binary_semaphore stopped(0);
      const std::stop_callback wake(stop, [&] { stopped.release(); });
      stalled.release();
      stopped.acquire();
    };
    engine_.run(request, stalling, stop);
  }

  std::binary_semaphore stalled{0};

 private:
  Engine engine_;
  int runs_ = 0;
};

/// What this process holds just now.
struct Holdings {
  qint64 heap = liveHeap();
  qsizetype threads = QDir("/proc/self/task").count();
  qsizetype files = QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System).size();

  static qint64 liveHeap() {
    // A sanitizer has an allocator of its own, of which mallinfo2 knows nothing.
    if (void* counter = dlsym(RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes"))
      return static_cast<qint64>(reinterpret_cast<std::size_t (*)()>(counter)());
    const auto usage = mallinfo2();
    return static_cast<qint64>(usage.uordblks) + static_cast<qint64>(usage.hblkhd);
  }
};

}  // namespace warpglass::test
