#include "runtime/buffers.hpp"

#include <algorithm>

#include "ptx/addresses.hpp"

namespace warpglass::runtime {

using Access = platform::ZeroPages::Access;

Buffer& Buffers::add(Buffer buffer) {
  mark_changed(buffer);
  return buffers_[buffer.address] = std::move(buffer);
}

Buffer& Buffers::allocate(Buffer::Kind kind, std::size_t wanted, const std::string& name,
                          const Place& place) {
  if (wanted > static_cast<std::size_t>(kind == Buffer::Kind::device ? free_bytes() : capacity_)) {
    throw Failure{cudaErrorMemoryAllocation,
                  clause("It asks for {wanted:bytes}, and the card has {free:bytes} free. Check the size.",
                         {{"wanted", static_cast<double>(wanted)}, {"free", free_bytes()}})};
  }
  Buffer buffer{.kind = kind, .bytes = static_cast<Count>(wanted), .name = name, .made = place};
  if (kind == Buffer::Kind::device) {
    buffer.address = memory_.allocate({.name = name, .bytes = buffer.bytes, .unwritten = true});
    used_ += buffer.bytes;
    return add(std::move(buffer));
  }
  // An index that strays into a margin still names this buffer.
  constexpr Count huge_page = 2 << 20;
  buffer.margin = ceil_div(4 * buffer.bytes + 1, huge_page) * huge_page;
  buffer.pages = platform::ZeroPages(buffer.bytes + 2 * buffer.margin);
  if (buffer.bytes >= huge_page) buffer.pages.expect_dense_use();
  buffer.allow_host(Access::none, -buffer.margin, buffer.bytes + buffer.margin);
  buffer.allow_host(Access::all, 0, buffer.bytes);
  std::byte* start = buffer.pages.as<std::byte>() + buffer.margin;
  buffer.address = reinterpret_cast<std::uint64_t>(start);
  memory_.map(start, buffer.bytes, name, buffer.margin);
  return add(std::move(buffer));
}

void Buffers::register_host(void* start, std::size_t bytes, const std::string& name, const Place& place) {
  memory_.map(start, static_cast<Count>(bytes), name);
  add({Buffer::Kind::registered, reinterpret_cast<std::uint64_t>(start), static_cast<Count>(bytes), name,
       place});
}

void Buffers::release(Buffer& buffer, const Place& place) {
  constexpr std::size_t most_remembered = 1000;
  memory_.free(buffer.address);
  if (buffer.kind == Buffer::Kind::registered) return void(buffers_.erase(std::uint64_t{buffer.address}));
  if (buffer.kind == Buffer::Kind::device) used_ -= buffer.bytes;
  buffer.freed = place;
  mark_changed(buffer);
  buffer.pages.clear();
  buffer.allow_host(Access::none, 0, buffer.bytes);

  freed_.push_back(buffer.address);
  if (freed_.size() <= most_remembered) return;
  if (const auto oldest = buffers_.find(freed_.front()); oldest != buffers_.end() && oldest->second.freed)
    buffers_.erase(oldest);
  freed_.pop_front();
}

Buffer* Buffers::find(std::uint64_t address) {
  // A module's variables come into being when a kernel first needs them.
  if (const simulator::Allocation* allocation = memory_.find(address)) {
    const auto known = buffers_.find(allocation->address());
    if (known != buffers_.end() && !known->second.freed) return &known->second;
    return &add({Buffer::Kind::variable, allocation->address(), allocation->buffer().bytes,
                 allocation->buffer().name});
  }
  const auto holds = [address](const Buffer& buffer) {
    if (!buffer.is_on_host()) return address >> ptx::region_bits == buffer.address >> ptx::region_bits;
    return address - buffer.address + buffer.margin <
           static_cast<std::uint64_t>(buffer.bytes + 2 * buffer.margin);
  };
  const auto after = buffers_.upper_bound(address);
  if (after != buffers_.begin() && holds(std::prev(after)->second)) return &std::prev(after)->second;
  return after != buffers_.end() && holds(after->second) ? &after->second : nullptr;
}

Buffer* Buffers::find_live(const void* pointer) {
  Buffer* buffer = find(pointer);
  if (buffer == nullptr || !buffer->freed) return buffer;
  throw Failure{cudaErrorInvalidValue, freed_words(*buffer), "use-after-free", {*buffer->freed}};
}

std::vector<Buffer*> Buffers::all_live() {
  std::vector<Buffer*> live;
  for (const simulator::Allocation* allocation : memory_.allocations())
    live.push_back(find(allocation->address()));
  return live;
}

Message freed_words(const Buffer& buffer) {
  return say("use-after-free",
             "{buffer} was freed on line {freed:plain}. Free a buffer only once, after its last use.",
             {{"buffer", buffer.name}, {"freed", buffer.freed.value().line}});
}

}  // namespace warpglass::runtime
