#include "platform/pages.hpp"

#include <cstdint>
#include <new>
#include <utility>

#include <sys/mman.h>
#include <unistd.h>

namespace warpglass::platform {
namespace {

constexpr std::size_t huge_page_bytes = 2 << 20;

}  // namespace

ZeroPages::ZeroPages(std::size_t bytes) : bytes_(bytes) {
  // Huge pages must be whole and aligned, so there is some spare room, which is cut off again.
  const bool is_large = bytes >= huge_page_bytes / 2;
  if (is_large) bytes_ = (bytes + huge_page_bytes - 1) / huge_page_bytes * huge_page_bytes;
  if (bytes == 0) bytes_ = 1;
  const std::size_t spare = is_large ? huge_page_bytes : 0;
  void* mapped = mmap(nullptr, bytes_ + spare, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();
  const std::size_t before = is_large ? -reinterpret_cast<std::uintptr_t>(mapped) % huge_page_bytes : 0;
  start_ = static_cast<char*>(mapped) + before;
  if (!is_large) return;
  if (before > 0) munmap(mapped, before);
  munmap(as<char>() + bytes_, spare - before);
  madvise(start_, bytes_, MADV_NOHUGEPAGE);
}

ZeroPages::~ZeroPages() {
  if (start_ != nullptr) munmap(start_, bytes_);
}

void ZeroPages::clear() {
  if (start_ != nullptr) madvise(start_, bytes_, MADV_DONTNEED);
}

void ZeroPages::expect_dense_use() const {
  if (bytes_ >= huge_page_bytes) madvise(start_, bytes_, MADV_HUGEPAGE);
}

void ZeroPages::allow(Access access, std::size_t start, std::size_t end) const {
  if (start >= end) return;
  start -= start % static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  const int rights =
      access == Access::all ? PROT_READ | PROT_WRITE : (access == Access::read ? PROT_READ : PROT_NONE);
  mprotect(as<char>() + start, end - start, rights);
}

void ZeroPages::swap(ZeroPages& other) noexcept {
  std::swap(start_, other.start_);
  std::swap(bytes_, other.bytes_);
}

}  // namespace warpglass::platform
