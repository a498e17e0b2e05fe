#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>

namespace warpglass {

/// Every size, index and byte count. Signed, so that a difference means what it says.
using Count = std::int64_t;

/// Exact for every Count. A float quotient is one block short at 16,777,217 elements.
constexpr Count ceil_div(Count items, Count per_part) {
  return items / per_part + (items % per_part != 0 ? 1 : 0);
}

/// The size of a problem. A vector has height 1.
struct Size {
  Count width = 1;
  Count height = 1;

  constexpr Count elements() const { return width * height; }
  auto operator<=>(const Size&) const = default;
};

/// The shape of a block or a grid.
struct Dim3 {
  Count x = 1;
  Count y = 1;
  Count z = 1;

  constexpr Count product() const { return x * y * z; }
  auto operator<=>(const Dim3&) const = default;
};

/// A parameter's value. A choice is a string, and so is the grid `auto`.
using Value = std::variant<Count, double, std::string, Size, Dim3>;

/// Values by parameter id.
using Params = std::map<std::string, Value>;

/// The value of a parameter that is known to be there, with that type.
template <class T>
const T& param(const Params& params, const std::string& id) {
  return std::get<T>(params.at(id));
}

/// The spelling that people read: `1,048,576`, `1043x1041`, `pinned`.
std::string format_value(const Value& value);

/// The short spelling for an axis (a form needs spell_value): `16M`, `10000`, `1043x1041`.
std::string format_value_short(const Value& value);

}  // namespace warpglass
