#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/program_settings.hpp"
#include "model/value.hpp"

namespace warpglass::compiler {

/// A parameter, or a member of a struct.
struct Declared {
  std::string type;  ///< `const float*`
  std::string name;
  Count elements = 1;  ///< of a member that is an array
};

/// Reads C++ as a person in a hurry does, for names and first guesses. It is no parser, and nothing that is
/// traced or timed depends on its being right.
class SourceOutline {
 public:
  explicit SourceOutline(std::string_view source);

  bool has_host_code() const;
  bool has_main() const;

  /// The calls of functions whose names start with `cu` and go on as CUDA's do. Their places have no file.
  std::vector<WrittenCall> cuda_calls() const;

  /// Of the function of that name which is declared on that line, or soon after.
  std::vector<Declared> parameters(const std::string& function, int line) const;

  /// Empty for a struct that is not found, or is not plain.
  std::vector<Declared> members(const std::string& name) const;

  /// The value of a macro or a variable that is set to a constant.
  std::optional<Count> constant(const std::string& name) const;

  /// The names of the `__global__` templates.
  std::vector<std::string> kernel_templates() const;

 private:
  using Tokens = std::vector<std::string>;

  const std::string& at(std::size_t index) const;

  /// What lies between the commas, from `start` to the bracket or the semicolon that ends them.
  std::vector<Tokens> list_from(std::size_t start) const;
  std::optional<Count> evaluate(const Tokens& tokens, int depth) const;
  std::optional<Count> look_up(const std::string& name, int depth) const;
  Declared declared(Tokens tokens) const;
  bool is_result_unused(std::size_t name, std::size_t close) const;

  Tokens tokens_;
  std::vector<int> lines_;  ///< of each token
};

}  // namespace warpglass::compiler
