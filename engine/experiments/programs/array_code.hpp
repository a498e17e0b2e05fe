#pragma once

#include <string>

#include "model/memory_mode.hpp"

namespace warpglass {

/// The lines of a saved program that allocate, move and free one array, in one memory mode. A step that the
/// mode does not need is empty.
struct ArrayCode {
  MemoryMode mode;
  std::string type;
  std::string name;
  std::string count;
  std::string owner = {};    ///< `t.`, if the array is a member of `t`
  bool is_attached = false;  ///< as managed memory, it will belong to one stream

  std::string host() const { return owner + name; }
  /// The pointer that a kernel is given.
  std::string device() const { return is_unified(mode) ? host() : owner + "d_" + name; }

  std::string declare() const;
  std::string allocate() const;
  /// With a stream, these two do not wait for the copy.
  std::string upload(const std::string& stream = {}) const;
  std::string download(const std::string& stream = {}) const;
  std::string release() const;

 private:
  std::string in(const std::string& pattern, const std::string& stream = {}) const;
  std::string move(const std::string& copy, const char* to, const std::string& stream) const;
};

}  // namespace warpglass
