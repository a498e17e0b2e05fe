#include "simulator/printing.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>

#include "ptx/module.hpp"

namespace warpglass::simulator {
namespace {

constexpr std::size_t longest_text = 4096;
constexpr int widest_field = 500;

class Printer {
 public:
  Printer(std::uint64_t format, std::uint64_t arguments, const Peek& peek)
      : peek_(peek), next_(arguments), format_(text_at(format)) {}

  Printed print() {
    while (at_ < format_.size() && made_.text.size() < longest_text) {
      const char c = format_[at_++];
      made_.text += c != '%' || accept("%") != 0 ? std::string(1, c) : field();
    }
    return made_;
  }

 private:
  std::string text_at(std::uint64_t address) const {
    std::string text;
    while (text.size() < longest_text) {
      const char c = static_cast<char>(peek_(address + text.size(), 1));
      if (c == 0) break;
      text += c;
    }
    return text;
  }

  /// Takes the format's next character if it is one of these, and gives 0 otherwise.
  char accept(std::string_view choices) {
    return at_ < format_.size() && choices.find(format_[at_]) != std::string_view::npos ? format_[at_++]
                                                                                        : '\0';
  }

  std::uint64_t argument(int bytes) {
    ++made_.arguments;
    next_ = (next_ + bytes - 1) / bytes * bytes + bytes;
    return peek_(next_ - bytes, bytes);
  }

  int number() {
    if (accept("*") != 0) return std::clamp(static_cast<int>(argument(4)), -widest_field, widest_field);
    int value = 0;
    while (const char digit = accept("0123456789")) value = std::min(value * 10 + digit - '0', widest_field);
    return value;
  }

  /// The host's printf gets a pattern rebuilt from checked parts, never the kernel's own text.
  std::string field() {
    const std::size_t start = at_ - 1;
    std::string pattern = "%";
    while (const char flag = accept("-+ #0")) pattern += flag;
    const int width = number();
    const int precision = accept(".") != 0 ? number() : -1;
    int bits = 32;
    while (const char size = accept("hlzjt")) bits = size != 'h' ? 64 : bits == 16 ? 8 : 16;
    const auto host = [&](const std::string& conversion, int digits, auto value) {
      std::array<char, longest_text> text{};
      std::snprintf(text.data(), text.size(), (pattern + "*.*" + conversion).c_str(), width, digits, value);
      return std::string(text.data());
    };
    const auto integer = [&](char kind) {
      return ptx::Type{kind, bits}.extend(argument(bits == 64 ? 8 : 4));
    };
    if (accept("di") != 0) return host("lld", precision, static_cast<long long>(integer('s')));
    if (const char c = accept("ouxX"))
      return host({'l', 'l', c}, precision, static_cast<unsigned long long>(integer('u')));
    if (const char c = accept("aAeEfFgG")) return host({c}, precision, std::bit_cast<double>(argument(8)));
    if (accept("s") != 0) return host("s", precision, text_at(argument(8)).c_str());
    if (accept("c") != 0) return host("s", -1, std::string(1, static_cast<char>(argument(4))).c_str());
    if (accept("p") == 0) return format_.substr(start, at_ - start);
    pattern += '#';
    return host("llx", precision, static_cast<unsigned long long>(argument(8)));
  }

  const Peek& peek_;
  std::uint64_t next_;
  std::string format_;
  std::size_t at_ = 0;
  Printed made_;
};

}  // namespace

Printed device_printf(std::uint64_t format, std::uint64_t arguments, const Peek& peek) {
  return Printer(format, arguments, peek).print();
}

}  // namespace warpglass::simulator
