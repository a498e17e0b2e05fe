#pragma once

#include <cstring>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cuda/kernel_file.hpp"
#include "model/launch.hpp"

namespace warpglass {

/// How Hopper's copy engine (TMA) sees a matrix: in boxes that are 128 bytes wide, and swizzled.
struct TensorMap {
  Size size;
  int element_bytes = 0;  ///< 2 or 4
  int box_rows = 0;
};

/// A kernel's argument, in which arrays go by their number since they have no address yet.
struct Argument {
  std::vector<std::byte> bytes;
  std::vector<std::size_t> arrays;           ///< whose pointers go at the start of `bytes`, one after another
  std::optional<TensorMap> tensor_map = {};  ///< if set, the kernel gets this map of its one array

  template <class T>
  static Argument value(const T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    Argument argument{std::vector<std::byte>(sizeof value), {}};
    std::memcpy(argument.bytes.data(), &value, sizeof value);
    return argument;
  }

  static Argument pointer(std::size_t array) { return pointers({array}, 1); }

  static Argument map_of(std::size_t array, const TensorMap& layout) {
    return {std::vector<std::byte>(128), {array}, layout};
  }

  /// A struct with room for `capacity` pointers.
  static Argument pointers(std::vector<std::size_t> arrays, std::size_t capacity) {
    return {std::vector<std::byte>(capacity * sizeof(void*)), std::move(arrays)};
  }
};

/// A launch as plain data, which can be planned and checked with no GPU.
struct KernelCall {
  const KernelFile* file = nullptr;
  std::string name;  ///< with its template arguments
  std::vector<Argument> arguments;
  std::optional<Launch> launch;  ///< absent where the user's block and grid decide
  /// The bytes of `__constant__` variables, by name. One that the file does not declare is passed over.
  std::map<std::string, std::string> constants = {};

  /// Without its template arguments.
  std::string function_name() const { return name.substr(0, name.find('<')); }
};

/// Throws a Refusal if the `__constant__` variable of that name has no room for its array.
void check_constant(const std::string& name, Count variable_bytes, Count array_bytes);

/// The arguments' bytes, with the arrays' addresses put in.
std::vector<std::vector<std::byte>> bind_arguments(const KernelCall& call, std::span<void* const> arrays);

}  // namespace warpglass
