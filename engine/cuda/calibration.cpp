#include "cuda/calibration.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "cuda/memory.hpp"
#include "model/events.hpp"
#include "model/stopwatch.hpp"
#include "platform/cache.hpp"

namespace warpglass::cuda {
namespace {

enum class Cache { warm, cold };

class Calibration {
 public:
  Calibration(Gpu& gpu, KernelTimer& timer, Count free_bytes)
      : gpu_(gpu),
        api_(gpu.api()),
        timer_(timer),
        bytes_(static_cast<Count>(
            std::bit_floor<std::uint64_t>(std::clamp(free_bytes / 4, Count{1} << 25, Count{1} << 30)))),
        data_(allocate(api_, Memory::device, bytes_)),
        card_{.date = utc_now(), .gpu = gpu.info(), .sm = api_.sm_limits()} {}

  /// Each step uses what those before it found.
  CardProfile run() {
    measure_launches();
    api_.fill(data_.get(), 0, bytes_, gpu_.stream());
    measure_arithmetic();
    if (card_.gpu.major >= 7) measure_tensor_cores();
    measure_turnover();
    measure_multiprocessor();
    measure_l2();
    measure_dram();
    measure_short_kernels();
    measure_host_memory();
    return card_;
  }

 private:
  /// `data` may be either buffer. Every kernel's last argument is a sink, which a kernel with none ignores.
  BoundKernel bind(const char* name, Launch launch, std::vector<Argument> arguments, void* data = nullptr) {
    void* const arrays[] = {data != nullptr ? data : data_.get()};
    arguments.push_back(Argument::pointer(0));
    BoundKernel kernel =
        gpu_.bind({find_kernel_file("calibration.cu"), name, std::move(arguments), launch}, arrays);
    kernel.launch(gpu_.stream());  // the first launch must not be behind the gate
    api_.synchronize(gpu_.stream());
    return kernel;
  }

  static double median_of(int tries, const auto& measure) {
    std::vector<double> all(tries);
    std::ranges::generate(all, measure);
    std::ranges::sort(all);
    return all[tries / 2];
  }

  /// Without the fixed cost of a launch.
  double seconds(BoundKernel kernel, Cache cache = Cache::warm, int tries = 3, int launches = 1) {
    const double whole = median_of(tries, [&] {
      if (cache == Cache::cold) timer_.flush_cache();
      return timer_.time_held([&] {
        for (int i = 0; i < launches; ++i) kernel.launch(gpu_.stream());
      });
    });
    return std::max(whole - card_.empty_kernel_seconds, 1e-7);
  }

  double cycles(BoundKernel kernel, Cache cache = Cache::warm) {
    return seconds(std::move(kernel), cache) * card_.clock_rate;
  }

  static Launch one_warp() { return {{1}, {warp_size}}; }
  Launch every_sm() const { return {{card_.gpu.multiprocessors}, {1024}}; }
  Launch full_card() const { return {{Count{card_.gpu.multiprocessors} * card_.sm.threads / 256}, {256}}; }
  static Launch over_bytes(Count bytes) { return {{bytes / 16 / 256}, {256}}; }

  /// The seconds for each lane's access, in the kernel `reach`.
  double reach(const char* kernel, Launch launch, Count bytes, unsigned stride, int turns) {
    const auto mask = static_cast<unsigned>(std::bit_floor<std::uint64_t>(bytes) / 4 - 1);
    return seconds(bind(kernel, launch,
                        {Argument::pointer(0), Argument::value(mask), Argument::value(stride),
                         Argument::value(turns)})) /
           (8.0 * turns * launch.threads());
  }

  double chase(const char* kernel, unsigned step, Cache cache, int count = 1024, void* data = nullptr) {
    const double each =
        cycles(bind(kernel, {}, {Argument::pointer(0), Argument::value(count), Argument::value(step)}, data),
               cache) /
        count;
    return std::max(each - card_.float_latency, 1.0);
  }

  void measure_launches() {
    // A card that was idle needs some milliseconds of work to reach its clock.
    seconds(bind("wait_for", full_card(), {Argument::value(4'000'000LL)}), Cache::warm, 5);
    card_.empty_kernel_seconds = seconds(bind("do_nothing", {}, {}), Cache::warm, 15);
    card_.clock_rate = 1e6 / seconds(bind("wait_for", {}, {Argument::value(1'000'000LL)}));
    BoundKernel nothing = bind("do_nothing", {}, {});
    card_.launch_seconds = best_of(15, [&] {
      const Stopwatch clock;
      nothing.launch(gpu_.stream());
      api_.synchronize(gpu_.stream());
      return clock.seconds();
    });
    constexpr Count blocks = 100'000;
    card_.block_start_seconds = seconds(bind("do_nothing", {{blocks}, {warp_size}}, {})) / blocks;

    card_.warp_start_cycles =
        cycles(bind("do_nothing", {{blocks}, {1024}}, {})) * card_.gpu.multiprocessors / blocks / 32;
  }

