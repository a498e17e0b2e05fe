#include "runtime/hazards.hpp"

#include <algorithm>

namespace warpglass::runtime {
namespace {

using PageAccess = platform::ZeroPages::Access;

/// For each buffer. Older uses are forgotten, so a program that never waits needs no more memory or time.
constexpr std::size_t most_pending = 256;

Message verb_for(Operation operation) {
  return operation == Operation::load ? term("reads") : term("writes");
}

}  // namespace

void Hazards::check(const Worker& worker, const Use& use, const Pending& earlier) {
  // Two reads may overlap, and so may two atomics.
  if (use.operation == earlier.use.operation && use.operation != Operation::store) return;
  const auto byte = use.bytes.first_in_common(earlier.use.bytes);
  if (!byte) return;
  journal_.find({"unsynchronized",
                 worker.place,
                 say("stream-race",
                     "{worker} {verb} byte {byte} of {buffer}, which {other} from line {other_line:plain} "
                     "{other_verb} in another "
                     "stream. Nothing orders the two. Put them in one stream, or have one wait with "
                     "cudaStreamWaitEvent.",
                     {{"worker", worker.name},
                      {"verb", verb_for(use.operation)},
                      {"byte", *byte},
                      {"buffer", buffers_.find(use.buffer)->name},
                      {"other", earlier.worker.name},
                      {"other_line", earlier.worker.place.line},
                      {"other_verb", verb_for(earlier.use.operation)}}),
                 {earlier.worker.place}});
}

void Hazards::add(const Worker& worker, const std::vector<Use>& uses, Ticket ticket, const Moment& after) {
  for (const Use& use : uses) {
    for (const Pending& earlier : pending_[use.buffer]) {
      if (!after.follows(earlier.ticket)) check(worker, use, earlier);
    }
  }
  for (const Use& use : uses) {
    std::deque<Pending>& pending = pending_[use.buffer];
    // Whatever would race with such an earlier use also races with this one.
    std::erase_if(pending, [&](const Pending& earlier) {
      return earlier.use.operation == use.operation && after.follows(earlier.ticket) &&
             use.bytes.contains(earlier.use.bytes);
    });
    if (pending.size() == most_pending) pending.pop_front();
    pending.push_back({use, worker, ticket});
  }
}

void Hazards::settle(const Moment& host) {
  open_pages();
  for (auto& entry : pending_)
    std::erase_if(entry.second, [&](const Pending& each) { return host.follows(each.ticket); });
  std::erase_if(pending_, [](const auto& entry) { return entry.second.empty(); });
  close_pages();
}

void Hazards::open_pages() {
  for (const std::uint64_t address : std::exchange(closed_, {})) {
    const Buffer* buffer = buffers_.find(address);
    if (buffer != nullptr && !buffer->freed) buffer->allow_host(PageAccess::all, 0, buffer->bytes);
  }
}

void Hazards::close_pages() {
  last_touched_ = 0;
  for (const auto& [address, pending] : pending_) {
    const Buffer* buffer = buffers_.find(address);
    if (buffer == nullptr || buffer->margin == 0 || buffer->freed) continue;
    closed_.insert(address);
    for (const bool writes : {false, true}) {
      ByteSet all(buffer->bytes, 0);
      for (const Pending& each : pending) {
        if ((each.use.operation != Operation::load) == writes)
          all.stretch_over(each.use.bytes.start(), each.use.bytes.end());
      }
      buffer->allow_host(writes ? PageAccess::none : PageAccess::read, all.start(), all.end());
    }
  }
}

std::optional<Remark> Hazards::host_touches(const Buffer& buffer, Count byte, const Place& place) {
  // A signal does not say whether the access writes. One that fails again on a readable page does.
  const bool writes = std::exchange(last_touched_, buffer.address + byte) == buffer.address + byte;
  buffer.allow_host(writes ? PageAccess::all : PageAccess::read, byte, byte + 1);
  const std::deque<Pending>& pending = pending_[buffer.address];
  const auto rival = std::find_if(pending.rbegin(), pending.rend(), [&](const Pending& each) {
    return (writes || each.use.operation != Operation::load) && each.use.bytes.contains(byte);
  });
  if (rival == pending.rend()) return std::nullopt;

  buffer.allow_host(PageAccess::all, 0, buffer.bytes);
  return Remark{"unsynchronized",
                place,
                say(writes ? "host-writes-too-soon" : "host-uses-too-soon",
                    writes ? "The host changes {buffer} while {worker} from line {other_line:plain} may "
                             "still be reading it. Wait first, with "
                             "cudaDeviceSynchronize() or cudaStreamSynchronize()."
                           : "The host uses {buffer} while {worker} from line {other_line:plain} may still "
                             "be writing it. Wait first, with "
                             "cudaDeviceSynchronize() or cudaStreamSynchronize().",
                    {{"buffer", buffer.name},
                     {"worker", rival->worker.name},
                     {"other_line", rival->worker.place.line}}),
                {rival->worker.place}};
}

}  // namespace warpglass::runtime
