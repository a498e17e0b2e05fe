#include "ptx/tokens.hpp"

#include <algorithm>
#include <bit>

#include "model/text.hpp"
#include "ptx/numbers.hpp"

namespace warpglass::ptx {
namespace {

bool in_word(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '$' ||
         c == '%' || c == '.';
}

}  // namespace

void Tokens::skip_blanks() {
  while (!rest_.empty()) {
    std::size_t length = 1;
    if (rest_.starts_with("//")) {
      length = std::min(rest_.find('\n'), rest_.size());
    } else if (rest_.starts_with("/*")) {
      length = std::min(rest_.find("*/", 2), rest_.size() - 2) + 2;
    } else if (std::string_view(" \t\r\n").find(rest_[0]) == std::string_view::npos) {
      return;
    }
    line_ += static_cast<int>(std::count(rest_.begin(), rest_.begin() + length, '\n'));
    rest_.remove_prefix(length);
  }
}

void Tokens::advance() {
  skip_blanks();
  std::size_t length = 0;
  if (rest_.starts_with('"')) {
    length = std::min(rest_.find_first_of("\"\n", 1), rest_.size() - 1) + 1;
  } else if (rest_.starts_with(".reg.")) {
    length = 4;  // the toolkit's headers write `.reg.b32` with no space
  } else {
    while (length < rest_.size()) {
      if (rest_.substr(length).starts_with("::")) {
        length += 2;
      } else if (in_word(rest_[length])) {
        ++length;
      } else {
        break;
      }
    }
  }
  token_ = rest_.substr(0, std::max<std::size_t>(length, 1));
  rest_.remove_prefix(token_.size());
}

std::string_view Tokens::take() {
  if (token_.empty()) fail("more");
  const std::string_view taken = token_;
  advance();
  return taken;
}

bool Tokens::accept(std::string_view token) {
  if (token_ != token) return false;
  advance();
  return true;
}

void Tokens::expect(std::string_view token) {
  if (!accept(token)) fail("“" + std::string(token) + "”");
}

void Tokens::skip_line() {
  for (const int line = line_; line_ == line && !token_.empty();) advance();
}

std::string Tokens::name() {
  if (token_.empty() || !in_word(token_[0]) || token_[0] == '.' || at_number()) fail("a name");
  return std::string(take());
}

Operand Tokens::number() {
  const bool minus = accept("-");
  std::string_view text = token_;
  const std::string prefix = lower_case(text.substr(0, 2));
  Operand number;
  bool good = false;
  if (prefix == "0f" || prefix == "0d") {
    number.form = prefix == "0f" ? Operand::Form::f32 : Operand::Form::f64;
    good = read_all(text.substr(2), number.value, 16);
    if (minus) number.value ^= std::uint64_t{1} << (prefix == "0f" ? 31 : 63);
  } else if (text.find('.') != std::string_view::npos) {
    double real = 0;
    good = read_all(text, real);
    number = {.form = Operand::Form::f64, .value = std::bit_cast<std::uint64_t>(minus ? -real : real)};
  } else {
    if (text.ends_with('U')) text.remove_suffix(1);
    const int base = prefix == "0x" ? 16 : prefix == "0b" ? 2 : text.starts_with('0') ? 8 : 10;
    good = read_all(text.substr(base == 16 || base == 2 ? 2 : 0), number.value, base);
    if (minus) number.value = -number.value;
  }
  if (!good) fail("a number");
  advance();
  return number;
}

Count Tokens::count() {
  const Operand found = number();
  if (found.form != Operand::Form::integer || found.value >= 1U << 31) fail("a count below 2^31");
  return static_cast<Count>(found.value);
}

void Tokens::fail(std::string_view expected) const {
  throw Refusal(say("bad-ptx", "Line {ptx_line:plain} of the PTX is damaged: expected {expected} at {found}.",
                    {{"ptx_line", line_},
                     {"expected", expected},
                     {"found", token_.empty() ? "the end" : "“" + printable(excerpt(token_)) + "”"}}));
}

}  // namespace warpglass::ptx