  /// From a block's end until the next runs in its place.
  void measure_turnover() {
    constexpr long long wait = 4000;
    constexpr int waves = 50;
    const Count fit = occupancy(card_.sm, block_needs(card_.sm, warp_size, 16, 48 << 10)).blocks_per_sm;
    const Launch in_waves{{waves * fit * card_.gpu.multiprocessors}, {warp_size}};
    const double each_wave = cycles(bind("wait_alone", in_waves, {Argument::value(wait)})) / waves;
    // Getting into the loop, noticing that the time is up and leaving take about as long as four jumps.
    card_.block_turnover_cycles = std::max(each_wave - wait - 4 * card_.branch_latency, 1.0);
  }

  void measure_arithmetic() {
    const auto each_step = [&](const char* kernel, Launch launch, int turns) {
      const Count warps = ceil_div(launch.block.x / warp_size, card_.sm.schedulers);
      return cycles(bind(kernel, launch, {Argument::value(turns)})) / (256.0 * turns * warps);
    };
    card_.float_cycles = each_step("arithmetic<Floats, 8>", every_sm(), 64);
    card_.double_cycles = each_step("arithmetic<Doubles, 8>", every_sm(), 16);
    card_.special_cycles = each_step("arithmetic<Powers, 8>", every_sm(), 16);
    card_.multiply_cycles = each_step("arithmetic<Products, 8>", every_sm(), 32);
    card_.logic_cycles = each_step("arithmetic<Shifts, 8>", every_sm(), 32);
    card_.float_latency = each_step("arithmetic<Floats, 1>", one_warp(), 128);
    card_.double_latency = each_step("arithmetic<Doubles, 1>", one_warp(), 64);
    card_.special_latency = each_step("arithmetic<Powers, 1>", one_warp(), 32);
    // A turn adds to its counter and compares that.
    constexpr int turns = 4096;
    card_.branch_latency = std::max(
        cycles(bind("loop", one_warp(), {Argument::value(turns)})) / turns - 2 * card_.float_latency, 1.0);
  }

  void measure_tensor_cores() {
    constexpr int turns = 128;
    const auto each_product = [&](const char* kernel, Launch launch) {
      const Count warps = ceil_div(launch.block.x / warp_size, card_.sm.schedulers);
      return cycles(bind(kernel, launch, {Argument::value(turns)})) / (32.0 * turns * warps);
    };
    card_.tensor_cycles = each_product("tensor_products<4>", {{card_.gpu.multiprocessors}, {512}});
    card_.tensor_latency = each_product("tensor_products<1>", one_warp());
  }

  void measure_multiprocessor() {
    constexpr int count = 4096;
    card_.barrier_latency = cycles(bind("barriers", one_warp(), {Argument::value(count)})) / count;
    card_.barrier_cycles = cycles(bind("barriers", full_card(), {Argument::value(count)})) / count *
                           warp_size / card_.sm.threads;
    card_.shared_latency =
        cycles(bind("chase_shared", one_warp(), {Argument::value(count), Argument::value(1)})) / count;
    card_.wavefront_cycles =
        cycles(bind("chase_shared", every_sm(), {Argument::value(256), Argument::value(32)})) /
        (256 * 32 * 32);
    card_.l1_latency = chase("chase<true>", 0, Cache::warm, count);
  }

  void measure_l2() {
    const Count held = std::min(card_.gpu.l2_bytes / 4, bytes_);
    const Launch one_sm{{1}, {1024}};
    card_.l2_latency = chase("chase<false>", 33 * 8, Cache::warm, 512);
    card_.port_load_cycles = reach("reach<Loads>", one_sm, held, 0, 16) * card_.clock_rate;
    card_.l2_load_seconds = reach("reach<Loads>", full_card(), held, 0, 8);
    card_.l2_rate = 32 / reach("reach<Loads>", full_card(), held, 8, 16);
    // A scattered store is two packets: its address, and its sector.
    card_.port_store_cycles = reach("reach<Stores>", one_sm, held, 0, 16) * card_.clock_rate / 2;
    card_.l2_store_seconds = reach("reach<Stores>", full_card(), held, 0, 8) / 2;
    const Launch few{{32}, {256}};
    card_.float_atomic_seconds = reach("reach<FloatAdds>", few, 4, 1, 1);
    card_.atomic_seconds = reach("reach<IntAdds>", few, 4, 1, 2);
  }

