#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "platform/debug_info.hpp"

namespace warpglass::runtime {

/// The pieces of memory that the program has from malloc or new. Any thread may use it at any time.
class HostHeap {
 public:
  /// Returns `start`.
  void* add(void* start, std::size_t bytes) {
    const auto address = reinterpret_cast<std::uintptr_t>(start);
    const std::scoped_lock lock(mutex_);
    // A library may have freed some of the program's pieces, unseen.
    auto first = pieces_.lower_bound(address);
    if (first != pieces_.begin() && std::prev(first)->first + std::prev(first)->second > address) --first;
    if (start != nullptr)
      pieces_.insert_or_assign(pieces_.erase(first, pieces_.lower_bound(address + bytes)), address, bytes);
    return start;
  }

  void remove(void* start) {
    const std::scoped_lock lock(mutex_);
    pieces_.erase(reinterpret_cast<std::uintptr_t>(start));
  }

  std::optional<platform::DebugInfo::Variable> piece_at(std::uintptr_t address) {
    const std::scoped_lock lock(mutex_);
    auto after = pieces_.upper_bound(address);
    if (after == pieces_.begin() || address - (--after)->first >= after->second) return std::nullopt;
    return platform::DebugInfo::Variable{after->first, after->second};
  }

 private:
  std::mutex mutex_;
  std::map<std::uintptr_t, std::size_t> pieces_;
};

}  // namespace warpglass::runtime
