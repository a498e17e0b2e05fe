#include "cuda/memory.hpp"

#include <cstdlib>

namespace warpglass::cuda {
namespace {

Count whole_pages(Count bytes) {
  return ceil_div(bytes, page_bytes) * page_bytes;
}

}  // namespace

Allocation allocate_pageable(Count bytes) {
  void* memory = std::aligned_alloc(page_bytes, whole_pages(bytes));
  if (memory == nullptr) {
    throw Error(say("out-of-host-memory", "The host refused {bytes:bytes} of memory.", {{"bytes", bytes}}));
  }
  return {static_cast<std::byte*>(memory), [](std::byte* pointer) { std::free(pointer); }};
}

Allocation allocate(Api& api, Memory kind, Count bytes) {
  return {static_cast<std::byte*>(api.allocate(kind, bytes)),
          [&api, kind](std::byte* pointer) { api.release(kind, pointer); }};
}

Allocation register_host(Api& api, std::byte* pageable, Count bytes) {
  api.register_host(pageable, whole_pages(bytes));
  return {pageable, [&api](std::byte* pointer) { api.unregister_host(pointer); }};
}

}  // namespace warpglass::cuda
