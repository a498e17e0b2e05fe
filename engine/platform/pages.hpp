#pragma once

#include <cstddef>

namespace warpglass::platform {

/// A range of zeros that takes up memory only where it is touched, so it may be far larger than the
/// computer's.
class ZeroPages {
 public:
  ZeroPages() = default;

  /// Throws std::bad_alloc.
  explicit ZeroPages(std::size_t bytes);
  ZeroPages(ZeroPages&& other) noexcept { swap(other); }
  ZeroPages& operator=(ZeroPages other) noexcept {
    swap(other);
    return *this;
  }
  ~ZeroPages();

  template <class T>
  T* as() const {
    return static_cast<T*>(start_);
  }

  /// Makes all of it zero again, and gives its memory back.
  void clear();

  /// Says that most of it will be touched. Memory then comes 2 MiB at a time, which is much faster.
  void expect_dense_use() const;

  enum class Access { none, read, all };

  /// Allows only that on the pages that hold the bytes from `start` up to `end`. Any other use is a signal.
  void allow(Access access, std::size_t start, std::size_t end) const;

 private:
  void swap(ZeroPages& other) noexcept;

  void* start_ = nullptr;
  std::size_t bytes_ = 0;
};

}  // namespace warpglass::platform
