#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <span>

#include "platform/pages.hpp"
#include "ptx/addresses.hpp"
#include "simulator/heap.hpp"

namespace warpglass::simulator {

/// What to allocate.
struct Buffer {
  /// Writes the initial bytes from `offset` on, over zeros. Any thread may call it, and for a page again.
  using Fill = std::function<void(Count offset, std::span<std::byte> page)>;

  std::string name;
  Count bytes = 0;
  Fill fill = {};  ///< empty for zeros
  bool constant = false;
  std::string id = {};      ///< what programs know it by, if not by its name
  Count element_bytes = 0;  ///< if kernels index it by records of several values
  bool unwritten = false;   ///< as memory from cudaMalloc is: a kernel must write it before using it
  Count margin = 0;         ///< of one in the host's memory: an address this far outside it still names it
};

/// A buffer in a device's memory. Its bytes are flat, and a page is filled when it is first touched, so that
/// tracing a few warps of a huge launch costs a few pages.
class Allocation {
 public:
  static constexpr Count page_bytes = 4096;

  /// With `host`, those are its bytes, and they need no filling.
  Allocation(Buffer buffer, std::uint64_t address, std::byte* host = nullptr);

  const Buffer& buffer() const { return buffer_; }
  std::uint64_t address() const { return address_; }
  std::byte* data() const { return data_; }

  /// A flag for each byte, which is 1 once it has been written. Null unless the buffer started unwritten.
  std::uint8_t* written() const { return written_.as<std::uint8_t>(); }

  bool is_filled() const { return filled_pages_.load(std::memory_order_acquire) == pages_; }
  bool is_filled(Count page) const {
    return std::atomic_ref(states_.as<PageState>()[page]).load(std::memory_order_acquire) ==
           PageState::filled;
  }

  /// Threads may race to fill a page. Returns how many are filled if this call filled it, and otherwise 0.
  Count fill(Count page);
  Count resident_bytes() const { return filled_pages_ * page_bytes; }
  void expect_dense_use() const;

  /// The contents at one moment.
  struct Snapshot {
    std::vector<Count> pages;
    std::vector<std::byte> bytes;
    std::vector<std::uint8_t> written;
  };
  Snapshot save() const;
  void restore(const Snapshot& snapshot);

  /// The width of the narrowest store that can reach it in the current launch; 0 if none can.
  int narrowest_store = 0;

 private:
  enum class PageState : std::uint8_t { absent, filling, filled };

  Count bytes_in(Count page) const { return std::min(page_bytes, buffer_.bytes - page * page_bytes); }

  Buffer buffer_;
  std::uint64_t address_;
  Count pages_;
  platform::ZeroPages own_;
  platform::ZeroPages states_;
  platform::ZeroPages written_;
  std::byte* data_;
  alignas(64) std::atomic<Count> filled_pages_ = 0;
};

/// A device's global and constant memory.
class Memory {
 public:
  /// Gives its address, which is aligned to a page. Throws a Refusal for over 256 GiB.
  std::uint64_t allocate(Buffer buffer);

  /// Lets kernels use the host's own bytes, at the host's address.
  void map(void* host, Count bytes, std::string name, Count margin = 0);

  /// Makes a buffer at the address that it had in another device's memory.
  void place(Buffer buffer, std::uint64_t address);

  /// Returns memory with the same contents at the same addresses. Its pages are copied as they are touched,
  /// so this memory must outlive it unchanged.
  Memory copy_on_use() const;

  /// A kernel's malloc() takes from this.
  Heap& heap() { return heap_; }

  /// Takes the address that allocate() gave, or that map() was given.
  void free(std::uint64_t address);

  /// The allocation that an address belongs to. It may lie far outside one from allocate(), which is how a
  /// stray index names its own buffer. Null for a wild pointer.
  Allocation* find(std::uint64_t address) const;

  std::vector<Allocation*> allocations() const;

  /// Makes a page ready for use. Throws a Refusal once the pages that are in use outgrow this computer.
  void fill(Allocation& allocation, Count page) const;

  /// The host's copies, of bytes that lie inside one allocation. Both throw a Refusal for any others.
  std::string read(std::uint64_t address, Count bytes) const;
  void write(std::uint64_t address, std::string_view bytes) const;

  /// Makes such bytes ready to be used in place, and returns their allocation.
  Allocation& filled_range(std::uint64_t address, Count bytes) const;

  Count resident_bytes() const;

 private:
  std::vector<std::unique_ptr<Allocation>> allocated_;  ///< null once freed
  std::map<std::uint64_t, std::unique_ptr<Allocation>> mapped_;
  Heap heap_;
};

}  // namespace warpglass::simulator
