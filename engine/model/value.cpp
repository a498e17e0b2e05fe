#include "model/value.hpp"

#include <fmt/core.h>

#include "model/units.hpp"

namespace warpglass {
namespace {

std::string abbreviate(Count count) {
  for (const auto& [shift, suffix] : {std::pair{30, 'G'}, std::pair{20, 'M'}, std::pair{10, 'K'}}) {
    if (count > 1024 && count % (Count{1} << shift) == 0) return std::to_string(count >> shift) + suffix;
  }
  return std::to_string(count);
}

std::string spell(const Value& value, std::string (*single)(Count)) {
  if (const auto* count = std::get_if<Count>(&value)) return single(*count);
  if (const auto* real = std::get_if<double>(&value)) return fmt::format("{}", *real);
  if (const auto* size = std::get_if<Size>(&value)) {
    return size->height == 1 ? single(size->width) : fmt::format("{}x{}", size->width, size->height);
  }
  if (const auto* shape = std::get_if<Dim3>(&value)) {
    if (shape->z != 1) return fmt::format("{}x{}x{}", shape->x, shape->y, shape->z);
    if (shape->y != 1) return fmt::format("{}x{}", shape->x, shape->y);
    // No separators: as a grid, 65,536 could also mean 65x536.
    return single == format_count ? std::to_string(shape->x) : single(shape->x);
  }
  return std::get<std::string>(value);
}

}  // namespace

std::string format_value(const Value& value) {
  return spell(value, format_count);
}

std::string format_value_short(const Value& value) {
  return spell(value, abbreviate);
}

}  // namespace warpglass
