#include "compiler/declarations.hpp"

#include <algorithm>

#include "compiler/tokens.hpp"
#include "model/text.hpp"

namespace warpglass::compiler {
namespace {

/// A directive, or what ends with a `;` or a `}` outside all brackets.
struct Declaration {
  std::string text;
  std::vector<std::string> tokens;  ///< without the spaces

  bool has(std::string_view token) const { return std::ranges::count(tokens, token) > 0; }
  bool is_directive() const { return !tokens.empty() && tokens[0] == "#"; }

  /// What stands before the first `(`, `{`, `[`, `=` or `;` that is not an attribute's or a template's.
  std::string name() const {
    if (is_directive()) return tokens.size() > 2 && tokens[1] == "define" ? tokens[2] : "";
    int depth = 0;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
      const std::string& token = tokens[i];
      const bool ends_name = token.size() == 1 && std::string_view("({[=;").find(token) != std::string::npos;
      if (depth == 0 && ends_name && !tokens[i - 1].starts_with("__")) return tokens[i - 1];
      if (token == "(" || token == "<") ++depth;
      if (token == ")" || token == ">") --depth;
    }
    return {};
  }
};

std::vector<Declaration> declarations_of(std::string_view source) {
  std::vector<Declaration> all(1);
  for (int depth = 0; !source.empty();) {
    std::string token(source.substr(0, token_length(source)));
    source.remove_prefix(token.size());
    if (token.starts_with("//") || token.starts_with("/*")) token = " ";
    Declaration& open = all.back();
    if (token == ";" && open.tokens.empty() && all.size() > 1) {
      all[all.size() - 2].text += token;  // it ends a struct
      continue;
    }
    const bool ends_directive = open.is_directive() && token == "\n" && !open.text.ends_with('\\');
    open.text += token;
    if (!trim(token).empty()) open.tokens.push_back(token);
    if (!open.is_directive() && (token == "(" || token == "{")) ++depth;
    if (!open.is_directive() && (token == ")" || token == "}")) --depth;
    if (ends_directive || (!open.is_directive() && depth == 0 && (token == ";" || token == "}")))
      all.emplace_back();
  }
  return all;
}

}  // namespace

std::vector<std::string> kernel_names(std::string_view source) {
  std::vector<std::string> names;
  for (const Declaration& each : declarations_of(source)) {
    if (each.has("__global__")) names.push_back(each.name());
  }
  return names;
}

std::string declarations_for(std::string_view source, const std::set<std::string>& kernels) {
  const std::vector<Declaration> all = declarations_of(source);
  std::set<std::string> needed = kernels;
  std::string text;
  // Backwards, since a declaration stands above its uses.
  for (auto each = all.rbegin(); each != all.rend(); ++each) {
    const bool is_system_header = each->is_directive() && each->has("include") && each->has("<");
    if (!is_system_header && !(each->has("__global__") ? kernels : needed).contains(each->name())) continue;
    needed.insert(each->tokens.begin(), each->tokens.end());
    text.insert(0, std::string(trim(each->text)) + "\n\n");
  }
  return text;
}

}  // namespace warpglass::compiler
