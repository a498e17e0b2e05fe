#include "cuda/buffer.hpp"

namespace warpglass::cuda {

Buffer::Buffer(Layout layout) : layout_(layout), host_(allocate_pageable(whole_bytes())) {}

Buffer::Buffer(Gpu& gpu, MemoryMode mode, Layout layout) : gpu_(&gpu), mode_(mode), layout_(layout) {
  Api& api = gpu.api();
  if (is_unified(mode)) {
    host_ = allocate(api, layout.attaches ? Memory::managed_on_host : Memory::managed, whole_bytes());
    device_base_ = host_.get();
  } else if (mode == MemoryMode::mapped) {
    host_ = allocate(api, Memory::mapped, whole_bytes());
    device_base_ = static_cast<std::byte*>(api.device_pointer(host_.get()));
  } else if (mode == MemoryMode::pinned) {
    host_ = allocate(api, Memory::pinned, whole_bytes());
  } else {
    host_ = allocate_pageable(whole_bytes());
  }
  if (has_device_copy(mode)) {
    device_copy_ = allocate(api, Memory::device, whole_bytes());
    device_base_ = device_copy_.get();
  }
}

void Buffer::register_pages() {
  if (mode_ != MemoryMode::registered) return;
  registration_ = register_host(gpu_->api(), host_.get(), whole_bytes());
  device_base_ = static_cast<std::byte*>(gpu_->api().device_pointer(host_.get()));
}

void Buffer::upload(StreamId stream) const {
  transfer(Side::device, stream);
}

void Buffer::download(StreamId stream) const {
  transfer(Side::host, stream);
}

void Buffer::transfer(Side to, StreamId stream) const {
  if (mode_ == MemoryMode::prefetched) gpu_->api().prefetch(host_.get(), whole_bytes(), to, stream);
  if (mode_ == MemoryMode::pageable || mode_ == MemoryMode::pinned) copy(to, stream);
}

void Buffer::copy(Side to, StreamId stream) const {
  copy_part(to, 0, layout_.bytes, stream);
}

void Buffer::copy_part(Side to, Count offset, Count bytes, StreamId stream) const {
  const bool up = to == Side::device;
  gpu_->api().copy((up ? device() : host()) + offset, (up ? host() : device()) + offset, bytes, stream);
}

void Buffer::fill_device(int byte, StreamId stream) const {
  if (device_copy_) gpu_->api().fill(device_base_, byte, whole_bytes(), stream);
}

void Buffer::copy_resident(Side to, StreamId stream) const {
  if (mode_ == MemoryMode::resident) copy(to, stream);
}

void Buffer::fetch_guards(StreamId stream) const {
  if (!device_copy_) return;
  for (const Count offset : {-layout_.guard_bytes, layout_.bytes}) {
    gpu_->api().copy(host() + offset, device() + offset, layout_.guard_bytes, stream);
  }
}

void Buffer::send_home(StreamId stream) const {
  if (!is_unified(mode_)) return;
  if (gpu_->info().concurrent_managed) {
    gpu_->api().prefetch(host_.get(), whole_bytes(), Side::host, stream);
  } else {
    // There is no prefetch here, and touching managed memory while a kernel runs would crash.
    gpu_->api().synchronize(stream);
    touch_pages();
  }
}

void Buffer::attach(Side to, StreamId stream) const {
  if (is_unified(mode_)) gpu_->api().attach(host_.get(), to, stream);
}

void Buffer::touch_pages() const {
  const volatile std::byte* bytes = host();
  for (Count at = 0; at < layout_.bytes; at += page_bytes) {
    [[maybe_unused]] const std::byte read = bytes[at];
  }
}

}  // namespace warpglass::cuda
