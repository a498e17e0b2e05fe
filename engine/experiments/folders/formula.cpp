#include "experiments/folders/formula.hpp"

#include <cmath>

#include <muParser.h>

#include "model/names.hpp"
#include "model/text.hpp"

namespace warpglass::folders {
namespace {

constexpr std::size_t longest_formula = 200;

/// muparser works in doubles, which hold every whole number up to this.
constexpr double largest_exact = 0x1p53;

void define_arithmetic(mu::Parser& parser) {
  parser.ClearConst();
  parser.ClearFun();
  parser.EnableBuiltInOprt(false);
  const auto define = [&](const char* sign, int precedence, double (*work)(double, double)) {
    parser.DefineOprt(sign, work, precedence);
  };
  define("+", mu::prADD_SUB, [](double a, double b) { return a + b; });
  define("-", mu::prADD_SUB, [](double a, double b) { return a - b; });
  define("*", mu::prMUL_DIV, [](double a, double b) { return a * b; });
  define("/", mu::prMUL_DIV, [](double a, double b) { return (a - std::fmod(a, b)) / b; });
  define("%", mu::prMUL_DIV, [](double a, double b) { return std::fmod(a, b); });
  parser.DefineFun(
      "ceil_div", +[](double a, double b) { return std::ceil(a / b); });
  parser.DefineFun(
      "min", +[](double a, double b) { return std::min(a, b); });
  parser.DefineFun(
      "max", +[](double a, double b) { return std::max(a, b); });
  parser.DefinePostfixOprt("K", [](double a) { return a * 0x1p10; });
  parser.DefinePostfixOprt("M", [](double a) { return a * 0x1p20; });
}

double evaluate(const std::string& text, Names names) {
  const NamedArgument quoted{"text", excerpt(text)};
  if (text.size() > longest_formula) {
    throw Refusal(
        say("formula-too-long", "An expression may have {limit} characters.", {{"limit", longest_formula}}));
  }
  try {
    mu::Parser parser;
    define_arithmetic(parser);
    for (auto& [name, value] : names) parser.DefineVar(name, &value);
    parser.SetExpr(plain_spaces(text));
    for (const auto& used : mu::varmap_type(parser.GetUsedVar())) {
      if (!names.contains(used.first)) require_name(used.first, keys_of(names));
    }
    const double value = parser.Eval();
    if (parser.GetNumResults() == 1) return value;
  } catch (const mu::ParserError&) {
    // Its own words count positions from zero and speak of tokens, so ours follow.
  }
  throw Refusal(say("bad-formula",
                    "“{text}” is not an expression. Use numbers, names, brackets, + - * / %, min, max and "
                    "ceil_div.",
                    {quoted}));
}

}  // namespace

void Place::refuse(const Message& cause) const {
  throw Refusal(
      say("folder-mistake",
          key.empty() ? "{file}, line {line:plain}: {cause}" : "{file}, line {line:plain}, {key}: {cause}",
          {{"file", file}, {"line", line}, {"key", excerpt(key)}, {"cause", cause}})
          .about(cause.field == "block" || cause.field == "grid" ? cause.field : ""));
}

void Formula::check(const Names& names) const {
  place.blame([&] { return evaluate(text, names); });
}

double Formula::value(const Names& names) const {
  const double result = place.blame([&] { return evaluate(text, names); });
  if (std::abs(result) <= largest_exact) return result;
  place.refuse(say("formula-overflow", "With these settings, “{text}” divides by zero or is too large.",
                   {{"text", excerpt(text)}}));
}

Count Formula::count(const Names& names, Count least, Count most) const {
  const double result = value(names);
  const auto whole = static_cast<Count>(result);
  if (result == std::floor(result) && whole >= least && whole <= most) return whole;
  place.refuse(
      say("formula-range",
          "With these settings, “{text}” is {value}. It must be a whole number from {least} to {most}.",
          {{"text", excerpt(text)},
           {"value", result == std::floor(result) ? format_value(whole) : format_value(result)},
           {"least", least},
           {"most", most}}));
}

}  // namespace warpglass::folders
