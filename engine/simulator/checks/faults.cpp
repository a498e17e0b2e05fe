#include "simulator/checks/faults.hpp"

#include <fmt/core.h>

#include "simulator/memory.hpp"

namespace warpglass::simulator {

void FaultCheck::bad_access(const BadAccess& bad) {
  const Toucher by = findings_.toucher(bad.warp, bad.step, bad.lane, bad.operation);
  const bool misaligned = bad.address % bad.width != 0;
  const char* kind = misaligned ? "misaligned" : "out-of-bounds";
  if (!findings_.is_new(kind, by.line)) return;
  const char* what = noun_for(bad.operation);
  Buffer array;
  Count offset = 0;
  if (bad.space == Space::shared || bad.space == Space::local) {
    const auto address = static_cast<std::uint32_t>(bad.address);
    const auto [start, bytes] = context_.array(bad.space, ptx::array_of(address));
    array = {.name = findings_.array_name(bad.space, ptx::array_of(address)),
             .bytes = bytes,
             .id = bad.space == Space::shared ? "shared memory" : "local memory"};
    offset = ptx::offset_of(address) - start;
  } else {
    const Allocation* allocation = context_.memory.find(bad.address);
    if (allocation != nullptr) {
      array = allocation->buffer();
      offset = static_cast<Count>(bad.address - allocation->address());
    }
    if (allocation == nullptr || (!misaligned && offset >= 0 && offset + bad.width <= array.bytes)) {
      return findings_.report(
          kind, by.line, by.thread,
          say("bad-pointer", "The {operation} goes through a pointer to no buffer that allows it.",
              {{"operation", what}, {"address", fmt::format("{:#x}", bad.address)}}));
    }
  }
  findings_.report(
      kind, by.line, by.thread,
      say(kind,
          misaligned
              ? "The {width}-byte {operation} at byte {offset} of {name} is not aligned to its width."
              : "The {width}-byte {operation} at byte {offset} is outside {name}, which has {size} bytes.",
          {{"width", bad.width},
           {"operation", what},
           {"offset", offset},
           {"buffer", array.id.empty() ? array.name : array.id},
           {"name", array.name},
           {"size", array.bytes}}),
      array.element_bytes);
}

void FaultCheck::collective(const Collective& collective) {
  const Mask outside =
      collective.present & lanes_where([&](int lane) { return !has_lane(collective.masks[lane], lane); });
  if (outside == 0) return;
  const int lane = first_lane(outside);
  const int line = collective.steps[lane]->instruction->line;
  if (!findings_.is_new("shuffle", line)) return;
  findings_.report(
      "shuffle", line, collective.warp.thread(lane),
      say("outside-mask", "Lane {lane} makes this call with the mask {mask}, which leaves that lane out.",
          {{"lane", lane}, {"mask", fmt::format("{:#010x}", collective.masks[lane])}}));
}

void FaultCheck::barrier(const Barrier& barrier) {
  if (barrier.absent < 0 || !findings_.is_new("barrier", barrier.instruction.line)) return;
  findings_.report(
      "barrier", barrier.instruction.line, barrier.absent,
      say("barrier", "This thread does not reach the barrier at which others of its block wait."));
}

void FaultCheck::halt(const Halt& halt) {
  const auto report = [&](const char* kind, Message message) {
    findings_.report(kind, halt.line, halt.thread, std::move(message));
  };
  switch (halt.reason) {
    case Halt::Reason::trap:
      return report("trap", say("trap", "The kernel called __trap()."));
    case Halt::Reason::assertion:
      return report("trap", say("trap", "An assertion failed.", {{"cause", "assertion"}}));
    case Halt::Reason::stack_overflow:
      return report("trap",
                    say("stack-overflow", "The thread has run out of stack. Does this recursion end?"));
    case Halt::Reason::bad_free:
      return report(
          "use-after-free",
          say("bad-free", "This frees a pointer that is already freed, or that malloc() never gave."));
    case Halt::Reason::deadlock:
      return report("barrier",
                    say("warp-deadlock", "This waits for lanes that its mask names, and that never come."));
    case Halt::Reason::grid_deadlock:
      return report("barrier",
                    say("grid-deadlock", "This waits for other blocks of the grid, which never come."));
    case Halt::Reason::step_limit:
      return report(
          "step-limit",
          say("step-limit", "The block is still running after {limit} warp instructions. Does this loop end?",
              {{"limit", context_.step_limit}}));
  }
}

}  // namespace warpglass::simulator
