#include "simulator/checks/races.hpp"

#include <cstring>
#include <mutex>

#include "measure/vectorize.hpp"
#include "simulator/memory.hpp"

namespace warpglass::simulator {
namespace {

int narrowest_shared_store(const Program& program) {
  int width = 16;
  for (const Instruction& each : program.code) {
    const bool may_be_shared = each.space == Space::shared || each.space == Space::generic;
    if ((each.op == Op::store || each.op == Op::atomic) && may_be_shared)
      width = std::min(width, each.width());
  }
  return width;
}

bool uses_every_element(const Instruction& load) {
  return load.op != Op::load || load.certain == (1U << load.elements) - 1;
}

/// The lanes that do not have the element just after the previous lane's.
Mask run_starts(const Touch& touch) {
  if (touch.is_contiguous) return lane_bits[first_lane(touch.lanes)];
  Mask follows = 0;
  for (int lane = 1; lane < warp_size; ++lane)
    follows |= lane_bits[lane] &
               (touch.offsets[lane] - touch.offsets[lane - 1] == std::uint32_t(touch.width) ? all_lanes : 0);
  return touch.lanes & ~(follows & touch.lanes << 1);
}

/// Holds a page's lock, if any other thread could want it.
std::unique_lock<Shadow::Page> lock_if(bool is_contended, Shadow::Page& page) {
  return is_contended ? std::unique_lock(page) : std::unique_lock<Shadow::Page>();
}

}  // namespace

GlobalHistory::GlobalHistory(const LaunchContext& context) : context_(context) {
  // Made now, since the workers may only look them up.
  for (const Allocation* allocation : context.memory.allocations()) {
    if (allocation->narrowest_store != 0 && context.workers > 1) shadow_of(*allocation);
  }
}

Shadow& GlobalHistory::shadow_of(const Allocation& allocation) {
  if (const auto known = shadows_.find(&allocation); known != shadows_.end()) return known->second;
  const Count bytes = allocation.buffer().bytes;
  // A host's buffer may start anywhere, and a store must cover whole cells.
  const int cell_bytes = 1 << std::countr_zero(allocation.address() | allocation.narrowest_store);
  return shadows_.try_emplace(&allocation, bytes, cell_bytes, context_.is_dense(bytes)).first->second;
}

RaceCheck::RaceCheck(const LaunchContext& context, GlobalHistory& history, Findings& findings, Marks& marks)
    : context_(context),
      history_(history),
      findings_(findings),
      marks_(marks),
      layout_(context.program().code.size(), context.blocks),
      ordering_(warps_in(context.launch.block), layout_.last_time(), history.publications()),
      has_fences_(std::ranges::count(context.program().code, Op::fence, &Instruction::op) > 0),
      shared_(context.shared_bytes(), narrowest_shared_store(context.program()), false) {
  marks.on_confirmed = [this](const Suspicion& read) { confirm(read); };
}

void RaceCheck::follow_clock() {
  now_ = layout_.start_of(block_, ordering_.now());
  ordered_ = layout_.start_of(block_, ordering_.ordered_before());
}

void RaceCheck::block(Count, Count number, std::span<Warp> warps) {
  block_ = number;
  warps_ = warps;
  ordering_.start_block(number);
  start_interval();
}

void RaceCheck::barrier(const Barrier&) {
  ordering_.block_barrier();
  start_interval();
}

void RaceCheck::start_interval() {
  follow_clock();
  waiting_reads_.clear();
  waiting_bytes_ = written_bytes_ = {};
}

void RaceCheck::collective(const Collective& collective) {
  if (collective.instruction().op != Op::warp_barrier) return;
  for (Mask rest = collective.present; rest != 0;) {
    const Mask group = collective.masks[first_lane(rest)] & collective.present;
    // Lanes that have left the kernel will touch nothing more, so a barrier of all the others is one of the
    // warp.
    ordering_.warp_barrier(collective.warp.index, group == collective.warp.live ? all_lanes : group);
    rest &= ~group & (rest - 1);
  }
  follow_clock();
}

void RaceCheck::fence(const Warp& warp, const Instruction& instruction) {
  ordering_.fence(warp.index, instruction.flags != 0);
  follow_clock();
}

Record RaceCheck::record_for(const BoundInstruction& step, int thread) const {
  return now_ + (static_cast<Record>(&step - context_.code.steps().data()) << RecordLayout::thread_bits) +
         thread;
}

void RaceCheck::touch(const Touch& touch) {
  const bool is_global = touch.allocation != nullptr;
  if (is_global ? touch.allocation->narrowest_store == 0 : touch.space != Space::shared) return;
  const Record first = record_for(touch.step, touch.warp.thread(0));
  if (is_global) {
    visit({touch, history_.shadow_of(*touch.allocation), first, layout_.start_of(block_, 0)});
  } else {
    touch_shared(touch, first);
  }
  const Instruction& instruction = *touch.step.instruction;
  if (!has_fences_ || !instruction.ordered) return;
  if (touch.operation != Operation::load) ordering_.signal(touch.warp.index, is_global);
  if (instruction.certain != 0) ordering_.observe(touch.warp.index, is_global);
  follow_clock();
}

void RaceCheck::touch_shared(const Touch& touch, Record first) {
  constexpr std::size_t most_waiting = 4096;
  const Range bytes{touch.origin + touch.lowest, touch.origin + touch.highest + touch.width};
  if (touch.operation != Operation::load) {
    if (bytes.overlaps(waiting_bytes_)) settle_reads();
    written_bytes_.add(bytes);
  } else if (!bytes.overlaps(written_bytes_) && touch.step.instruction->speculative == 0) {
    if (waiting_reads_.size() == most_waiting) settle_reads();
    waiting_reads_.emplace_back(touch, first);
    return waiting_bytes_.add(bytes);
  }
  visit({touch, shared_, first, 0});
}

void RaceCheck::settle_reads() {
  for (const WaitingRead& read : waiting_reads_) {
    const Touch& old = read.touch;
    visit({{old.warp, old.step, old.space, old.operation, old.width, old.lanes, nullptr, old.memory,
            old.origin, read.offsets, old.lowest, old.highest, old.is_contiguous},
           shared_,
           read.first,
           0});
  }
  waiting_reads_.clear();
  waiting_bytes_ = {};
}

/// Takes the lanes in runs of neighbours, whose cells lie side by side.
void RaceCheck::visit(const Visit& visit) {
  vectorized([&] {
    const Touch& touch = visit.touch;
    const int cell_bits = visit.shadow.cell_bits();
    if (touch.width >> cell_bits == 0 || !uses_every_element(*touch.step.instruction))
      return for_each_lane(touch.lanes, [&](int lane) { visit_lane(visit, lane); });
    const Mask starts = run_starts(touch);
    const int cells_per_lane_bits = std::countr_zero(static_cast<unsigned>(touch.width)) - cell_bits;
    for (Mask rest = touch.lanes; rest != 0;) {
      const int lane = first_lane(rest);
      const Count cell = touch.byte(lane) >> cell_bits;
      const int in_run = 1 + std::countr_one(static_cast<std::uint64_t>(rest & ~starts) >> (lane + 1));
      const int in_page =
          static_cast<int>((Shadow::page_cells - (cell & (Shadow::page_cells - 1))) >> cells_per_lane_bits);
      const int lanes = std::max(1, std::min(in_run, in_page));
      const Mask run = all_lanes >> (warp_size - lanes) << lane;
      if (in_page == 0 || !visit_run(visit, lane, cell, lanes << cells_per_lane_bits, cells_per_lane_bits))
        for_each_lane(run, [&](int each) { visit_lane(visit, each); });
      rest &= ~run;
    }
  });
}

/// Whether an earlier access is too old to matter, or is this thread's own.
bool RaceCheck::is_settled(Record earlier, Record own, Record floor) const {
  return (earlier - floor < ordered_ - floor) | (earlier == 0) |
         (((earlier ^ own) & layout_.owner_bits()) == 0);
}

/// The usual case, in which nothing that these cells remember matters. Returns false if something might.
bool RaceCheck::visit_run(const Visit& visit, int lane, Count cell, int cells, int cells_per_lane_bits) {
  const bool writes = visit.touch.operation != Operation::load;
  const Shadow::Plane own = writes ? Shadow::writes : Shadow::reads;
  constexpr int cells_in_cache_line = 64 / sizeof(Record);
  for (int i = 0; visit.floor != 0 && i < cells; i += cells_in_cache_line)
    __builtin_prefetch(visit.shadow.plane(own) + cell + i);
  Shadow::Page& page = visit.shadow.page_of(cell);
  const auto lock = lock_if(visit.floor != 0 && context_.workers > 1, page);
  const Record first = visit.first + lane;
  const Record floor = visit.floor;
  for (const Shadow::Plane plane : {Shadow::writes, Shadow::reads, Shadow::other_reads}) {
    if (!page.has[plane] || (plane == Shadow::other_reads && !writes)) continue;
    const Record* records = visit.shadow.plane(plane) + cell;
    Record unsettled = 0;
    for (Record i = 0; i < Record(cells); ++i)
      unsettled |= Record{!is_settled(records[i], first + (i >> cells_per_lane_bits), floor)};
    if (unsettled != 0) return false;
  }
  page.has[own] = true;
  Record* records = visit.shadow.plane(own) + cell;
  for (Record i = 0; i < Record(cells); ++i) records[i] = first + (i >> cells_per_lane_bits);
  return true;
}

[[gnu::noinline]] void RaceCheck::visit_lane(const Visit& visit, int lane) {
  const Touch& touch = visit.touch;
  const int cell_bits = visit.shadow.cell_bits();
  const int step = std::min(touch.width, 1 << cell_bits);
  for (int byte = 0; byte < touch.width; byte += step) {
    const Count cell = (touch.byte(lane) + byte) >> cell_bits;
    const auto lock = lock_if(visit.floor != 0 && context_.workers > 1, visit.shadow.page_of(cell));
    if (touch.operation == Operation::load) {
      read_cell(visit, lane, cell, ((1U << step) - 1) << byte);
    } else {
      write_cell(visit, lane, cell);
    }
  }
}

/// `bytes` has a bit for each byte of the lane's access that lies in the cell.
void RaceCheck::read_cell(const Visit& visit, int lane, Count cell, unsigned bytes) {
  const Touch& touch = visit.touch;
  const Instruction& load = *touch.step.instruction;
  Shadow::Page& page = visit.shadow.page_of(cell);
  const Record own = visit.first + lane;
  if (const Record write = page.has[Shadow::writes] ? visit.shadow.plane(Shadow::writes)[cell] : 0;
      races(visit, write, own)) {
    const Suspicion race = race_with(visit, lane, cell, write);
    visit.is_confirmation ? findings_.report(race) : marks_.mark_loaded(touch, lane, bytes, race);
  }
  if (!visit.is_confirmation && !uses_every_element(load)) {
    const int size = load.type.bytes();
    unsigned elements = 0;
    for (int element = 0; element < load.elements; ++element)
      elements |= unsigned{(bytes >> element * size) % (1U << size) != 0} << element;
    if ((elements & load.certain) == 0) {
      const Spot spot{touch.space, touch.allocation,
                      touch.byte(lane) + std::countr_zero(bytes) / size * size};
      if ((elements & load.speculative) != 0)
        marks_.mark_loaded(
            touch, lane, bytes,
            {Suspicion::Cause::unconfirmed, {.thread = touch.warp.thread(lane)}, spot, {}, &touch.step});
      // Blocks in parallel must know of every read, since the host's threads really make it.
      if (visit.floor != 0 && context_.workers > 1) throw NeedsOrder();
      return;
    }
  }

  // Of the two reads that were there, the one that is the more likely to race with a later write stays.
  const auto distance = [&](Record earlier) -> Record {
    if (is_settled(earlier, own, visit.floor)) return 0;
    if (layout_.block(earlier) != block_) return earlier;
    return RecordLayout::thread(earlier) / warp_size == touch.warp.index ? 1 : 2;
  };
  page.has[Shadow::reads] = true;
  const Record last = std::exchange(visit.shadow.plane(Shadow::reads)[cell], own);
  if (distance(last) == 0) return;
  page.has[Shadow::other_reads] = true;
  Record& other = visit.shadow.plane(Shadow::other_reads)[cell];
  if (distance(last) >= distance(other)) other = last;
}

void RaceCheck::write_cell(const Visit& visit, int lane, Count cell) {
  Shadow::Page& page = visit.shadow.page_of(cell);
  const Record own = visit.first + lane;
  for (const Shadow::Plane plane : {Shadow::other_reads, Shadow::reads, Shadow::writes}) {
    const Record earlier = page.has[plane] ? visit.shadow.plane(plane)[cell] : 0;
    if (!races(visit, earlier, own) ||
        (plane == Shadow::writes && stores_same_value(visit, lane, cell, earlier)))
      continue;
    findings_.report(race_with(visit, lane, cell, earlier));
  }
  page.has[Shadow::writes] = true;
  visit.shadow.plane(Shadow::writes)[cell] = own;
}

/// A select has chosen a value that was loaded speculatively, so now its read counts.
void RaceCheck::confirm(const Suspicion& read) {
  const Spot& spot = read.spot;
  Warp& warp = warps_[read.by.thread / warp_size];
  const int lane = read.by.thread % warp_size;
  const int width = read.load->instruction->type.bytes();
  const Words zeros{};
  const Touch touch{warp,
                    *read.load,
                    spot.space,
                    Operation::load,
                    width,
                    lane_bits[lane],
                    spot.allocation,
                    nullptr,
                    spot.byte,
                    zeros,
                    0,
                    0,
                    true};
  const bool is_global = spot.allocation != nullptr;
  visit_lane({touch, is_global ? history_.shadow_of(*spot.allocation) : shared_,
              record_for(*read.load, warp.thread(0)), is_global ? layout_.start_of(block_, 0) : 0, true},
             lane);
}

bool RaceCheck::is_signal(const Instruction& instruction) const {
  return instruction.op == Op::atomic || (instruction.op == Op::store && instruction.ordered && has_fences_);
}

/// Whether these two are meant to be run at once by different threads.
bool RaceCheck::may_meet(const Instruction& one, const Instruction& other) const {
  if (!is_signal(one)) return is_signal(other) && may_meet(other, one);
  if (is_signal(other) || (other.op == Op::load && other.ordered)) return true;
  // A look at the value before a compare-and-swap, a minimum or a maximum may be out of date, and does no
  // harm.
  const bool checks_again =
      one.combine == Op::compare_and_swap || one.combine == Op::min || one.combine == Op::max;
  return checks_again && other.op == Op::load && &other < &one;
}

bool RaceCheck::races(const Visit& visit, Record earlier, Record own) const {
  if (is_settled(earlier, own, visit.floor)) return false;
  const Instruction& ours = *visit.touch.step.instruction;
  const Instruction& theirs = context_.program().code[layout_.instruction(earlier)];
  const Ordering::Earlier access{layout_.block(earlier), RecordLayout::thread(earlier), layout_.time(earlier),
                                 is_signal(theirs)};
  const bool harmless = may_meet(ours, theirs) || ordering_.precedes(access, RecordLayout::thread(own));
  if (context_.workers > 1 && access.block != block_) {
    const bool has_turn = ours.ordered || ordering_.has_observed_other_blocks(visit.touch.warp.index);
    const bool was_in_turn = access.block < block_ && (theirs.op != Op::load || theirs.ordered);
    if (!harmless || !has_turn || !was_in_turn) throw NeedsOrder();
  }
  return !harmless;
}

/// Threads may all raise the same flag.
bool RaceCheck::stores_same_value(const Visit& visit, int lane, Count cell, Record earlier) const {
  const Touch& touch = visit.touch;
  const Instruction& store = *touch.step.instruction;
  if (store.op != Op::store || context_.program().code[layout_.instruction(earlier)].op != Op::store)
    return false;
  const auto bytes_of = [&](int writer) {
    std::array<std::byte, 16> bytes{};
    for (int element = 0; element < store.elements; ++element) {
      const std::uint64_t value = touch.warp.value(touch.step.in[element], writer);
      std::memcpy(bytes.data() + Count{element} * store.type.bytes(), &value, store.type.bytes());
    }
    return bytes;
  };
  // An earlier lane of this very request has not written yet.
  if (const Record writer = earlier - visit.first; writer < Record(lane) &&
                                                   has_lane(touch.lanes, static_cast<int>(writer)) &&
                                                   touch.offsets[writer] == touch.offsets[lane])
    return bytes_of(static_cast<int>(writer)) == bytes_of(lane);
  const Count start = std::max(cell << visit.shadow.cell_bits(), touch.byte(lane));
  const int length = std::min(touch.width, 1 << visit.shadow.cell_bits());
  return std::memcmp(bytes_of(lane).data() + (start - touch.byte(lane)), touch.memory + start, length) == 0;
}

Suspicion RaceCheck::race_with(const Visit& visit, int lane, Count cell, Record earlier) const {
  const Touch& touch = visit.touch;
  const Instruction& theirs = context_.program().code[layout_.instruction(earlier)];
  return {Suspicion::Cause::race,
          findings_.toucher(touch.warp, touch.step, lane, touch.operation),
          {touch.space, touch.allocation, std::max(cell << visit.shadow.cell_bits(), touch.byte(lane))},
          {context_.block_with_number(layout_.block(earlier)), RecordLayout::thread(earlier), theirs.line,
           operation_of(theirs.op)}};
}

}  // namespace warpglass::simulator
