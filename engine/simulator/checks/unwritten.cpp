#include "simulator/checks/unwritten.hpp"

#include <algorithm>
#include <cstring>

#include "simulator/memory.hpp"

namespace warpglass::simulator {
namespace {

/// Calls `visit` with an unsigned integer that holds as many of a lane's flags as one can.
void with_word_for(int width, const auto& visit) {
  if (width == 4) return visit(std::uint32_t{0x01010101});
  if (width > 4) return visit(std::uint64_t{0x0101010101010101});
  width == 2 ? visit(std::uint16_t{0x0101}) : visit(std::uint8_t{1});
}

bool are_all_written(const Touch& touch, const std::uint8_t* written) {
  bool all = true;
  with_word_for(touch.width, [&]<class Word>(Word ones) {
    Word common = ones;
    for (int part = 0; part < touch.width; part += sizeof(Word)) {
      for (const std::uint32_t offset : touch.offsets) {
        Word flags;
        std::memcpy(&flags, written + touch.origin + part + offset, sizeof flags);
        common &= flags;
      }
    }
    all = common == ones;
  });
  return all;
}

void set_written(const Touch& touch, std::uint8_t* written) {
  if (touch.is_contiguous)
    return void(
        std::memset(written + touch.origin + touch.lowest, 1, touch.highest - touch.lowest + touch.width));
  with_word_for(touch.width, [&]<class Word>(Word ones) {
    for (int part = 0; part < touch.width; part += sizeof(Word)) {
      for (const std::uint32_t offset : touch.offsets)
        std::memcpy(written + touch.origin + part + offset, &ones, sizeof ones);
    }
  });
}

}  // namespace

UnwrittenCheck::UnwrittenCheck(const LaunchContext& context, Findings& findings, Marks& marks)
    : findings_(findings),
      marks_(marks),
      shared_(context.shared_bytes()),
      local_(context.program().local_bytes * warps_in(context.launch.block) * warp_size) {}

void UnwrittenCheck::block(Count, Count, std::span<Warp>) {
  std::ranges::fill(shared_, 0);
  std::ranges::fill(local_, 0);
  shared_prefix_ = 0;
  copies_.clear();
}

void UnwrittenCheck::barrier(const Barrier&) {
  if (shared_prefix_ == std::ssize(shared_)) return;
  const void* gap = std::memchr(&shared_[shared_prefix_], 0, shared_.size() - shared_prefix_);
  shared_prefix_ =
      gap != nullptr ? static_cast<const std::uint8_t*>(gap) - shared_.data() : std::ssize(shared_);
}

void UnwrittenCheck::touch(const Touch& touch) {
  std::uint8_t* written = touch.allocation != nullptr
                              ? touch.allocation->written()
                              : (touch.space == Space::shared ? shared_ : local_).data();
  const bool all_known = written == nullptr || (touch.space == Space::shared &&
                                                touch.origin + touch.highest + touch.width <= shared_prefix_);
  if (!all_known) {
    const Instruction& instruction = *touch.step.instruction;
    // An exchange is a store, unless its result is used.
    const bool reads = touch.operation != Operation::store &&
                       (instruction.combine != Op::exchange || instruction.certain != 0);
    if (reads && !are_all_written(touch, written)) mark_unwritten(touch, written);
    if (touch.operation != Operation::load) set_written(touch, written);
  }
  if (touch.warp.watched && touch.operation == Operation::store)
    for_each_lane(touch.lanes, [&](int lane) { store_marked(touch, written, lane); });
}

[[gnu::noinline]] void UnwrittenCheck::mark_unwritten(const Touch& touch, const std::uint8_t* written) {
  for_each_lane(touch.lanes, [&](int lane) {
    const Count start = touch.byte(lane);
    unsigned bytes = 0;
    for (int i = 0; i < touch.width; ++i) bytes |= unsigned{written[start + i] == 0} << i;
    if (bytes == 0) return;
    const Count first = start + std::countr_zero(bytes);
    Suspicion why{Suspicion::Cause::unwritten,
                  findings_.toucher(touch.warp, touch.step, lane, touch.operation),
                  {touch.space, touch.allocation, first}};
    // Padding follows a member in the same 8 bytes. Those of global memory may be another block's to write.
    why.beside_written_bytes = first % 8 != 0 && (touch.allocation != nullptr || written[first / 8 * 8] != 0);
    if (const auto copy = copies_.find({touch.space, first}); copy != copies_.end()) why = copy->second;
    marks_.mark_loaded(touch, lane, bytes, why);
  });
}

/// Copying a struct copies its padding, and filling a tile may copy more than is used. So within a block a
/// plain copy of an unwritten value stays unwritten, and in global memory it is forgiven as a part of a
/// record.
[[gnu::noinline]] void UnwrittenCheck::store_marked(const Touch& touch, std::uint8_t* written, int lane) {
  const Instruction& store = *touch.step.instruction;
  std::array<const Mark*, 4> marks{};
  bool has_good_bits = false;
  for (int element = 0; element < store.elements; ++element) {
    marks[element] = marks_.mark_on_stored(touch, lane, element);
    has_good_bits =
        has_good_bits || marks[element] == nullptr || (~marks[element]->bits & store.type.mask()) != 0;
  }
  for (int element = 0; element < store.elements; ++element) {
    const Mark* mark = marks[element];
    if (mark == nullptr) continue;
    const Suspicion why = Marks::placed(*mark, touch.warp, store, lane);
    const bool is_plain_copy = mark->is_copy && (why.cause == Suspicion::Cause::unwritten ||
                                                 why.cause == Suspicion::Cause::undefined);
    if (is_plain_copy && touch.allocation == nullptr) {
      for (int byte = 0; byte < store.type.bytes(); ++byte) {
        if ((mark->bits >> 8 * byte & 0xFF) == 0) continue;
        const Count at = touch.byte(lane) + element * store.type.bytes() + byte;
        written[at] = 0;
        copies_[{touch.space, at}] = why;
        if (touch.space == Space::shared) shared_prefix_ = std::min(shared_prefix_, at);
      }
    } else if (!is_plain_copy ||
               !(has_good_bits || (store.stores_part_of_record && why.beside_written_bytes))) {
      findings_.report(why);
    }
  }
}

}  // namespace warpglass::simulator
