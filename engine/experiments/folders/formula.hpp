#pragma once

#include <map>
#include <string>

#include "model/message.hpp"

namespace warpglass::folders {

/// Where something is written in a manifest.
struct Place {
  std::string file;
  int line = 1;
  std::string key;  ///< such as `arrays.in.length`

  /// Throws a Refusal that gives this place and the cause.
  [[noreturn]] void refuse(const Message& cause) const;

  /// Returns what `action` gives. A Refusal from it is blamed on this place.
  auto blame(const auto& action) const {
    try {
      return action();
    } catch (const Refusal& refusal) {
      refuse(refusal.message());
    }
  }
};

using Names = std::map<std::string, double>;

/// An expression such as `4 * (block_x + 6)`. As in C, `/` drops the remainder.
struct Formula {
  std::string text;
  Place place;

  /// Refuses bad syntax, and a name that is not among these.
  void check(const Names& names) const;
  /// These two refuse a result that is no number or is out of range.
  double value(const Names& names) const;
  Count count(const Names& names, Count least, Count most) const;
};

}  // namespace warpglass::folders
