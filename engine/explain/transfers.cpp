#include "explain/transfers.hpp"

#include <algorithm>

#include "experiments/harness/array_set.hpp"

namespace warpglass::explain {
namespace {

using cuda::Side;

/// Copies differ more from day to day than kernels do, and those that the CPU stages differ most.
Stats copying(double seconds, MemoryMode mode) {
  const double factor = mode == MemoryMode::pageable ? 1.5 : 1.25;
  return {seconds, seconds / factor, seconds * factor, 0, true};
}

Stats operator+(const Stats& one, const Stats& other) {
  return {one.median + other.median, one.q1 + other.q1, one.q3 + other.q3, 0, true};
}

/// Of so many bytes in equal pieces.
double copy_seconds(const CardProfile& card, MemoryMode mode, Side to, Count bytes, Count pieces) {
  const bool up = to == Side::device;
  const CopyTimes& times = mode == MemoryMode::pageable ? (up ? card.pageable_upload : card.pageable_download)
                                                        : (up ? card.pinned_upload : card.pinned_download);
  return static_cast<double>(pieces) * times.seconds_for(ceil_div(bytes, pieces));
}

double step_seconds(const Workload& workload, const CardProfile& card, MemoryMode mode, Side to,
                    Count pieces = 1) {
  double seconds = 0;
  for (const Array& array : workload.arrays) {
    if (to == Side::device ? is_uploaded(array, mode) : is_downloaded(array, mode))
      seconds += copy_seconds(card, mode, to, array.bytes(), pieces);
  }
  return seconds;
}

/// What the host adds, in calling and in noticing the end.
Stats waiting(const CardProfile& card) {
  return copying(std::max(card.launch_seconds - card.empty_kernel_seconds, 0.0), MemoryMode::pageable);
}

Seconds of_copies(const Workload& workload, const CopyWork& work, MemoryMode mode, const CardProfile& card) {
  double seconds = 0;
  for (const Side to : work.destinations)
    seconds += copy_seconds(card, mode, to, workload.arrays.front().bytes(), work.pieces);
  const Stats none = copying(0, mode);
  if (work.destinations.size() == 1) {
    const bool up = work.destinations.front() == Side::device;
    return {copying(seconds, mode) + waiting(card), up ? copying(seconds, mode) : none, none,
            up ? none : copying(seconds, mode)};
  }
  if (mode == MemoryMode::pinned)
    seconds = std::max(seconds / 2, static_cast<double>(workload.bytes) / card.duplex_rate);
  return {.total = copying(seconds, mode) + waiting(card), .kernel = none};
}

/// Each chunk passes three stages. The slowest sets the pace, as long as there are streams enough to feed it.
double in_chunks(const Workload& workload, KernelWork::Chunking chunking, double kernel,
                 const CardProfile& card) {
  const auto chunks = static_cast<double>(chunking.chunks);
  const double up = step_seconds(workload, card, MemoryMode::pinned, Side::device, chunking.chunks) / chunks;
  const double down = step_seconds(workload, card, MemoryMode::pinned, Side::host, chunking.chunks) / chunks;
  const double computing = kernel / chunks + card.next_kernel_seconds;
  const double both_ways = static_cast<double>(workload.array_bytes()) / chunks / card.duplex_rate;
  return up + computing + down +
         (chunks - 1) *
             std::max({up, down, both_ways, computing, (up + computing + down) / chunking.streams});
}

}  // namespace

std::optional<Message> why_transfers_are_unpredictable(const Workload& workload, MemoryMode mode) {
  const auto* kernels = std::get_if<KernelWork>(&workload.work);
  if (kernels == nullptr || !kernels->slice || !has_transfer_steps(mode) ||
      (kernels->chunking && mode == MemoryMode::pinned))
    return std::nullopt;
  return say("unpredictable-pipeline",
             "These overlapped copies cannot be predicted: their time depends on the host.");
}

std::optional<Message> why_the_bus_is_unpredictable(const Analysis& kernel, const CardProfile& card) {
  if (kernel.units.contains(Unit::pcie) && kernel.counts.global_atomics() > 0) {
    return say("unpredictable-bus-atomics",
               "This kernel cannot be predicted on zero-copy memory: what its atomics cost across the bus "
               "depends on the host.");
  }
  // Hosts take from two to twelve times as long over a sector that they must merge into their memory.
  const WorkCounts& counts = kernel.counts;
  const double unwritten_bytes = counts.store_sectors * 32 - counts.store_bytes;
  if (!kernel.units.contains(Unit::pcie) || 8 * unwritten_bytes / card.mapped_write_rate < kernel.seconds)
    return std::nullopt;
  return say("unpredictable-partial-stores",
             "This kernel cannot be predicted on zero-copy memory: it writes parts of sectors, and what that "
             "costs depends on the host.");
}

Seconds predict_seconds(const Workload& workload, MemoryMode mode, const std::optional<Analysis>& kernel,
                        const CardProfile& card) {
  if (!kernel) return of_copies(workload, std::get<CopyWork>(workload.work), mode, card);
  const Stats computing{kernel->seconds, kernel->low, kernel->high, 0, true};
  if (!has_transfer_steps(mode)) return {.total = computing + waiting(card), .kernel = computing};
  if (const auto& chunking = std::get<KernelWork>(workload.work).chunking)
    return {.total = copying(in_chunks(workload, *chunking, kernel->seconds, card), mode) + waiting(card),
            .kernel = computing};
  const Stats up = copying(step_seconds(workload, card, mode, Side::device), mode);
  const Stats down = copying(step_seconds(workload, card, mode, Side::host), mode);
  const Stats each_step = waiting(card);
  return {up + computing + down + each_step + each_step + each_step, up, computing, down};
}

}  // namespace warpglass::explain
