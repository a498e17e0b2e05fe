#pragma once

#include "model/events.hpp"

// Made-up results, of the sizes that an H100 gives. Times are in milliseconds.
namespace warpglass::constructed {

inline Stats around(double ms, double spread = 0.015) {
  return {ms * 1e-3, ms * 1e-3 * (1 - spread), ms * 1e-3 * (1 + spread), 21};
}

inline Measurement cpu(int threads, double ms, const std::string& group = "") {
  return {.variant = "cpu-" + std::to_string(threads) + group,
          .label = group,
          .group = group,
          .cpu_threads = threads,
          .status = Status::verified,
          .bytes = 201'326'592,
          .seconds = Seconds{.total = around(ms, 0.04)}};
}

inline Measurement gpu(const std::string& label, const std::string& memory, double total, double kernel,
                       double upload = 0, double download = 0) {
  Measurement made = cpu(0, total);
  made.variant = made.label = label;
  made.processor = Processor::gpu;
  made.role = label == "Tuned" ? Role::tuned : Role::teaching;
  made.params["memory"] = memory;
  made.launch = Launch{.grid = {65536}, .block = {256}};
  made.seconds = Seconds{.total = around(total), .kernel = around(kernel)};
  if (upload > 0) made.seconds->upload = around(upload);
  if (download > 0) made.seconds->download = around(download);
  return made;
}

inline Measurement in_group(Measurement made, const std::string& group) {
  made.group = group;
  return made;
}

inline Measurement without_time(Measurement made, Status status, const std::string& reason) {
  made.status = status;
  made.seconds.reset();
  made.reason = Message{.code = "constructed", .text = reason};
  return made;
}

inline Results results_of(std::vector<Measurement> measurements) {
  Results results{.measurements = std::move(measurements), .finish = Finish{}};
  Start& start = results.start;
  start.date = "2026-12-01T09:30:00Z";
  start.title = "Vector add";
  start.unit = "elements";
  start.machine.cpu = {.name = "Intel Xeon Platinum 8480+", .threads = 16};
  start.machine.gpu = GpuInfo{.name = "NVIDIA H100 80GB HBM3", .peak_bytes_per_second = 3352e9};
  start.request.params = {{"size", Size{16'777'216}},
                          {"block", Dim3{256}},
                          {"grid", std::string("auto")},
                          {"precision", std::string("float")}};
  return results;
}

inline Results copies() {
  return results_of({cpu(1, 18.8), cpu(16, 2.75),
                     gpu("A thread an element", "pageable", 24.1, 0.08, 15.6, 8.3),
                     gpu("Device functions", "pageable", 24.9, 0.09, 16, 8.4),
                     gpu("Tuned", "pageable", 8.25, 0.07), gpu("cuBLAS", "pageable", 24.4, 0.11, 15.8, 8.7)});
}

/// copies() on another card, where the first kernel takes half the time, the second twice, and cuBLAS is
/// absent.
inline Results copies_on_h200() {
  Results results = copies();
  results.start.origin = Origin::recorded;
  results.start.date = "2026-11-05T10:00:00Z";
  results.start.machine.gpu = GpuInfo{.name = "NVIDIA H200", .peak_bytes_per_second = 4800e9};
  results.measurements[2] = gpu("A thread an element", "pageable", 12.05, 0.08, 7.8, 4.1);
  results.measurements[3] = gpu("Device functions", "pageable", 49.8, 0.03, 32, 16.8);
  results.measurements.pop_back();
  return results;
}

inline Results layouts() {
  return results_of({cpu(1, 120, "AoS"), cpu(16, 20, "AoS"), cpu(1, 60, "SoA"), cpu(16, 20.5, "SoA"),
                     in_group(gpu("AoS", "resident", 1.09, 1.08), "AoS"),
                     in_group(gpu("SoA", "resident", 0.31, 0.30), "SoA"),
                     in_group(gpu("AoS, aligned", "resident", 1.05, 1.04), "AoS"),
                     gpu("Tuned", "resident", 0.29, 0.28)});
}

inline Results memory_modes_of(const std::vector<std::string>& labels) {
  Results results = results_of({cpu(1, 18.8), cpu(16, 2.8)});
  for (const std::string& label : labels) {
    Measurement registered = gpu(label, "registered", 3.0, 2.95);
    registered.seconds->setup = around(12);
    const bool tuned = label == "Tuned";
    results.measurements.insert(
        results.measurements.end(),
        {tuned ? gpu(label, "pageable", 8.25, 0.07) : gpu(label, "pageable", 24.1, 0.08, 15.6, 8.3),
         tuned ? gpu(label, "pinned", 3.1, 0.07) : gpu(label, "pinned", 3.92, 0.08, 2.55, 1.25),
         gpu(label, "mapped", 2.9, 2.88), registered, gpu(label, "managed", 32.1, 24),
         gpu(label, "prefetched", 10.1, 0.08, 6.5, 3.4), gpu(label, "resident", 0.09, 0.08)});
  }
  return results;
}

}  // namespace warpglass::constructed
