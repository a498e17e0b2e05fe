#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <string>

#include "measure/vectorize.hpp"
#include "model/value.hpp"

namespace warpglass {

/// The host keeps a bf16 as its 16 bits, and only as an input.
enum class Element { f32, f64, u32, u8, i32, bf16 };
/// Those that a folder's arrays may have.
inline constexpr std::array element_names{"f32", "f64", "u32", "u8", "i32"};

template <class T>
constexpr Element element_of() {
  if (std::is_floating_point_v<T>) return sizeof(T) == 4 ? Element::f32 : Element::f64;
  if (sizeof(T) < 4) return sizeof(T) == 1 ? Element::u8 : Element::bf16;
  return std::numeric_limits<T>::is_signed ? Element::i32 : Element::u32;
}

/// Gives `visit(T{})`, for the element's own type T.
auto with_type(Element element, const auto& visit) {
  if (element == Element::f32) return visit(float{});
  if (element == Element::f64) return visit(double{});
  if (element == Element::bf16) return visit(std::uint16_t{});
  if (element == Element::i32) return visit(std::int32_t{});
  return element == Element::u32 ? visit(std::uint32_t{}) : visit(std::uint8_t{});
}

/// A right answer. A double holds every value of every Element.
struct Expected {
  double value = 0;
  double tolerance = 0;
};

/// One of an experiment's arrays: what it holds before the work, and what it must hold after.
struct Array {
  std::string name;
  Element element = Element::f32;
  Count count = 0;
  std::function<void(Count first, Count count, void* to)> fill;     ///< empty for an output only
  std::function<void(Count first, std::span<Expected> to)> expect;  ///< empty for an input only
  Count record_bytes = 0;  ///< if kernels index it by records of several values

  Count element_bytes() const {
    return with_type(element, [](auto value) { return Count{sizeof value}; });
  }
  Count bytes() const { return count * element_bytes(); }
  bool is_input() const { return static_cast<bool>(fill); }
  bool is_output() const { return static_cast<bool>(expect); }
};

/// An array whose element i starts as `value(i)`.
template <class T>
Array input(std::string name, Count count, auto value) {
  const auto fill = [value](Count first, Count length, void* to) {
    vectorized([&] {
      // NOLINTNEXTLINE(performance-unnecessary-copy-initialization)
      const auto local = value;  // a copy, which the stores below cannot alias
      for (Count i = 0; i < length; ++i) static_cast<T*>(to)[i] = local(first + i);
    });
  };
  return {std::move(name), element_of<T>(), count, fill, {}};
}

/// The same array, whose element i must end as `expected(i)`.
Array expecting(Array array, auto expected) {
  array.expect = [expected](Count first, std::span<Expected> to) {
    vectorized([&] {
      // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): as above
      const auto local = expected;
      for (Count i = 0; i < std::ssize(to); ++i) to[i] = local(first + i);
    });
  };
  return array;
}

/// An array that starts as poison, and whose element i must end as `expected(i)`.
template <class T>
Array output(std::string name, Count count, auto expected) {
  return expecting({std::move(name), element_of<T>(), count, {}, {}}, std::move(expected));
}

}  // namespace warpglass
