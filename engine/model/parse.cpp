#include "model/parse.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "model/message.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

namespace warpglass {
namespace {

/// Below this, a double holds every whole number.
constexpr double exact_limit = 0x1p53;

/// Lower case, with ASCII for the spaces and signs that word processors put in.
std::string normalize(std::string_view text) {
  std::string plain = plain_spaces(lower_case(text));
  plain = replace_all(replace_all(plain, "×", "x"), "−", "-");
  return std::string(trim(replace_all(plain, "**", "^")));
}

bool all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

/// Whether the separator stands between thousands, as in 1,048,576.
bool groups_thousands(std::string_view text, std::string_view separator) {
  const auto groups = split(text, separator);
  const auto whole = [](const std::string& group) { return group.size() == 3 && all_digits(group); };
  return groups.size() > 1 && all_digits(groups[0]) && groups[0].size() <= 3 && groups[0][0] != '0' &&
         std::all_of(groups.begin() + 1, groups.end(), whole);
}

std::optional<double> read_real(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::optional<double> read_literal(std::string_view typed) {
  std::string text(trim(typed));
  double scale = 1;
  for (const auto& [letter, factor] :
       {std::pair{"k", 0x1p10}, std::pair{"m", 0x1p20}, std::pair{"g", 0x1p30}}) {
    if (text.ends_with(letter) || text.ends_with(std::string(letter) + "i")) {
      text = std::string(trim(text.substr(0, text.rfind(letter))));
      scale = factor;
      break;
    }
  }
  for (const char* separator : {",", " ", "_", "'"}) {
    if (groups_thousands(text, separator)) text = replace_all(text, separator, "");
  }
  const auto number = read_real(text);
  return number ? std::optional(*number * scale) : std::nullopt;
}

std::optional<double> read_expression(std::string_view text) {
  for (const std::string_view sign : {"^", "<<"}) {
    const auto sides = split(text, sign);
    if (sides.size() != 2) continue;
    const auto left = read_literal(sides[0]);
    const auto right = read_literal(sides[1]);
    if (!left || !right) return std::nullopt;
    return sign == "^" ? std::copysign(std::pow(std::abs(*left), *right), *left) : *left * std::exp2(*right);
  }
  return read_literal(text);
}

[[noreturn]] void refuse_ambiguous(std::string_view typed, const std::string& one, const auto& other) {
  throw Refusal(say("ambiguous", "“{typed}” is ambiguous: it could mean {one} or {other}.",
                    {{"typed", excerpt(typed)}, {"one", one}, {"other", other}}));
}

Value parse_shape(const ParameterSpec& parameter, std::string_view text) {
  if (parameter.kind == ParameterKind::grid && normalize(text) == "auto") return "auto";
  auto extents = parse_extents(text, 3);
  extents.resize(3, 1);
  return Dim3{extents[0], extents[1], extents[2]};
}

Value parse_length(const ParameterSpec& parameter, std::string_view text) {
  if (normalize(text).find_first_of("x*") == std::string::npos) return Size{parse_count(text), 1};
  const auto extents = parse_extents(text, 2);
  const Size product{extents.front(), extents.back()};
  check_value({.id = parameter.id, .label = parameter.label, .kind = ParameterKind::area}, product);
  return Size{product.elements(), 1};
}

Value parse_kind(const ParameterSpec& parameter, std::string_view text) {
  switch (parameter.kind) {
    case ParameterKind::length:
      return parse_length(parameter, text);
    case ParameterKind::area: {
      const auto extents = parse_extents(text, 2);
      return Size{extents.front(), extents.back()};
    }
    case ParameterKind::block:
    case ParameterKind::grid:
      return parse_shape(parameter, text);
    case ParameterKind::integer:
      return parse_count(text);
    case ParameterKind::real:
      if (const auto number = read_real(normalize(text))) return *number;
      throw Refusal(
          say("not-a-real", "“{typed}” is not a number such as 2 or -0.5.", {{"typed", excerpt(text)}}));
    case ParameterKind::choice:
      break;
  }
  return match_id(text, parameter.choices, parameter.id).id;
}

void check_range(const ParameterSpec& parameter, const std::vector<double>& extents, const Value& value) {
  const NamedArgument name{"name", parameter.label};
  const NamedArgument given{"value", format_value(value)};
  double product = 1;
  for (const double extent : extents) product *= extent;
  if (std::ranges::min(extents) < std::min<double>(1, parameter.minimum) || product < parameter.minimum) {
    throw Refusal(say("too-small", "{name} must be at least {limit}, not {value}.",
                      {name, {"limit", parameter.minimum}, given})
                      .about(parameter.id));
  }
  if (product > parameter.maximum) {
    throw Refusal(say("too-large", "{name} must come to at most {limit}, not {value}.",
                      {name, {"limit", parameter.maximum}, given})
                      .about(parameter.id));
  }
}

/// The numbers in a value of the right type for this kind; nothing for a value of another type.
std::vector<double> extents_of(ParameterKind kind, const Value& value) {
  using enum ParameterKind;
  const auto* size = std::get_if<Size>(&value);
  if (size != nullptr && (kind == area || (kind == length && size->height == 1))) {
    return {static_cast<double>(size->width), static_cast<double>(size->height)};
  }
  if (const auto* shape = std::get_if<Dim3>(&value); shape != nullptr && (kind == block || kind == grid)) {
    return {static_cast<double>(shape->x), static_cast<double>(shape->y), static_cast<double>(shape->z)};
  }
  if (const auto* count = std::get_if<Count>(&value); count != nullptr && kind == integer) {
    return {static_cast<double>(*count)};
  }
  if (const auto* number = std::get_if<double>(&value); number != nullptr && kind == real) return {*number};
  return {};
}

/// How a request must write a value of this kind.
const char* expected_value(ParameterKind kind) {
  switch (kind) {
    case ParameterKind::length:
      return "a list such as [1024, 1]";
    case ParameterKind::area:
      return "a list of a width and a height";
    case ParameterKind::block:
    case ParameterKind::grid:
      return "a list of x, y and z";
    case ParameterKind::integer:
      return "a whole number";
    case ParameterKind::real:
      return "a number";
    case ParameterKind::choice:
      break;
  }
  return "the name of one of its choices";
}

}  // namespace

Count parse_count(std::string_view text) {
  const std::string plain = normalize(text);
  if (plain.empty()) throw Refusal(say("empty", "Type a number, such as 1000, 16M or 2^20."));
  if (groups_thousands(plain, ".")) {
    const std::string whole = replace_all(plain, ".", "");
    if (split(plain, ".").size() == 2)
      refuse_ambiguous(text, whole, clause("the fraction {number}", {{"number", plain}}));
    return parse_count(whole);
  }
  const NamedArgument typed{"typed", excerpt(trim(text))};
  const auto number = read_expression(plain);
  if (!number) {
    throw Refusal(say("not-a-number", "“{typed}” is not a number such as 1000, 16M or 2^20.", {typed}));
  }
  if (std::abs(*number) >= exact_limit) {
    throw Refusal(say("far-too-large", "“{typed}” is too large: the limit is 2^53.", {typed}));
  }
  if (*number != std::floor(*number)) {
    throw Refusal(say("not-whole", "“{typed}” is not a whole number.", {typed}));
  }
  return static_cast<Count>(*number);
}

Count parse_bytes(std::string_view text) {
  text = trim(text);
  if (text.size() > 1 && (text.ends_with('B') || text.ends_with('b'))) text.remove_suffix(1);
  return parse_count(text);
}

std::vector<Count> parse_extents(std::string_view text, std::size_t most) {
  std::string plain = replace_all(normalize(text), "*", "x");
  const bool bracketed =
      (plain.starts_with('(') && plain.ends_with(')')) || (plain.starts_with('[') && plain.ends_with(']'));
  if (bracketed) plain = plain.substr(1, plain.size() - 2);

  auto parts = split(plain, "x");
  if (parts.size() == 1) {
    const auto listed = split(plain, ",");
    if (bracketed || !groups_thousands(plain, ",")) {
      parts = listed;
    } else if (listed.size() <= most &&
               std::ranges::none_of(listed, [](const std::string& part) { return part[0] == '0'; })) {
      refuse_ambiguous(text, replace_all(plain, ",", "x"), replace_all(plain, ",", ""));
    }
  }
  if (parts.size() > most) {
    throw Refusal(say("too-many-extents", "“{typed}” has {count} extents, and the limit is {limit}.",
                      {{"typed", excerpt(text)}, {"count", parts.size()}, {"limit", most}}));
  }
  std::vector<Count> extents;
  for (const auto& part : parts) {
    if (parts.size() > 1 && trim(part).empty()) {
      throw Refusal(
          say("missing-extent", "“{typed}” lacks a number, as in 32x8.", {{"typed", excerpt(text)}}));
    }
    extents.push_back(parse_count(part));
  }
  return extents;
}

Value parse_value(const ParameterSpec& parameter, std::string_view text) {
  Value value = about_field(parameter.id, [&] { return parse_kind(parameter, text); });
  check_value(parameter, value);
  return value;
}

void check_value(const ParameterSpec& parameter, const Value& value) {
  if (const auto* word = std::get_if<std::string>(&value)) {
    if (parameter.kind == ParameterKind::grid && *word == "auto") return;
    if (parameter.kind == ParameterKind::choice &&
        match_id(*word, parameter.choices, parameter.id).id == *word) {
      return;
    }
  }
  const auto extents = extents_of(parameter.kind, value);
  if (extents.empty()) {
    throw Refusal(say("wrong-type", "{name} must be {expected}, and {value} is not.",
                      {{"name", parameter.label},
                       {"expected", expected_value(parameter.kind)},
                       {"value", excerpt(format_value(value))}})
                      .about(parameter.id));
  }
  check_range(parameter, extents, value);
}

std::string spell_value(const ParameterSpec& parameter, const Value& value) {
  const auto* size = std::get_if<Size>(&value);
  const bool one_row = parameter.kind == ParameterKind::area && size != nullptr && size->height == 1;
  return format_value_short(value) + (one_row ? "x1" : "");
}

}  // namespace warpglass
