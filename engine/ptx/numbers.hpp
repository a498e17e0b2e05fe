#pragma once

#include <charconv>
#include <string_view>

#include "model/value.hpp"

namespace warpglass::ptx {

/// False unless the whole text is one number.
template <class T, class... Base>
bool read_all(std::string_view text, T& value, Base... base) {
  const auto result = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  return result.ec == std::errc() && result.ptr == text.data() + text.size();
}

inline Count round_up(Count bytes, Count alignment) {
  return ceil_div(bytes, alignment) * alignment;
}

}  // namespace warpglass::ptx
