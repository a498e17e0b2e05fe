#include "simulator/memory.hpp"

#include <algorithm>
#include <cstring>
#include <thread>

#include "model/message.hpp"
#include "platform/host.hpp"

namespace warpglass::simulator {
namespace {

constexpr Count most_buffer_bytes = Count{1} << 38;

// A buffer starts in the middle of its region, so that an index which is out of bounds in either direction
// still names it. The buffers are scattered over the regions, so that an index which leaves its own lands in
// an empty one. A factor at the golden ratio gives nearby regions distant numbers. Region 0 is the host's.
constexpr std::uint64_t buffer_regions = 1 << 14;
constexpr std::uint64_t region_to_number = 10'125;
constexpr std::uint64_t number_to_region = 13'125;
static_assert(region_to_number * number_to_region % buffer_regions == 1);

constexpr std::uint64_t buffer_address(std::size_t index) {
  return (2 * ((index + 1) * number_to_region % buffer_regions) + 1) << (ptx::region_bits - 1);
}

/// It may be beyond the last buffer.
constexpr std::uint64_t buffer_index(std::uint64_t address) {
  const std::uint64_t region = address >> ptx::region_bits;
  return region < buffer_regions ? region * region_to_number % buffer_regions - 1 : UINT64_MAX;
}

}  // namespace

Allocation::Allocation(Buffer buffer, std::uint64_t address, std::byte* host)
    : buffer_(std::move(buffer)),
      address_(address),
      pages_(ceil_div(buffer_.bytes, page_bytes)),
      data_(host) {
  if (buffer_.unwritten) written_ = platform::ZeroPages(buffer_.bytes);
  if (host != nullptr) {
    filled_pages_ = pages_;
    return;
  }
  own_ = platform::ZeroPages(buffer_.bytes);
  states_ = platform::ZeroPages(pages_);
  data_ = own_.as<std::byte>();
}

Count Allocation::fill(Count page) {
  const std::atomic_ref state(states_.as<PageState>()[page]);
  if (PageState absent = PageState::absent; !state.compare_exchange_strong(absent, PageState::filling)) {
    while (!is_filled(page)) std::this_thread::yield();
    return 0;
  }
  if (buffer_.fill) buffer_.fill(page * page_bytes, std::span(data_ + page * page_bytes, bytes_in(page)));
  state.store(PageState::filled, std::memory_order_release);
  return ++filled_pages_;
}

void Allocation::expect_dense_use() const {
  own_.expect_dense_use();
  written_.expect_dense_use();
}

Allocation::Snapshot Allocation::save() const {
  Snapshot snapshot;
  snapshot.bytes.reserve(resident_bytes());
  for (Count page = 0; std::ssize(snapshot.pages) < filled_pages_; ++page) {
    if (!is_filled() && !is_filled(page)) continue;
    const Count start = page * page_bytes;
    snapshot.pages.push_back(page);
    snapshot.bytes.insert(snapshot.bytes.end(), data_ + start, data_ + start + bytes_in(page));
    if (written() != nullptr)
      snapshot.written.insert(snapshot.written.end(), written() + start, written() + start + bytes_in(page));
  }
  return snapshot;
}

void Allocation::restore(const Snapshot& snapshot) {
  own_.clear();
  states_.clear();
  written_.clear();
  Count from = 0;
  for (const Count page : snapshot.pages) {
    std::memcpy(data_ + page * page_bytes, &snapshot.bytes[from], bytes_in(page));
    if (written() != nullptr)
      std::memcpy(written() + page * page_bytes, &snapshot.written[from], bytes_in(page));
    if (auto* states = states_.as<PageState>()) states[page] = PageState::filled;
    from += bytes_in(page);
  }
  filled_pages_ = std::ssize(snapshot.pages);
}

std::uint64_t Memory::allocate(Buffer buffer) {
  if (buffer.bytes > most_buffer_bytes) {
    throw Refusal(say("buffer-too-large", "A buffer may have {limit:bytes}, and {name} has more.",
                      {{"limit", most_buffer_bytes}, {"name", buffer.name}}));
  }
  // A freed region is used again as late as can be, so that a dangling pointer leads nowhere.
  if (allocated_.size() + 1 < buffer_regions) allocated_.emplace_back();
  const auto slot = allocated_.back() == nullptr ? allocated_.end() - 1
                                                 : std::find(allocated_.begin(), allocated_.end(), nullptr);
  if (slot == allocated_.end())
    throw Refusal(
        say("too-many-buffers", "A simulated GPU can hold {limit} buffers.", {{"limit", allocated_.size()}}));
  *slot = std::make_unique<Allocation>(std::move(buffer), buffer_address(slot - allocated_.begin()));
  return (*slot)->address();
}

void Memory::map(void* host, Count bytes, std::string name, Count margin) {
  const auto address = reinterpret_cast<std::uint64_t>(host);
  mapped_[address] =
      std::make_unique<Allocation>(Buffer{.name = std::move(name), .bytes = bytes, .margin = margin}, address,
                                   static_cast<std::byte*>(host));
}

void Memory::place(Buffer buffer, std::uint64_t address) {
  const std::uint64_t index = buffer_index(address);
  if (index < buffer_regions && index >= allocated_.size()) allocated_.resize(index + 1);
  (index < buffer_regions ? allocated_[index] : mapped_[address]) =
      std::make_unique<Allocation>(std::move(buffer), address);
}

Memory Memory::copy_on_use() const {
  Memory copy;
  copy.heap_ = heap_;
  copy.allocated_.resize(allocated_.size());
  for (const Allocation* original : allocations()) {
    Buffer buffer = original->buffer();
    buffer.unwritten = false;
    buffer.fill = [original](Count offset, std::span<std::byte> page) {
      if (original->is_filled() || original->is_filled(offset / Allocation::page_bytes)) {
        std::memcpy(page.data(), original->data() + offset, page.size());
      } else if (original->buffer().fill) {
        original->buffer().fill(offset, page);
      }
    };
    copy.place(std::move(buffer), original->address());
  }
  return copy;
}

void Memory::free(std::uint64_t address) {
  if (mapped_.erase(address) == 0 && buffer_index(address) < allocated_.size())
    allocated_[buffer_index(address)].reset();
}

Allocation* Memory::find(std::uint64_t address) const {
  if (const std::uint64_t index = buffer_index(address); index < allocated_.size())
    return allocated_[index].get();
  const auto is_near = [address](const Allocation& allocation) {
    const Buffer& buffer = allocation.buffer();
    return address - allocation.address() + buffer.margin <
           static_cast<std::uint64_t>(buffer.bytes + 2 * buffer.margin);
  };
  const auto after = mapped_.upper_bound(address);
  if (after != mapped_.begin() && is_near(*std::prev(after)->second)) return std::prev(after)->second.get();
  return after != mapped_.end() && is_near(*after->second) ? after->second.get() : nullptr;
}

std::vector<Allocation*> Memory::allocations() const {
  std::vector<Allocation*> all;
  for (const auto& allocation : allocated_) {
    if (allocation != nullptr) all.push_back(allocation.get());
  }
  for (const auto& entry : mapped_) all.push_back(entry.second.get());
  return all;
}

void Memory::fill(Allocation& allocation, Count page) const {
  constexpr Count pages_between_checks = 16 << 10;
  constexpr Count least_left = 1 << 30;
  const Count filled = allocation.fill(page);
  if (filled == 0 || filled % pages_between_checks != 0) return;
  const Count left = platform::available_memory();
  if (left == 0 || left >= least_left) return;
  throw Refusal(
      say("trace-too-large",
          "This launch has touched {bytes:bytes} of its buffers, and this computer is running out of "
          "memory. Trace a smaller one, or fewer blocks.",
          {{"bytes", resident_bytes()}}));
}

Allocation& Memory::filled_range(std::uint64_t address, Count bytes) const {
  Allocation* allocation = find(address);
  const Count offset = allocation != nullptr ? static_cast<Count>(address - allocation->address()) : -1;
  if (offset < 0 || offset + bytes > allocation->buffer().bytes)
    throw Refusal(
        say("copy-outside", "A copy of {bytes} bytes goes outside its buffer.", {{"bytes", bytes}}));
  for (Count page = offset / Allocation::page_bytes;
       page * Allocation::page_bytes < offset + bytes && !allocation->is_filled(); ++page)
    fill(*allocation, page);
  return *allocation;
}

std::string Memory::read(std::uint64_t address, Count bytes) const {
  const Allocation& allocation = filled_range(address, bytes);
  return {reinterpret_cast<const char*>(allocation.data() + (address - allocation.address())),
          static_cast<std::size_t>(bytes)};
}

void Memory::write(std::uint64_t address, std::string_view bytes) const {
  const Allocation& allocation = filled_range(address, std::ssize(bytes));
  const std::uint64_t offset = address - allocation.address();
  bytes.copy(reinterpret_cast<char*>(allocation.data() + offset), bytes.size());
  if (allocation.written() != nullptr) std::memset(allocation.written() + offset, 1, bytes.size());
}

Count Memory::resident_bytes() const {
  Count bytes = 0;
  for (const Allocation* allocation : allocations()) bytes += allocation->resident_bytes();
  return bytes;
}

}  // namespace warpglass::simulator
