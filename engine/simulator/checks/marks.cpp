#include "simulator/checks/marks.hpp"

#include "simulator/arithmetic.hpp"

namespace warpglass::simulator {
namespace {

using Inputs = std::array<std::uint64_t, 4>;
constexpr std::uint64_t all_bits = ~std::uint64_t{0};

/// The bad bits of a result, if the instruction only moves or masks bits. `bad` has those of its inputs.
std::optional<std::uint64_t> moved_bits(const Instruction& instruction, const Inputs& bad,
                                        const Inputs& value) {
  const auto moved_by = [&](std::uint64_t bad_controls,
                            const Inputs& inputs) -> std::optional<std::uint64_t> {
    if ((bad_controls & UINT32_MAX) != 0) return std::nullopt;
    return integer_result(instruction, inputs[0], inputs[1], inputs[2], inputs[3]);
  };
  switch (instruction.op) {
    case Op::mov:
    case Op::bit_not:
      return bad[0];
    case Op::bit_xor:
      return bad[0] | bad[1];
    case Op::bit_and:
      return (bad[0] & bad[1]) | (bad[0] & value[1]) | (bad[1] & value[0]);
    case Op::bit_or:
      return (bad[0] & bad[1]) | (bad[0] & ~value[1]) | (bad[1] & ~value[0]);
    case Op::select:
      return moved_by(bad[2] & 1, {bad[0], bad[1], value[2]});
    case Op::shl:
    case Op::shr:
    case Op::bfe:
      return moved_by(bad[1] | bad[2], {bad[0], value[1], value[2]});
    case Op::bfi:
    case Op::prmt:
    case Op::funnel_left:
    case Op::funnel_right:
      return moved_by(bad[2] | bad[3], {bad[0], bad[1], value[2], value[3]});
    case Op::convert:
      if (instruction.type.kind == 'f' || instruction.from.kind == 'f' || instruction.saturate)
        return std::nullopt;
      return instruction.from.extend(bad[0]);
    default:
      return std::nullopt;
  }
}

}  // namespace

Marks::Marks(const LaunchContext& context, Findings& findings)
    : context_(context), findings_(findings), warps_(warps_in(context.launch.block)) {
  const auto& registers = context.program().registers;
  for (Register number = 0; number < std::ssize(registers); ++number) {
    if (registers[number].may_be_undefined) undefined_.push_back(number);
  }
}

Mask Marks::marked_lanes(const Warp& warp, Register number) const {
  const MarkedWarp& own = warps_[warp.index];
  return own.marked == 0 ? 0 : own.registers[number].lanes;
}

const Mark* Marks::find(const Warp& warp, Register number, int lane) const {
  static const Mark undefined{all_bits};
  if (!has_lane(marked_lanes(warp, number), lane)) return nullptr;
  const MarkedRegister& marked = warps_[warp.index].registers[number];
  return has_lane(marked.undefined, lane) ? &undefined : &(*marked.marks)[lane];
}

Marks::MarkedRegister& Marks::add_lanes(Warp& warp, Register number, Mask lanes) {
  MarkedWarp& own = warps_[warp.index];
  own.registers.resize(context_.program().registers.size());
  MarkedRegister& marked = own.registers[number];
  if (marked.lanes == 0) ++own.marked;
  marked.lanes |= lanes;
  warp.watched = true;
  return marked;
}

void Marks::set(Warp& warp, Register number, int lane, const Mark& mark) {
  if (number == ptx::discard_register) return;
  MarkedRegister& marked = add_lanes(warp, number, lane_bits[lane]);
  if (!marked.marks) marked.marks = std::make_unique<std::array<Mark, warp_size>>();
  (*marked.marks)[lane] = mark;
  marked.undefined &= ~lane_bits[lane];
}

void Marks::clear(Warp& warp, Register number, Mask lanes) {
  if ((marked_lanes(warp, number) & lanes) == 0) return;
  MarkedWarp& own = warps_[warp.index];
  if ((own.registers[number].lanes &= ~lanes) == 0 && --own.marked == 0) warp.watched = false;
}

void Marks::block(Count, Count, std::span<Warp> warps) {
  for (Warp& warp : warps) {
    for (Register number = 0; warps_[warp.index].marked > 0; ++number) clear(warp, number, all_lanes);
    for (const Register number : undefined_) add_lanes(warp, number, warp.all).undefined = warp.all;
  }
}

void Marks::mark_loaded(const Touch& touch, int lane, unsigned bytes, const Suspicion& why) {
  const Instruction& load = *touch.step.instruction;
  if (load.op != Op::load) return findings_.report(why);  // an atomic or a printf uses what it reads
  const int size = load.type.bytes();
  for (int element = 0; element < load.elements; ++element) {
    std::uint64_t bits = 0;
    for (int byte = 0; byte < size; ++byte)
      bits |= (bytes >> (element * size + byte) & 1) * std::uint64_t{0xFF} << 8 * byte;
    if (bits == 0 || ((load.certain | load.speculative) >> element & 1) == 0) continue;
    Mark mark{load.type.extend(bits), true, why};
    // Of two reasons, the one that can become a finding counts.
    if (const Mark* earlier = find(touch.warp, load.out[element], lane);
        earlier != nullptr && earlier->why.cause != Suspicion::Cause::unconfirmed) {
      if (why.cause == Suspicion::Cause::unconfirmed) continue;
      mark = {mark.bits | earlier->bits, true, earlier->why};
    }
    set(touch.warp, load.out[element], lane, mark);
  }
}

const Mark* Marks::mark_on_stored(const Touch& touch, int lane, int element) const {
  const Instruction& store = *touch.step.instruction;
  const Mark* mark = find(touch.warp, store.in[element], lane);
  return mark != nullptr && (mark->bits & store.type.mask()) != 0 ? mark : nullptr;
}

Suspicion Marks::placed(const Mark& mark, const Warp& warp, const Instruction& instruction, int lane) {
  Suspicion why = mark.why;
  if (why.by.line == 0) why.by = {.thread = warp.thread(lane), .line = instruction.line};
  return why;
}

void Marks::use(const Warp& warp, const Instruction& instruction, Register number, Mask lanes,
                std::uint64_t bits) {
  for_each_lane(marked_lanes(warp, number) & lanes, [&](int lane) {
    const Mark& mark = *find(warp, number, lane);
    if ((mark.bits & bits) != 0) findings_.report(placed(mark, warp, instruction, lane));
  });
}

/// Marks one lane's result according to its inputs.
void Marks::pass_on(Warp& warp, const BoundInstruction& step, int lane) {
  const Instruction& instruction = *step.instruction;
  Inputs bad{};
  Inputs values{};
  const Mark* cause = nullptr;
  bool all_copies = true;
  const Type type = instruction.op == Op::convert ? instruction.from : instruction.type;
  const int unchosen = instruction.op == Op::select && find(warp, instruction.in[2], lane) == nullptr
                           ? static_cast<int>(warp.value(step.in[2], lane) & 1)
                           : -1;
  for (int i = 0; i < 4; ++i) {
    values[i] = warp.value(step.in[i], lane);
    const Mark* mark = i == unchosen ? nullptr : find(warp, instruction.in[i], lane);
    if (mark == nullptr || (bad[i] = mark->bits & type.mask()) == 0) continue;
    if (cause == nullptr || cause->why.cause == Suspicion::Cause::unconfirmed) cause = mark;
    all_copies = all_copies && mark->is_copy;
  }
  const auto moved = cause != nullptr ? moved_bits(instruction, bad, values) : 0;
  const std::uint64_t bits = moved ? instruction.type.extend(*moved) : all_bits;
  const bool is_confirmed =
      bits != 0 && cause->why.cause == Suspicion::Cause::unconfirmed && may_discard_input(instruction);
  if (is_confirmed) on_confirmed(cause->why);
  if (bits == 0 || is_confirmed) {
    for (const Register out : instruction.out) clear(warp, out, lane_bits[lane]);
    return;
  }
  // An undefined value has no line until something computes with it.
  const Mark result{bits, moved && all_copies, moved ? cause->why : placed(*cause, warp, instruction, lane)};
  for (const Register out : instruction.out) set(warp, out, lane, result);
}

void Marks::instruction(Warp& warp, const BoundInstruction& step, Mask lanes, Mask active) {
  const Instruction& instruction = *step.instruction;
  if (warps_[warp.index].marked == 0) return;
  use(warp, instruction, instruction.guard, lanes, 1);
  use(warp, instruction, instruction.base, active, all_bits);
  if (is_collective(instruction.op)) return;
  Mask passing = 0;
  if (is_arithmetic(instruction.op)) {
    for (const Register in : instruction.in) passing |= marked_lanes(warp, in) & active;
    for_each_lane(passing, [&](int lane) { pass_on(warp, step, lane); });
  } else if (instruction.op != Op::store) {
    const std::uint64_t bits = instruction.op == Op::barrier ? 1 : instruction.type.mask();
    for (const Register in : instruction.in) use(warp, instruction, in, active, bits);
  }
  for (const Register out : instruction.out) clear(warp, out, active & ~passing);
}

void Marks::collective(const Collective& collective) {
  Warp& warp = collective.warp;
  const bool shuffles = is_shuffle(collective.instruction().op);
  Mask reading_absent = 0;
  if (shuffles) {
    for_each_lane(collective.present, [&](int lane) {
      if (!has_lane(collective.present & collective.masks[lane], collective.sources[lane]))
        reading_absent |= lane_bits[lane];
    });
  }
  if (reading_absent == 0 && warps_[warp.index].marked == 0) return;

  // All are worked out before any is set, since a result may go to the register that is read.
  std::vector<std::pair<int, Mark>> results;
  for_each_lane(collective.present, [&](int lane) {
    const Instruction& instruction = *collective.steps[lane]->instruction;
    use(warp, instruction, instruction.in[1], lane_bits[lane], UINT32_MAX);
    if (has_lane(reading_absent, lane)) {
      results.push_back({lane,
                         {all_bits,
                          false,
                          {Suspicion::Cause::absent_lane,
                           {.thread = warp.thread(lane), .line = instruction.line},
                           {.byte = collective.sources[lane]}}}});
      return;
    }
    for_each_lane(
        shuffles ? lane_bits[collective.sources[lane]] : collective.present & collective.masks[lane],
        [&](int source) {
          const Mark* mark = find(warp, collective.steps[source]->instruction->in[0], source);
          if (mark == nullptr ||
              (mark->bits & instruction.type.mask() & (instruction.op == Op::ballot ? 1 : all_bits)) == 0)
            return;
          const std::uint64_t bits = instruction.op == Op::ballot ? lane_bits[source] : all_bits;
          if (!results.empty() && results.back().first == lane)
            return void(results.back().second.bits |= bits);
          results.emplace_back(
              lane, shuffles ? *mark : Mark{bits, false, placed(*mark, warp, instruction, source)});
        });
  });
  for_each_lane(collective.present, [&](int lane) {
    for (const Register out : collective.steps[lane]->instruction->out) clear(warp, out, lane_bits[lane]);
  });
  for (const auto& [lane, mark] : results) set(warp, collective.steps[lane]->instruction->out[0], lane, mark);
}

}  // namespace warpglass::simulator
