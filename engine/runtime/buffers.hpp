#pragma once

#include <deque>
#include <map>

#include "platform/pages.hpp"
#include "runtime/call.hpp"
#include "simulator/memory.hpp"

namespace warpglass::runtime {

/// A piece of memory that CUDA knows of. It is remembered for a while after it is freed.
struct Buffer {
  enum class Kind { device, managed, pinned, registered, variable };

  Kind kind = Kind::device;
  std::uint64_t address = 0;
  Count bytes = 0;
  std::string name;
  Place made = {};
  std::optional<Place> freed = {};
  Count version = 0;  ///< no two contents of any buffers have the same, but for what the host writes itself

  platform::ZeroPages pages = {};  ///< of managed and pinned memory, which lies between two margins
  Count margin = 0;

  bool is_on_host() const {
    return kind == Kind::managed || kind == Kind::pinned || kind == Kind::registered;
  }

  /// Lets the host's code do only that with these bytes, and with the rest of their pages. It has no effect
  /// on registered memory, whose pages may hold other things.
  void allow_host(platform::ZeroPages::Access access, Count start, Count end) const {
    if (margin > 0) pages.allow(access, margin + start, margin + end);
  }
};

class Buffers {
 public:
  Buffers(simulator::Memory& memory, Count capacity) : memory_(memory), capacity_(capacity) {}

  /// Throws a Failure if the card has no room.
  Buffer& allocate(Buffer::Kind kind, std::size_t bytes, const std::string& name, const Place& place);
  void register_host(void* start, std::size_t bytes, const std::string& name, const Place& place);
  void release(Buffer& buffer, const Place& place);

  /// The buffer that a pointer comes from, though it may have strayed outside, or the buffer may be freed.
  /// Null for the host's ordinary memory.
  Buffer* find(std::uint64_t address);
  Buffer* find(const void* pointer) { return find(reinterpret_cast<std::uint64_t>(pointer)); }

  /// The same, and throws a Failure if it is freed.
  Buffer* find_live(const void* pointer);

  std::vector<Buffer*> all_live();
  void mark_changed(Buffer& buffer) { buffer.version = ++versions_; }
  Count free_bytes() const { return capacity_ - used_; }

 private:
  Buffer& add(Buffer buffer);

  simulator::Memory& memory_;
  Count capacity_;
  Count used_ = 0;
  Count versions_ = 0;
  std::map<std::uint64_t, Buffer> buffers_;
  std::deque<std::uint64_t> freed_;  ///< oldest first
};

/// `d_a was freed on line 12`
Message freed_words(const Buffer& buffer);

}  // namespace warpglass::runtime
