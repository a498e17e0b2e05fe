#include "simulator/checks/findings.hpp"

#include "simulator/memory.hpp"

namespace warpglass::simulator {

const char* noun_for(Operation operation) {
  return operation == Operation::load ? "read" : (operation == Operation::store ? "write" : "atomic update");
}

void Findings::report(const char* kind, int line, int thread, Message message, Count element_bytes) {
  if (!reported_.emplace(line, kind).second) return;
  all_.push_back({kind, line, coordinates(block_, context_.launch.grid),
                  coordinates(thread, context_.launch.block), std::move(message), element_bytes});
}

Toucher Findings::toucher(const Warp& warp, const BoundInstruction& step, int lane,
                          Operation operation) const {
  int line = step.instruction->line;
  if (const ptx::LineChoice& choice = step.instruction->line_choice; choice.predicate != ptx::zero_register)
    line = (warp.value(context_.code.slot_of(choice.predicate), lane) & 1) != 0 ? choice.if_true
                                                                                : choice.if_false;
  return {block_, warp.thread(lane), line, operation};
}

std::string Findings::array_name(Space space, std::size_t number) const {
  if (space == Space::local) return number == 0 ? "local memory" : "a local array";
  const auto& arrays = context_.program().shared_arrays;
  return number < arrays.size() && !arrays[number].name.empty() ? arrays[number].name : "shared memory";
}

std::pair<std::string, Count> Findings::locate(const Spot& spot) const {
  if (spot.allocation != nullptr) return {spot.allocation->buffer().name, spot.byte};
  const Program& program = context_.program();
  const Count byte = spot.space == Space::local ? spot.byte % program.local_bytes : spot.byte;
  std::size_t number = (spot.space == Space::local ? program.local_arrays : program.shared_arrays).size() - 1;
  for (; number > 0; --number) {
    const auto [start, bytes] = context_.array(spot.space, number);
    if (byte >= start && byte < start + bytes) break;
  }
  return {array_name(spot.space, number), byte - context_.array(spot.space, number).start};
}

Message Findings::describe_race(const Suspicion& race) const {
  const auto [name, offset] = locate(race.spot);
  const Toucher& rival = race.rival;
  return say(
      "race",
      rival.block == race.by.block
          ? "No barrier separates this {operation} of byte {offset} of {name} from the {other_operation} by "
            "thread {other_position} on line {other_line:plain}."
          : "This {operation} of byte {offset} of {name} races with the {other_operation} by thread "
            "{other_position} of block {other_block} on line {other_line:plain}. Blocks run in any order.",
      {{"operation", noun_for(race.by.operation)},
       {"offset", offset},
       {"name", name},
       {"other_operation", noun_for(rival.operation)},
       {"other_thread", rival.thread},
       {"other_position", spell(coordinates(rival.thread, context_.launch.block))},
       {"other_block", spell(coordinates(rival.block, context_.launch.grid))},
       {"other_line", rival.line}});
}

void Findings::report(const Suspicion& suspicion) {
  using enum Suspicion::Cause;
  const Suspicion::Cause cause = suspicion.cause;
  const char* kind = cause == race ? "race" : (cause == absent_lane ? "shuffle" : "uninitialized");
  if (cause == unconfirmed || !is_new(kind, suspicion.by.line)) return;
  Message message = say("undefined-variable", "A variable is used before it has been given a value.");
  if (cause == race) message = describe_race(suspicion);
  if (cause == absent_lane) {
    message = say("absent-lane",
                  "This shuffle reads lane {lane}, which takes no part in it, and the value is used.",
                  {{"lane", suspicion.spot.byte}});
  }
  if (cause == unwritten) {
    const auto [name, offset] = locate(suspicion.spot);
    message = say("uninitialized",
                  "Byte {offset} of {name} is read before anything has written it, and the value is used.",
                  {{"offset", offset}, {"name", name}});
  }
  report(kind, suspicion.by.line, suspicion.by.thread, std::move(message));
}

}  // namespace warpglass::simulator
