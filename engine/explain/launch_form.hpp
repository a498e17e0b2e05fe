#pragma once

#include "compiler/cuda_file.hpp"
#include "explain/launch_setup.hpp"
#include "model/launch.hpp"
#include "simulator/finding.hpp"

// What a kernel needs to be told before it can run, with first guesses.
namespace warpglass::explain {

/// A parameter, or a member of a struct that is passed by value.
struct ArgumentField {
  std::size_t parameter = 0;
  bool is_member = false;
  std::string name;  ///< `n`, `a.width`, `argument 2`
  std::string type;  ///< as in C++
  std::string unit;  ///< `f32`: the number's type, or that of the buffer's elements
  bool is_buffer = false;
  Count units_each = 1;  ///< 4 for a buffer of float4
  std::string value;     ///< the number, or how many elements of the C++ type
  std::string contents;  ///< of a buffer: `zero`, `random`, or empty for 0, 1, 2, ...

  Count unit_bytes() const { return std::stoi(unit.substr(1)) / 8; }
  bool operator==(const ArgumentField&) const = default;
};

/// As typed.
struct LaunchForm {
  std::vector<ArgumentField> fields;
  std::string grid;
  std::string block;
  std::string shared_bytes = "0";
  bool is_guess = false;  ///< the user has chosen none of it

  /// A finding as a sentence. It counts a buffer of structs in structs, as the form does.
  Message describe(simulator::Finding finding) const;

  /// Marks what a trace of a guess found as only possible.
  void qualify(std::vector<simulator::Finding>& findings) const;

  /// Throws a Refusal about `grid`, `block` or `shared-bytes`.
  Launch launch() const;

  /// As simulator::parse_arguments takes them. Throws a Refusal about the field whose length is no number.
  std::vector<std::string> arguments() const;

  /// Of each parameter's fields.
  std::vector<std::vector<std::string>> names() const;

  /// Compares only what can be typed.
  bool operator==(const LaunchForm& other) const {
    return fields == other.fields && grid == other.grid && block == other.block &&
           shared_bytes == other.shared_bytes;
  }
};

/// A small launch whose grid covers its buffers.
LaunchForm guess_form(const compiler::CudaFile& opened, const compiler::FileKernel& kernel);

/// The launch that a form describes. `typed` has its arguments, as simulator::parse_arguments takes them, and
/// the form gives the buffers their names. Throws a Refusal for a launch that no GPU takes, and for a kernel
/// that the tracer cannot run.
LaunchSetup setup_of(const compiler::CudaFile& file, const compiler::FileKernel& kernel,
                     const LaunchForm& form, const std::vector<std::string>& typed);

/// `fresh`, if the user left `guessed` alone. Otherwise it has the values of `typed`, for the fields that
/// remain.
LaunchForm carry_over(LaunchForm fresh, const LaunchForm& guessed, const LaunchForm& typed);

}  // namespace warpglass::explain
