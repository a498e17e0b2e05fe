#pragma once

#include "ptx/module.hpp"

namespace warpglass::ptx {

/// Cuts PTX into words (`ld.global.f32`, `%r1`, `0f3F800000`), quoted strings and single marks.
class Tokens {
 public:
  explicit Tokens(std::string_view text) : rest_(text) { advance(); }

  /// Empty at the end.
  std::string_view peek() const { return token_; }
  int line() const { return line_; }
  bool at_number() const { return !token_.empty() && token_[0] >= '0' && token_[0] <= '9'; }

  std::string_view take();
  bool accept(std::string_view token);
  void expect(std::string_view token);
  void skip_line();
  std::string name();
  Operand number();
  /// A whole number that is small enough to be a size or a line.
  Count count();

  [[noreturn]] void fail(std::string_view expected) const;

 private:
  void advance();
  void skip_blanks();

  std::string_view rest_;
  std::string_view token_;
  int line_ = 1;
};

}  // namespace warpglass::ptx
