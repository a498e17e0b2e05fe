#pragma once

#include "cuda/gpu.hpp"
#include "cuda/memory.hpp"
#include "model/memory_mode.hpp"

namespace warpglass::cuda {

/// One array in one memory mode, as the host sees it and as a kernel does.
class Buffer {
 public:
  struct Layout {
    Count bytes = 0;
    Count guard_bytes = 0;  ///< on each side; whole pages, so that the array stays aligned
    bool attaches = false;  ///< managed memory that attach() hands from host to stream
  };

  /// For the CPU alone.
  explicit Buffer(Layout layout);
  Buffer(Gpu& gpu, MemoryMode mode, Layout layout);

  std::byte* host() const { return host_.get() + layout_.guard_bytes; }
  std::byte* device() const { return device_base_ + layout_.guard_bytes; }

  /// Registers the memory if its mode calls for that. Call it once, with the pages touched.
  void register_pages();

  /// Queues the mode's own step towards the GPU, or back: a copy, a prefetch, or nothing.
  void upload(StreamId stream) const;
  void download(StreamId stream) const;

  /// Queues the setting of every byte of the device copy, guards included, if there is one.
  void fill_device(int byte, StreamId stream) const;

  /// Queues a copy of part of the array, between the host and the device copy.
  void copy_part(Side to, Count offset, Count bytes, StreamId stream) const;

  /// Queues the copy that resident memory leaves out of its times.
  void copy_resident(Side to, StreamId stream) const;

  /// Queues a copy of the device copy's guards over the host's.
  void fetch_guards(StreamId stream) const;

  /// Queues the move of managed pages to the host, so that the next sample migrates them again.
  void send_home(StreamId stream) const;

  /// Queues the handing of managed memory to the host, or to this stream.
  void attach(Side to, StreamId stream) const;

  /// Reads a byte of every page, which is how managed results come back.
  void touch_pages() const;

 private:
  Count whole_bytes() const { return layout_.bytes + 2 * layout_.guard_bytes; }
  void transfer(Side to, StreamId stream) const;
  void copy(Side to, StreamId stream) const;

  Gpu* gpu_ = nullptr;
  MemoryMode mode_ = MemoryMode::pageable;
  Layout layout_;
  Allocation host_;
  Allocation registration_;
  Allocation device_copy_;
  std::byte* device_base_ = nullptr;
};

}  // namespace warpglass::cuda
