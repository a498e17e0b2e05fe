#include "runtime/byte_set.hpp"

#include <algorithm>
#include <atomic>
#include <bit>

namespace warpglass::runtime {
namespace {

/// The bits of that word whose bytes lie from `start` up to `end`.
std::uint64_t bits_between(Count index, Count start, Count end) {
  const auto below = [&](Count byte) {
    const Count count = std::clamp<Count>(byte - 64 * index, 0, 64);
    return count == 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
  };
  return below(end) & ~below(start);
}

}  // namespace

ByteSet ByteSet::for_buffer_of(Count bytes) {
  ByteSet empty(bytes, 0);
  empty.bits_ = std::make_shared<platform::ZeroPages>(bytes / 8 + 8);
  return empty;
}

void ByteSet::set_bits(Count start, Count end) const {
  for (Count index = start / 64; 64 * index < end; ++index) {
    const std::atomic_ref word(bits_->as<std::uint64_t>()[index]);
    const std::uint64_t wanted = bits_between(index, start, end);
    if ((word.load(std::memory_order_relaxed) & wanted) != wanted)
      word.fetch_or(wanted, std::memory_order_relaxed);
  }
}

void ByteSet::stretch_over(Count start, Count end) {
  start_ = std::min(start_, start);
  end_ = std::max(end_, end);
}

std::uint64_t ByteSet::word(Count index) const {
  return bits_ != nullptr ? bits_->as<std::uint64_t>()[index] : bits_between(index, start_, end_);
}

bool ByteSet::contains(const ByteSet& other) const {
  if (other.start_ < start_ || other.end_ > end_) return false;
  if (bits_ == nullptr || bits_ == other.bits_) return true;
  for (Count index = other.start_ / 64; 64 * index < other.end_; ++index) {
    if ((other.word(index) & ~word(index)) != 0) return false;
  }
  return true;
}

std::optional<Count> ByteSet::first_in_common(const ByteSet& other) const {
  for (Count index = std::max(start_, other.start_) / 64; 64 * index < std::min(end_, other.end_); ++index) {
    if (const std::uint64_t both = word(index) & other.word(index); both != 0)
      return 64 * index + std::countr_zero(both);
  }
  return std::nullopt;
}

}  // namespace warpglass::runtime
