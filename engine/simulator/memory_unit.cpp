#include "simulator/memory_unit.hpp"

#include <algorithm>
#include <cstring>

#include "measure/vectorize.hpp"
#include "simulator/arithmetic.hpp"
#include "simulator/memory.hpp"

namespace warpglass::simulator {
namespace {

static_assert(std::endian::native == std::endian::little, "Values are copied as the GPU lays them out.");

template <class Word>
Word read_word(const std::byte* from) {
  Word word = 0;
  std::memcpy(&word, from, sizeof word);
  return word;
}

bool is_on_chip(Space space) {
  return space == Space::shared || space == Space::local;
}

bool is_in(std::uint64_t window, std::uint64_t address) {
  return address >> ptx::region_bits == window >> ptx::region_bits;
}

}  // namespace

MemoryUnit::MemoryUnit(const LaunchContext& context, const Subscribers& subscribers,
                       std::function<void()> await_turn)
    : context_(context),
      subscribers_(subscribers),
      await_turn_(std::move(await_turn)),
      shared_(context.shared_bytes()),
      local_(context.program().local_bytes * warps_in(context.launch.block) * warp_size) {}

void MemoryUnit::start_block(Count block) {
  block_ = block;
  std::ranges::fill(shared_, std::byte{0});
  std::ranges::fill(local_, std::byte{0});
}

bool MemoryUnit::access(Warp& warp, const BoundInstruction& step, Mask active) {
  const Instruction& instruction = *step.instruction;
  const Transfer transfer{warp,
                          step,
                          instruction.space,
                          operation_of(instruction.op),
                          instruction.width(),
                          warp.registers[step.base.low],
                          warp.registers[step.base.high],
                          instruction.offset};
  changed_ = instruction.op == Op::store;
  if (instruction.space == Space::generic || instruction.space == Space::parameter) {
    access_generic(transfer, active);
  } else {
    serve(transfer, active);
  }
  return changed_;
}

void MemoryUnit::access_generic(const Transfer& transfer, Mask active) {
  std::array<Mask, 4> by_space{};
  for_each_lane(active, [&](int lane) {
    const std::uint64_t address = transfer.address(lane);
    const Allocation* allocation = context_.memory.find(address);
    Space space = allocation != nullptr && allocation->buffer().constant ? Space::constant : Space::global;
    if (is_in(ptx::shared_window, address)) space = Space::shared;
    // A kernel's parameters are constants, and a function's lie among the thread's locals.
    if (is_in(ptx::local_window, address) || transfer.space == Space::parameter) space = Space::local;
    if (is_in(ptx::parameter_window, address)) space = Space::constant;
    by_space[static_cast<int>(space)] |= lane_bits[lane];
  });
  Transfer part = transfer;
  for (const Space space : {Space::global, Space::shared, Space::local, Space::constant}) {
    part.space = space;
    if (const Mask lanes = by_space[static_cast<int>(space)]) serve(part, lanes);
  }
}

void MemoryUnit::serve(const Transfer& transfer, Mask active) {
  vectorized([&] {
    const std::uint64_t address = transfer.address(first_lane(active));
    const Window window = window_at(transfer, address);
    const AddressPattern* pattern = patterns_.find(transfer.low, transfer.high, active, transfer.width);
    // This is the one bounds check of a request.
    const Count start = window.allocation != nullptr ? static_cast<Count>(address - window.address)
                                                     : static_cast<std::int32_t>(address - window.address);
    if (pattern == nullptr || !pattern->is_aligned || (address & (transfer.width - 1)) != 0 ||
        start < -Count{pattern->lowest} || start > window.bytes - pattern->highest - transfer.width)
      return serve_scattered(transfer, active);
    const auto first = static_cast<std::uint32_t>(start);
    const Words offsets = words_of([&](int lane) { return first + pattern->distances[lane]; });
    const std::uint64_t base = window.allocation != nullptr ? window.address : window.origin;
    const std::uint64_t key = pattern->id * Access::key_bytes + (base + first) % Access::key_bytes;
    if (transfer.space == Space::local) {
      touch_at(transfer, window, active, offsets);
    } else {
      touch_and_move(transfer, window, *pattern, first, offsets);
    }
    announce(transfer, active, base, offsets, nullptr, key);
  });
}

/// Serves lanes that reach several arrays, or none, an array at a time.
[[gnu::noinline]] void MemoryUnit::serve_scattered(const Transfer& transfer, Mask active) {
  // The addresses are taken first, since a load may overwrite the register that holds them.
  const bool on_chip = is_on_chip(transfer.space);
  const Words low = words_of([&](int lane) {
    const auto address = static_cast<std::uint32_t>(transfer.address(lane));
    return on_chip ? ptx::offset_of(address) : address;
  });
  const Words high = words_of([&](int lane) { return on_chip ? 0 : transfer.address(lane) >> 32; });
  for (Mask rest = active; rest != 0;) {
    const Window window = window_at(transfer, transfer.address(first_lane(rest)));
    if (const Mask inside = lanes_inside(transfer, window, rest); has_lane(inside, first_lane(rest))) {
      const auto shift = static_cast<std::uint32_t>(transfer.offset - window.address);
      const Words offsets = words_of([&](int lane) { return transfer.low[lane] + shift; });
      touch_at(transfer, window, inside, offsets);
      rest &= ~inside;
    } else {
      refuse(transfer, first_lane(rest));
      rest &= rest - 1;
    }
  }
  announce(transfer, active, 0, low, &high, 0);
}

MemoryUnit::Window MemoryUnit::window_at(const Transfer& transfer, std::uint64_t address) {
  if (is_on_chip(transfer.space)) {
    const std::size_t number = ptx::array_of(static_cast<std::uint32_t>(address));
    const auto [start, bytes] = context_.array(transfer.space, number);
    return {ptx::array_address(number, start), bytes, start, nullptr,
            transfer.space == Space::shared ? shared_.data() : local_.data()};
  }
  Allocation* allocation =
      is_in(ptx::parameter_window, address) ? &context_.parameters : context_.memory.find(address);
  if (allocation == nullptr || (transfer.operation != Operation::load && allocation->buffer().constant))
    return {};
  constexpr Count gibibyte = 1 << 30;
  const Count origin =
      std::max<Count>(static_cast<Count>(address - allocation->address()) / gibibyte - 1, 0) * gibibyte;
  return {allocation->address() + origin, std::min(allocation->buffer().bytes - origin, 3 * gibibyte), origin,
          allocation, allocation->data()};
}

/// Those of `lanes` whose addresses are aligned and lie in the window.
Mask MemoryUnit::lanes_inside(const Transfer& transfer, const Window& window, Mask lanes) {
  if (window.bytes < transfer.width) return 0;
  const auto width = static_cast<std::uint32_t>(transfer.width);
  const auto last = static_cast<std::uint32_t>(window.bytes - width);
  const auto start = static_cast<std::uint32_t>(window.address);
  const std::uint64_t shift = transfer.offset - window.address;
  const auto shift_low = static_cast<std::uint32_t>(shift);
  const auto shift_high = static_cast<std::uint32_t>(shift >> 32);
  const std::uint32_t high_matters = window.allocation != nullptr ? ~0U : 0;
  return lanes & lanes_where([&](int lane) {
           const std::uint32_t low = transfer.low[lane] + shift_low;
           const std::uint32_t high = transfer.high[lane] + shift_high + (low < shift_low ? 1 : 0);
           return (((high & high_matters) | ((low + start) & (width - 1))) == 0) & (low <= last);
         });
}

/// Takes each lane's offset in the window, which in local memory is the thread's own.
[[gnu::noinline]] void MemoryUnit::touch_at(const Transfer& transfer, const Window& window, Mask lanes,
                                            const Words& in_window) {
  const auto each =
      static_cast<std::uint32_t>(transfer.space == Space::local ? context_.program().local_bytes : 0);
  const Words wanted =
      words_of([&](int lane) { return in_window[lane] + each * transfer.warp.thread(lane); });
  const Words& zeros = transfer.warp.registers[zero_slot];
  const AddressPattern* pattern = patterns_.find(wanted, zeros, lanes, transfer.width);
  if (pattern == nullptr) {
    // They are over 2 GiB apart.
    return for_each_lane(lanes, [&](int lane) { touch_at(transfer, window, Mask{1} << lane, in_window); });
  }
  const std::uint32_t start = wanted[first_lane(lanes)];
  touch_and_move(transfer, window, *pattern, start,
                 words_of([&](int lane) { return start + pattern->distances[lane]; }));
}

void MemoryUnit::touch_and_move(const Transfer& transfer, const Window& window, const AddressPattern& pattern,
                                std::uint32_t start, const Words& offsets) {
  const Touch touch{transfer.warp,        transfer.step, transfer.space,         transfer.operation,
                    transfer.width,       pattern.lanes, window.allocation,      window.memory,
                    window.origin,        offsets,       start + pattern.lowest, start + pattern.highest,
                    pattern.is_contiguous};
  if (window.allocation != nullptr) prepare(touch);
  for (Observer* observer : subscribers_.of(Observer::Event::touch)) observer->touch(touch);

  const Instruction& instruction = *transfer.step.instruction;
  if (instruction.op == Op::print) {
    std::memcpy(&peeked_, touch.memory + touch.origin + start, touch.width);
  } else if (instruction.op == Op::atomic) {
    update_atomically(touch);
  } else if (instruction.type.bits == 32) {
    move_words(touch, pattern, start);
  } else {
    move_by_lane(touch);
  }
}

/// Makes global memory ready for the touch.
void MemoryUnit::prepare(const Touch& touch) {
  Allocation& allocation = *touch.allocation;
  // These would miss the CPU's cache one after another, with the checks' own misses in between.
  for (const Count byte : {touch.origin + touch.lowest, touch.origin + touch.highest}) {
    __builtin_prefetch(touch.memory + byte);
    if (allocation.written() != nullptr) __builtin_prefetch(allocation.written() + byte);
  }
  if (touch.operation != Operation::load && allocation.narrowest_store == 0) {
    // The pointer came by a way that the decoder could not follow.
    if (context_.workers > 1) throw NeedsOrder();
    allocation.narrowest_store = 1;
  }
  if (touch.step.instruction->ordered && allocation.narrowest_store != 0) await_turn_();
  if (allocation.is_filled()) return;
  const auto page_of = [&](std::uint32_t offset) { return (touch.origin + offset) / Allocation::page_bytes; };
  const auto fill = [&](Count page) {
    if (!allocation.is_filled(page)) context_.memory.fill(allocation, page);
  };
  fill(page_of(touch.lowest));
  fill(page_of(touch.highest));
  const auto is_between = [&](int lane) {
    const std::uint32_t page = touch.offsets[lane] / Allocation::page_bytes;
    return (page != touch.lowest / std::uint32_t{Allocation::page_bytes}) &
           (page != touch.highest / std::uint32_t{Allocation::page_bytes});
  };
  if (page_of(touch.highest) > page_of(touch.lowest) + 1)
    for_each_lane(lanes_where(is_between), [&](int lane) { fill(page_of(touch.offsets[lane])); });
}

/// Moves elements of 32 bits, as nearly all are.
void MemoryUnit::move_words(const Touch& touch, const AddressPattern& pattern, std::uint32_t start) {
  constexpr int half_warp = AddressPattern::half_warp;
  const BoundInstruction& step = touch.step;
  Words* registers = touch.warp.registers.data();
  std::byte* data = touch.memory + touch.origin;
  for (int element = 0; element < touch.width / 4; ++element, data += 4) {
    if (touch.operation == Operation::store) {
      const Words& values = registers[step.in[element].low];
      if (touch.is_contiguous && touch.lanes == all_lanes && touch.width == 4)
        return void(std::memcpy(data + touch.lowest, &values, sizeof values));
      for_each_lane(touch.lanes,
                    [&](int lane) { std::memcpy(data + touch.offsets[lane], &values[lane], 4); });
      continue;
    }
    Words& loaded = registers[step.out[element].low];
    const std::byte* left = data + start;
    const std::byte* right = data + (start + pattern.distances[half_warp]);
    if (pattern.halves == AddressPattern::Halves::one_word) {
      const auto of_left = read_word<std::uint32_t>(left);
      const auto of_right = read_word<std::uint32_t>(right);
      assign(loaded, words_of([&](int lane) { return has_lane(0xFFFF, lane) ? of_left : of_right; }),
             touch.lanes);
    } else if (pattern.halves == AddressPattern::Halves::row && touch.lanes == all_lanes) {
      std::memcpy(loaded.data(), left, sizeof(Words) / 2);
      std::memcpy(loaded.data() + half_warp, right, sizeof(Words) / 2);
    } else {
      assign(loaded, words_of([&](int lane) { return read_word<std::uint32_t>(data + touch.offsets[lane]); }),
             touch.lanes);
    }
    if (step.out[element].high == discard_slot) continue;
    const Type type = step.instruction->type;
    assign(registers[step.out[element].high],
           words_of([&](int lane) { return type.extend(loaded[lane]) >> 32; }), touch.lanes);
  }
}

[[gnu::noinline]] void MemoryUnit::move_by_lane(const Touch& touch) {
  const BoundInstruction& step = touch.step;
  const Type type = step.instruction->type;
  Words* registers = touch.warp.registers.data();
  const auto move = [&]<class Word>(Word) {
    for (int element = 0; element < step.instruction->elements; ++element) {
      std::byte* data = touch.memory + touch.origin + element * sizeof(Word);
      for_each_lane(touch.lanes, [&](int lane) {
        if (touch.operation == Operation::load)
          return write(registers, step.out[element], lane,
                       type.extend(read_word<Word>(data + touch.offsets[lane])));
        const auto value = static_cast<Word>(read(registers, step.in[element], lane));
        std::memcpy(data + touch.offsets[lane], &value, sizeof value);
      });
    }
  };
  if (type.bits == 8) move(std::uint8_t{});
  if (type.bits == 16) move(std::uint16_t{});
  if (type.bits == 64) move(std::uint64_t{});
}

[[gnu::noinline]] void MemoryUnit::update_atomically(const Touch& touch) {
  const BoundInstruction& step = touch.step;
  const Instruction& instruction = *step.instruction;
  Words* registers = touch.warp.registers.data();
  for_each_lane(touch.lanes, [&](int lane) {
    std::byte* data = touch.memory + touch.byte(lane);
    std::uint64_t old = 0;
    std::memcpy(&old, data, touch.width);
    const std::uint64_t operand = read(registers, step.in[0], lane);
    const std::uint64_t result =
        instruction.flush && touch.space == Space::global
            ? add_flushing(static_cast<std::uint32_t>(old), static_cast<std::uint32_t>(operand))
            : combine(instruction.combine, instruction.type, old, operand, read(registers, step.in[1], lane));
    changed_ = changed_ || (result & instruction.type.mask()) != old;
    std::memcpy(data, &result, touch.width);
    write(registers, step.out[0], lane, instruction.type.extend(old));
  });
}

void MemoryUnit::refuse(const Transfer& transfer, int lane) {
  const BadAccess bad{transfer.warp,  transfer.step, transfer.space,        transfer.operation,
                      transfer.width, lane,          transfer.address(lane)};
  for (Observer* observer : subscribers_.of(Observer::Event::bad_access)) observer->bad_access(bad);
  for (const Slot out : transfer.step.out) write(transfer.warp.registers.data(), out, lane, 0);
}

void MemoryUnit::announce(const Transfer& transfer, Mask active, std::uint64_t base, const Words& low,
                          const Words* high, std::uint64_t pattern_key) {
  const Instruction& instruction = *transfer.step.instruction;
  if (instruction.space == Space::parameter || instruction.merged == ptx::Merged::follows ||
      instruction.op == Op::print)
    return;
  const int index = static_cast<int>(&transfer.step - context_.code.steps().data());
  Access access{{block_, transfer.warp.index, instruction.line, index},
                transfer.space,
                transfer.operation,
                active,
                transfer.width,
                base,
                &low,
                high,
                pattern_key};
  Words aligned;
  if (instruction.merged == ptx::Merged::leads) {
    access.width = instruction.merged_width;
    const auto keep = ~static_cast<std::uint32_t>(access.width - 1);
    aligned = words_of([&](int lane) { return (low[lane] + static_cast<std::uint32_t>(base)) & keep; });
    access.low = &aligned;
    access.base = 0;
  }
  for (Observer* observer : subscribers_.of(Observer::Event::access)) observer->access(access);
}

Printed MemoryUnit::print(Warp& warp, const BoundInstruction& step, int lane) {
  const Peek peek = [&](std::uint64_t address, int bytes) {
    const Words& zeros = warp.registers[zero_slot];
    peeked_ = 0;
    access_generic({warp, step, Space::generic, Operation::load, bytes, zeros, zeros, address},
                   lane_bits[lane]);
    return peeked_;
  };
  const std::uint64_t format = peek(warp.value(step.in[0], lane), 8);
  return device_printf(format, peek(warp.value(step.in[1], lane), 8), peek);
}

}  // namespace warpglass::simulator
