#include "platform/cache.hpp"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace warpglass::platform {
namespace {

constexpr std::size_t line_bytes = 64;

#if defined(__x86_64__)
/// The older instruction waits for each line before the next, and is many times slower.
bool has_clflushopt() {
  unsigned features = 0;
  unsigned unused = 0;
  return __get_cpuid_count(7, 0, &unused, &features, &unused, &unused) != 0 &&
         (features & bit_CLFLUSHOPT) != 0;
}

void evict_line(const std::byte& byte, bool overlapped) {
  if (overlapped) {
    asm volatile("clflushopt %0" : : "m"(byte));
  } else {
    asm volatile("clflush %0" : : "m"(byte));
  }
}
#endif

}  // namespace

void evict_from_caches(std::span<const std::byte> bytes) {
#if defined(__x86_64__)
  static const bool overlapped = has_clflushopt();
  for (std::size_t at = 0; at < bytes.size(); at += line_bytes) evict_line(bytes[at], overlapped);
  asm volatile("mfence" : : : "memory");
#else  // ARM64
  for (std::size_t at = 0; at < bytes.size(); at += line_bytes)
    asm volatile("dc civac, %0" : : "r"(&bytes[at]));
  asm volatile("dsb sy" : : : "memory");
#endif
}

}  // namespace warpglass::platform
