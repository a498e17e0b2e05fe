// Loads, stores and atomics.
#include <cstring>

#include "trace/arithmetic.hpp"
#include "trace/cost.hpp"
#include "trace/executor.hpp"

namespace warpglass::trace {
namespace {

static_assert(std::endian::native == std::endian::little, "Values are copied as the GPU lays them out.");

// A constant size lets the compiler make each of these copies one move.
void copy_element(void* to, const void* from, int bytes) {
  if (bytes == 4)
    std::memcpy(to, from, 4);
  else if (bytes == 8)
    std::memcpy(to, from, 8);
  else if (bytes == 2)
    std::memcpy(to, from, 2);
  else
    std::memcpy(to, from, 1);
}

std::uint64_t read_element(const std::byte* from, int bytes) {
  if (bytes == 4) {
    std::uint32_t word = 0;
    std::memcpy(&word, from, 4);
    return word;
  }
  std::uint64_t value = 0;
  copy_element(&value, from, bytes);
  return value;
}

/// Moves one lane's data, and says whether memory changed. A lane with a bad address reads zeros.
bool transfer(const Instruction& instruction, Lanes* registers, int lane, std::byte* data) {
  const Type type = instruction.type;
  bool changed = false;
  for (int i = 0; i < instruction.elements; ++i) {
    const int offset = i * type.bytes();
    const std::uint64_t old = data == nullptr ? 0 : read_element(data + offset, type.bytes());
    if (instruction.op != Op::load && data != nullptr) {
      std::uint64_t value = registers[instruction.in[i]][lane];
      if (instruction.op == Op::atomic)
        value = combine(instruction.combine, type, old, value, registers[instruction.in[1]][lane]);
      changed = changed || (value & type.mask()) != old;
      copy_element(data + offset, &value, type.bytes());
    }
    registers[instruction.out[i]][lane] = type.extend(old);
  }
  return changed;
}

const char* verb(Operation operation) {
  return operation == Operation::load ? "read" : operation == Operation::store ? "write" : "atomic update";
}

}  // namespace

void Executor::access_memory(Warp& warp, const Instruction& instruction, Mask active) {
  access_.at = position(warp, instruction);
  access_.operation = instruction.op == Op::load    ? Operation::load
                      : instruction.op == Op::store ? Operation::store
                                                    : Operation::atomic;
  access_.width = instruction.type.bytes() * instruction.elements;
  Lanes& addresses = access_.addresses;
  const Lanes& base = warp.registers[instruction.base];
  const std::uint64_t significant = instruction.space == Space::shared ? UINT32_MAX : UINT64_MAX;
  for (int lane = 0; lane < warp_size; ++lane)
    addresses[lane] = (base[lane] + instruction.offset) & significant;

  if (instruction.space == Space::parameter) {
    // A kernel's parameters are constants, and a function's lie among the thread's locals.
    const bool of_kernel = addresses[std::countr_zero(active)] >> region_bits != 0;
    return access_space(warp, instruction, of_kernel ? Space::constant : Space::local, active);
  }
  if (instruction.space != Space::generic) return access_space(warp, instruction, instruction.space, active);

  std::array<Mask, 4> by_space{};
  for_each_lane(active, [&](int lane) {
    const std::uint64_t window = addresses[lane] >> region_bits << region_bits;
    const auto* buffer = memory_.locate(addresses[lane]).buffer;
    Space space = buffer != nullptr && buffer->constant ? Space::constant : Space::global;
    if (window == shared_window || window == local_window) {
      space = window == shared_window ? Space::shared : Space::local;
      addresses[lane] -= window;
    }
    by_space[static_cast<int>(space)] |= Mask{1} << lane;
  });
  for (const Space space : {Space::global, Space::shared, Space::local, Space::constant}) {
    if (const Mask lanes = by_space[static_cast<int>(space)]) access_space(warp, instruction, space, lanes);
  }
}

void Executor::access_space(Warp& warp, const Instruction& instruction, Space space, Mask lanes) {
  for_each_lane(lanes, [&](int lane) {
    const int thread = warp.index * warp_size + lane;
    const std::uint64_t address = access_.addresses[lane];
    std::byte* data = resolve(thread, space, address);
    if (data == nullptr) report_bad_address(thread, space, address);
    const bool changed = transfer(instruction, warp.registers.data(), lane, data);
    if (space == Space::shared && data != nullptr) check_hazards(thread, address, !changed);
  });
  if (instruction.space == Space::parameter || !summary_.complete) return;
  access_.space = space;
  access_.active = lanes;
  access_.sectors = access_.useful_bytes = access_.wavefronts = access_.conflicts = 0;
  if (space == Space::global) count_sectors(access_);
  if (space == Space::shared) count_wavefronts(access_);
  sink_.access(access_);
  if (sink_.satisfied()) summary_.complete = false;
}

/// Null for an address that the GPU would not take.
std::byte* Executor::resolve(int thread, Space space, std::uint64_t address) {
  const std::uint64_t width = access_.width;
  if ((address & (width - 1)) != 0) return nullptr;
  const auto fits = [&](std::uint64_t size) { return address < size && width <= size - address; };
  if (space == Space::shared) return fits(shared_.size()) ? &shared_[address] : nullptr;
  if (space == Space::local)
    return fits(program_.local_bytes) ? &local_[thread * program_.local_bytes + address] : nullptr;
  const bool writing = access_.operation != Operation::load;
  const GlobalMemory::Spot spot = memory_.locate(address);
  if (!spot.holds(access_.width) || (writing && spot.buffer->constant)) return nullptr;
  return memory_.at(address, writing);
}

void Executor::report_bad_address(int thread, Space space, std::uint64_t address) {
  const int line = access_.at.line;
  const bool misaligned = address % access_.width != 0;
  const char* kind = misaligned ? "misaligned" : "out-of-bounds";
  if (!is_new(kind, line)) return;
  const char* what = verb(access_.operation);
  std::string name = space == Space::shared ? "shared memory" : "local memory";
  Count size = space == Space::shared ? std::ssize(shared_) : program_.local_bytes;
  Count offset = static_cast<std::int32_t>(address);
  if (space == Space::global || space == Space::constant) {
    const GlobalMemory::Spot spot = memory_.locate(address);
    if (spot.buffer == nullptr || (!misaligned && spot.holds(access_.width))) {
      return report(kind, line, thread,
                    say("bad-pointer", "The {operation} goes through a pointer to no buffer that allows it.",
                        {{"operation", what}}));
    }
    name = spot.buffer->name;
    size = spot.buffer->bytes;
    offset = spot.offset;
  }
  report(
      kind, line, thread,
      say(kind,
          misaligned
              ? "The {width}-byte {operation} at byte {offset} of {buffer} is not aligned to its width."
              : "The {width}-byte {operation} at byte {offset} is outside {buffer}, which has {size} bytes.",
          {{"width", access_.width},
           {"operation", what},
           {"offset", offset},
           {"buffer", name},
           {"size", size}}));
}

void Executor::check_hazards(int thread, std::uint64_t address, bool same_value) {
  const int line = access_.at.line;
  const auto verdict =
      hazards_.touch({0, thread, line, access_.operation}, address, access_.width, same_value);
  if (verdict.unwritten && is_new("uninitialized", line)) {
    report("uninitialized", line, thread,
           say("uninitialized", "Byte {offset} of shared memory is read before any thread has written it.",
               {{"offset", address}}));
  }
  if (verdict.rival.time != 0 && is_new("race", line)) {
    report("race", line, thread,
           say("race",
               "No barrier separates this {operation} of byte {offset} of shared memory from the "
               "{other_operation} by thread {other_thread:plain} on line {other_line:plain}.",
               {{"operation", verb(access_.operation)},
                {"offset", address},
                {"other_operation", verb(verdict.rival.operation)},
                {"other_thread", verdict.rival.thread},
                {"other_line", verdict.rival.line}}));
  }
}

}  // namespace warpglass::trace
