#pragma once

#include <optional>

#include <driver_types.h>

#include "model/program_report.hpp"

namespace warpglass::runtime {

/// The call of the API that is being served.
struct Call {
  const char* function;
  Place place;                          ///< the innermost line of the user's that led to it
  bool in_library = false;              ///< Thrust or CUB made it
  std::optional<Message> summary = {};  ///< for the list of calls, if its name is not enough
  int launch = -1;                      ///< as in ProgramCall
  bool is_unchecked = false;            ///< whatever the source says, as a launch with <<< >>> is

  /// Lists it as `cudaMalloc, 4 kB`.
  void mention_bytes(std::size_t bytes) {
    summary = clause("{function}, {bytes:bytes}", {{"function", function}, {"bytes", bytes}});
  }
};

/// Is thrown to make a call fail as it would on a GPU.
struct Failure {
  cudaError_t code;
  Message cause;                ///< with how to mend it
  const char* fault = nullptr;  ///< the kind of finding that it is, even if the program checks the result
  std::vector<Place> related = {};
};

/// Fails with cudaErrorInvalidValue, unless the condition holds.
inline void require(bool holds, const char* otherwise) {
  if (!holds) throw Failure{cudaErrorInvalidValue, term(otherwise)};
}

/// The variable through which a call gives a result.
template <class T>
T& result_at(T* pointer) {
  require(
      pointer != nullptr,
      "It was given a null pointer, where it needs the address of a variable. Write & before the variable.");
  return *pointer;
}

}  // namespace warpglass::runtime
