#pragma once

#include <memory>
#include <optional>

#include "model/value.hpp"
#include "platform/pages.hpp"

namespace warpglass::runtime {

/// Some of a buffer's bytes. Copies share their bits, so a set is finished before it is copied.
class ByteSet {
 public:
  /// All those from `start` up to `end`.
  ByteSet(Count start, Count end) : start_(start), end_(end) {}

  /// An empty set, with a bit for each byte of a buffer.
  static ByteSet for_buffer_of(Count bytes);

  bool has_bits() const { return bits_ != nullptr; }

  /// Several threads may do this at once. The bytes count once stretch_over() has covered them.
  void set_bits(Count start, Count end) const;
  void stretch_over(Count start, Count end);

  Count start() const { return start_; }
  Count end() const { return end_; }
  bool contains(Count byte) const {
    return byte >= start_ && byte < end_ && (word(byte / 64) >> byte % 64 & 1) != 0;
  }
  bool contains(const ByteSet& other) const;
  std::optional<Count> first_in_common(const ByteSet& other) const;

 private:
  /// The bits of 64 bytes.
  std::uint64_t word(Count index) const;

  Count start_;
  Count end_;
  std::shared_ptr<platform::ZeroPages> bits_;
};

}  // namespace warpglass::runtime