  void measure_dram() {
    const auto once = [&](const char* kernel, Count bytes, Cache cache) {
      return seconds(bind(kernel, over_bytes(bytes), {Argument::pointer(0)}), cache);
    };
    card_.dram_latency = chase("chase<false>", 33 * 32, Cache::cold, 512);
    card_.dram_write_rate = bytes_ / once("write_once", bytes_, Cache::warm);
    card_.dram_copy_rate = bytes_ / once("copy_once", bytes_ / 2, Cache::warm);
    const double reading = once("read_once", bytes_, Cache::warm);
    card_.dram_read_rate = bytes_ / reading;
    card_.flushed_bytes = std::clamp<double>(
        (once("read_once", bytes_, Cache::cold) - reading) * card_.dram_read_rate, 0, card_.gpu.l2_bytes);

    // One word in every 64 bytes takes as long as reading them all, if DRAM fetches that much at once.
    const int turns = static_cast<int>(std::max<Count>(bytes_ / 64 / 8 / full_card().threads(), 1));
    card_.dram_fetch_bytes =
        reach("reach<Loads>", full_card(), bytes_, 16, turns) * card_.dram_read_rate > 56 ? 64 : 32;

    // Words anywhere in a buffer miss L2 unless they lie in the part that it keeps. Two sizes give both that
    // part and the cost of a miss.
    const auto smaller = static_cast<double>(
        std::min<Count>(std::bit_floor<std::uint64_t>(4 * card_.gpu.l2_bytes), bytes_ / 4));
    const double in_large = reach("reach<Loads>", full_card(), bytes_, 0, 8);
    const double in_small = reach("reach<Loads>", full_card(), static_cast<Count>(smaller), 0, 8);
    const double kept = (in_large - in_small) / (in_large / smaller - in_small / bytes_);
    card_.l2_kept_bytes = std::isfinite(kept)
                              ? std::clamp<double>(kept, card_.gpu.l2_bytes / 4.0, card_.gpu.l2_bytes)
                              : card_.gpu.l2_bytes;
    card_.dram_scattered_seconds = in_large / std::max(1 - card_.l2_kept_bytes / bytes_, 0.5);
  }

  /// What is left of a short kernel's time, once its loads and stores are accounted for.
  void measure_short_kernels() {
    const Count bytes = Count{4096} * card_.gpu.multiprocessors;
    const auto copy = [&] { return bind("copy_once", over_bytes(bytes), {Argument::pointer(0)}); };
    const double from_dram = card_.dram_latency / card_.clock_rate + bytes / card_.dram_read_rate;
    card_.code_fetch_seconds = std::max(seconds(copy(), Cache::cold, 15) - from_dram, 1e-9);
    const double each = (seconds(copy(), Cache::warm, 7, 11) - seconds(copy(), Cache::warm, 7)) / 10;
    card_.next_kernel_seconds = std::max(each - card_.l2_latency / card_.clock_rate, 1e-9);
  }

  void measure_host_memory() {
    constexpr Count bytes = CopyTimes::sizes.back();
    const Allocation mapped = allocate(api_, Memory::mapped, bytes);
    const Allocation pageable = allocate_pageable(bytes);
    std::memset(mapped.get(), 0, bytes);
    std::memset(pageable.get(), 0, bytes);
    card_.pinned_upload = copy_times(mapped.get(), Side::device);
    card_.pinned_download = copy_times(mapped.get(), Side::host);
    card_.pageable_upload = copy_times(pageable.get(), Side::device);
    card_.pageable_download = copy_times(pageable.get(), Side::host);
    card_.duplex_rate =
        bytes / best_of(3, [&] {
          const Stopwatch clock;
          api_.copy(data_.get(), mapped.get(), bytes / 2, gpu_.stream(0));
          api_.copy(mapped.get() + bytes / 2, data_.get() + bytes / 2, bytes / 2, gpu_.stream(1));
          api_.synchronize(gpu_.stream(0));
          api_.synchronize(gpu_.stream(1));
          return clock.seconds();
        });

    void* const host = api_.device_pointer(mapped.get());
    const auto rate = [&](const char* kernel) {
      return bytes / seconds(bind(kernel, over_bytes(bytes), {Argument::pointer(0)}, host), Cache::cold);
    };
    card_.mapped_read_rate = rate("read_once");
    card_.mapped_write_rate = rate("write_once");
    card_.mapped_latency = chase("chase<false>", 33 * 32, Cache::cold, 128, host);
  }

  /// As in a run, the host's bytes are in none of the CPU's caches.
  CopyTimes copy_times(std::byte* host, Side to) {
    CopyTimes times;
    for (std::size_t i = 0; i < CopyTimes::sizes.size(); ++i) {
      const Count bytes = CopyTimes::sizes[i];
      const auto copy = [&] {
        to == Side::device ? api_.copy(data_.get(), host, bytes, gpu_.stream())
                           : api_.copy(host, data_.get(), bytes, gpu_.stream());
      };
      times.seconds[i] = best_of(bytes > 1 << 20 ? 5 : 11, [&] {
        platform::evict_from_caches({host, host + bytes});
        return std::max(timer_.time(copy), 1e-7);
      });
    }
    return times;
  }

  Gpu& gpu_;
  Api& api_;
  KernelTimer& timer_;
  Count bytes_;
  Allocation data_;
  CardProfile card_;
};

}  // namespace

CardProfile calibrate(Gpu& gpu, KernelTimer& timer, Count free_bytes) {
  return Calibration(gpu, timer, free_bytes).run();
}

}  // namespace warpglass::cuda
