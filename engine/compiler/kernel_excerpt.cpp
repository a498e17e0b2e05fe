#include "compiler/kernel_excerpt.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "compiler/tokens.hpp"

namespace warpglass::compiler {
namespace {

/// What lies between two blank lines outside all braces.
struct Paragraph {
  std::string text;
  std::set<std::string> defines;
  std::set<std::string> uses;
  bool is_kept = false;
};

std::vector<Paragraph> paragraphs_of(std::string_view source) {
  std::vector<Paragraph> all(1);
  int depth = 0;
  std::string last;  // the token before this one
  while (!source.empty()) {
    if (depth == 0 && source.starts_with("\n\n")) {
      all.emplace_back();
      source.remove_prefix(2);
      continue;
    }
    const std::string token(source.substr(0, token_length(source)));
    source.remove_prefix(token.size());
    Paragraph& paragraph = all.back();
    paragraph.text += token;
    if (std::isspace(static_cast<unsigned char>(token[0])) != 0 || token.starts_with("//")) continue;
    const bool opens = token == "(" || token == "{";
    const bool is_name = !last.empty() && std::isalpha(static_cast<unsigned char>(last[0])) != 0;
    if (depth == 0 && is_name && (opens || token == "=" || token == "[")) paragraph.defines.insert(last);
    if (opens) ++depth;
    if (token == ")" || token == "}") --depth;
    paragraph.uses.insert(token);
    last = token;
  }
  return all;
}

}  // namespace

std::string kernel_excerpt(std::string_view source, const std::set<std::string>& kernels) {
  std::vector<Paragraph> all = paragraphs_of(source);
  std::set<std::string> needed = kernels;
  // Backwards, since a definition stands above its uses.
  for (auto each = all.rbegin(); each != all.rend(); ++each) {
    const bool instantiates =
        each->text.find("template __global__") != std::string::npos && !each->uses.contains("{");
    const auto& wanted = each->uses.contains("__global__") ? kernels : needed;
    const bool is_wanted =
        std::ranges::any_of(each->defines, [&](const std::string& name) { return wanted.contains(name); });
    // The file's opening comment, and what it tells the preprocessor.
    const bool is_general =
        each->uses.empty() || each->uses.contains("include") || each->uses.contains("undef");
    each->is_kept = !instantiates && (is_wanted || is_general);
    if (each->is_kept) needed.insert(each->uses.begin(), each->uses.end());
  }
  std::string excerpt;
  for (const Paragraph& each : all) {
    if (each.is_kept) excerpt += (excerpt.empty() ? "" : "\n\n") + each.text;
  }
  return excerpt.ends_with('\n') ? excerpt : excerpt + '\n';
}

}  // namespace warpglass::compiler
