#include "compiler/source_outline.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "compiler/tokens.hpp"

namespace warpglass::compiler {
namespace {

constexpr int deepest_definition = 6;
constexpr Count largest_constant = Count{1} << 30;

bool is_word(const std::string& token) {
  return !token.empty() && is_word_character(token.front());
}

/// 0 unless it is a whole number, as `1e6` is not.
Count literal_value(const std::string& token) {
  char* end = nullptr;
  const Count value = std::strtoll(token.c_str(), &end, 0);
  return std::string_view(end).find_first_not_of("uUlL") == std::string_view::npos ? value : 0;
}

}  // namespace

SourceOutline::SourceOutline(std::string_view source) {
  for (int line = 1; !source.empty();) {
    const std::string_view token = source.substr(0, token_length(source));
    source.remove_prefix(token.size());
    if (std::isspace(static_cast<unsigned char>(token[0])) == 0 && !token.starts_with("//") &&
        !token.starts_with("/*")) {
      tokens_.emplace_back(token);
      lines_.push_back(line);
    }
    line += static_cast<int>(std::ranges::count(token, '\n'));
  }
}

const std::string& SourceOutline::at(std::size_t index) const {
  static const std::string end = ";";
  return index < tokens_.size() ? tokens_[index] : end;
}

bool SourceOutline::has_host_code() const {
  // Visual Studio's formatter turns `<<<` into `<< <`, which nvcc accepts.
  for (std::size_t i = 1; i < tokens_.size(); ++i) {
    if (at(i) == "<<<" || (at(i) == "<<" && at(i + 1) == "<" && at(i - 1) != "operator")) return true;
  }
  return has_main();
}

bool SourceOutline::has_main() const {
  for (std::size_t i = 0; i < tokens_.size(); ++i) {
    if (at(i) == "main" && at(i + 1) == "(") return true;
  }
  return false;
}

/// Whether the call is a statement by itself, or goes to a variable that is not read before it is set again.
bool SourceOutline::is_result_unused(std::size_t name, std::size_t close) const {
  if (name < 2 || at(close + 1) != ";") return false;
  if (at(name - 1) != "=") return at(name - 1) != "return" && at(name - 1) != ":" && at(name - 2) != "=";
  const std::string& variable = at(name - 2);
  if (!is_word(variable)) return false;
  std::size_t next = close;
  while (next < tokens_.size() && at(next) != variable) ++next;
  // After an `else`, the two settings are alternatives, and a test may follow both.
  const bool is_alternative = std::count(tokens_.begin() + close, tokens_.begin() + next, "else") > 0;
  return next == tokens_.size() || (at(next + 1) == "=" && at(next + 2) != "=" && !is_alternative);
}

std::vector<WrittenCall> SourceOutline::cuda_calls() const {
  std::vector<WrittenCall> calls;
  for (std::size_t i = 0; i < tokens_.size(); ++i) {
    const bool is_cuda =
        at(i).starts_with("cu") && std::ranges::any_of(at(i), [](char c) { return c >= 'A' && c <= 'Z'; });
    if (!is_cuda || at(i + 1) != "(") continue;
    std::size_t close = i + 1;
    for (int depth = 0; close + 1 < tokens_.size(); ++close) {
      if (at(close) == "(") ++depth;
      if (at(close) == ")" && --depth == 0) break;
    }
    std::string subject;
    for (std::size_t j = i + 2; j < close && at(j) != ","; ++j) {
      if (at(j) == "&") subject.clear();
      if (at(j) != "&" && at(j) != "(" && at(j) != ")") subject += at(j);
    }
    if (subject.find('*') != std::string::npos) subject.clear();
    calls.push_back({{{}, lines_[i]}, lines_[close], at(i), subject, is_result_unused(i, close)});
  }
  return calls;
}

std::vector<SourceOutline::Tokens> SourceOutline::list_from(std::size_t start) const {
  std::vector<Tokens> items(1);
  int depth = 0;
  for (std::size_t i = start; at(i) != ";"; ++i) {
    const std::string& token = at(i);
    if (token == "(" || token == "{" || token == "[" || token == "<") ++depth;
    if ((token == ")" || token == "}" || token == "]" || token == ">") && --depth < 0) break;
    if (token == "," && depth == 0) {
      items.emplace_back();
    } else {
      items.back().push_back(token);
    }
  }
  if (items.back().empty()) items.pop_back();
  return items;
}

Declared SourceOutline::declared(Tokens tokens) const {
  Declared found;
  tokens.erase(std::ranges::find(tokens, "="), tokens.end());
  if (const auto open = std::ranges::find(tokens, "["); open != tokens.end()) {
    const auto length = evaluate(Tokens(open + 1, std::find(open, tokens.end(), "]")), 0);
    found.elements = std::ranges::count(tokens, "[") == 1 ? length.value_or(0) : 0;
    tokens.erase(open, tokens.end());
  }
  std::erase_if(tokens, [](const std::string& token) { return token.starts_with("__restrict"); });
  if (!tokens.empty() && is_word(tokens.back())) {
    found.name = tokens.back();
    tokens.pop_back();
  }
  for (const std::string& token : tokens) {
    if (is_word(token) && !found.type.empty() && is_word_character(found.type.back())) found.type += ' ';
    found.type += token;
  }
  return found;
}

std::vector<Declared> SourceOutline::parameters(const std::string& function, int line) const {
  std::vector<Declared> found;
  for (std::size_t i = 0; i < tokens_.size(); ++i) {
    if (lines_[i] < line || lines_[i] > line + 4 || at(i) != function || at(i + 1) != "(") continue;
    for (const Tokens& item : list_from(i + 2)) {
      Declared& one = found.emplace_back(declared(item));
      if (one.type.empty()) std::swap(one.type, one.name);
      if (std::ranges::count(item, "[") > 0) one.type += '*';
    }
    break;
  }
  return found;
}

std::vector<Declared> SourceOutline::members(const std::string& name) const {
  for (std::size_t start = 0; start < tokens_.size(); ++start) {
    if (at(start) != "struct") continue;
    const std::size_t open = at(start + 1) == "{" ? start + 1 : start + 2;
    if (at(open) != "{") continue;
    std::size_t close = open + 1;
    while (close < tokens_.size() && at(close) != "}") ++close;
    if (at(start + 1) != name && at(close + 1) != name) continue;

    std::vector<Declared> found;
    for (std::size_t i = open + 1; i < close; ++i) {
      if (at(i) == "(" || at(i) == "{") return {};
      if (i != open + 1 && at(i - 1) != ";") continue;
      std::string shared_type;  // in `float *x, y`, that is `float`
      for (const Tokens& item : list_from(i)) {
        Declared& one = found.emplace_back(declared(item));
        one.type.insert(0, shared_type);
        shared_type = one.type.substr(0, one.type.find('*'));
      }
    }
    return found;
  }
  return {};
}

std::optional<Count> SourceOutline::evaluate(const Tokens& tokens, int depth) const {
  Count value = 1;
  std::string operation = "*";
  for (const std::string& token : tokens) {
    if (token == "(" || token == ")") continue;
    if (!is_word(token)) {
      if (token != "*" && token != "<<") return {};
      operation = token;
      continue;
    }
    const bool is_number = std::isdigit(static_cast<unsigned char>(token[0])) != 0;
    const Count operand = is_number ? literal_value(token) : look_up(token, depth + 1).value_or(0);
    if (operand < 1 || operand > (operation == "*" ? largest_constant : 30)) return {};
    value = operation == "*" ? value * operand : value << operand;
    if (value > largest_constant) return {};
  }
  return tokens.empty() ? std::nullopt : std::optional(value);
}

std::optional<Count> SourceOutline::look_up(const std::string& name, int depth) const {
  for (std::size_t i = 1; i < tokens_.size() && depth < deepest_definition; ++i) {
    if (at(i) != name) continue;
    if (at(i - 1) == "define") {
      Tokens rest;
      for (std::size_t j = i + 1; j < tokens_.size() && lines_[j] == lines_[i]; ++j) rest.push_back(at(j));
      return evaluate(rest, depth);
    }
    if (!is_word(at(i - 1)) || at(i + 1) != "=") continue;
    const auto items = list_from(i + 2);
    return items.empty() ? std::nullopt : evaluate(items.front(), depth);
  }
  return {};
}

std::optional<Count> SourceOutline::constant(const std::string& name) const {
  return look_up(name, 0);
}

std::vector<std::string> SourceOutline::kernel_templates() const {
  std::vector<std::string> names;
  bool in_template = false;
  bool is_kernel = false;
  for (std::size_t i = 1; i <= tokens_.size(); ++i) {
    const std::string& token = at(i - 1);
    if (token == ";" || token == "{") in_template = is_kernel = false;
    in_template = in_template || token == "template";
    is_kernel = is_kernel || token == "__global__";
    if (!in_template || !is_kernel || at(i) != "(" || token.starts_with("__")) continue;
    if (is_word(token) && std::ranges::count(names, token) == 0) names.push_back(token);
    is_kernel = false;
  }
  return names;
}

}  // namespace warpglass::compiler
