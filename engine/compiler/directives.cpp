#include "compiler/directives.hpp"

#include <algorithm>
#include <cctype>

#include "compiler/tokens.hpp"
#include "model/text.hpp"

namespace warpglass::compiler {
namespace {

bool is_visible(char c) {
  return c > ' ' && c < 127;
}

/// Returns the position after any blanks and whole comments.
std::size_t skip_blanks(std::string_view line, std::size_t at) {
  while (at < line.size()) {
    if (!is_visible(line[at])) {
      ++at;
    } else if (line.substr(at).starts_with("/*") && line.find("*/", at + 2) != std::string_view::npos) {
      at = line.find("*/", at + 2) + 2;
    } else {
      break;
    }
  }
  return at;
}

/// Returns the position just after a `#` that starts at `at`, in either of its spellings.
std::optional<std::size_t> after_hash(std::string_view line, std::size_t at) {
  if (line.substr(at).starts_with('#')) return at + 1;
  if (line.substr(at).starts_with("%:")) return at + 2;
  return std::nullopt;
}

std::string_view word_at(std::string_view line, std::size_t at) {
  const std::string_view rest = line.substr(at);
  return rest.substr(0, std::ranges::find_if_not(rest, is_word_character) - rest.begin());
}

bool reads_a_file(std::string_view directive) {
  return directive == "include" || directive == "include_next" || directive == "import" ||
         directive == "embed";
}

class Rewriter {
 public:
  explicit Rewriter(const std::function<Inclusion(const std::string&)>& decide) : decide_(decide) {}

  /// A directive starts a line, or follows a comment that may have begun lines before.
  void rewrite(std::string& line) {
    for (std::size_t from = 0; from != std::string::npos;) {
      while (from < line.size() && !is_visible(line[from])) ++from;
      if (const auto after = after_hash(line, from)) rewrite_directive(line, *after);
      from = line.find("*/", from);
      if (from != std::string::npos) from += 2;
    }
  }

 private:
  void rewrite_directive(std::string& line, std::size_t after) {
    const auto forbid = [&](const std::string& why) { line.insert(after, "error " + why + ": "); };
    const std::size_t start = skip_blanks(line, after);
    if (line.compare(start, 2, "/*") == 0) return forbid("A directive must be named on its first line");
    const std::string directive(word_at(line, start));
    if (directive == "line" || (!directive.empty() && std::isdigit(directive.front()) != 0)) {
      line.insert(after, "define WARPGLASS_IGNORED_" + std::to_string(std::hash<std::string>()(line)) + " ");
      return;
    }
    if (!reads_a_file(directive)) return;
    const std::size_t open = skip_blanks(line, start + directive.size());
    const bool quoted = open < line.size() && (line[open] == '"' || line[open] == '<');
    const std::size_t close = quoted ? line.find(line[open] == '<' ? '>' : '"', open + 1) : std::string::npos;
    if (directive == "embed") return forbid("Only C++ and CUDA sources and headers can be included");
    if (close == std::string::npos) return forbid("Write the name of the header here, and not a macro");
    const Inclusion inclusion = decide_(line.substr(open + 1, close - open - 1));
    if (inclusion.error) return forbid(*inclusion.error);
    if (inclusion.name) line.replace(open, close + 1 - open, '"' + *inclusion.name + '"');
  }

  const std::function<Inclusion(const std::string&)>& decide_;
};

}  // namespace

std::string rewrite_directives(std::string_view text,
                               const std::function<Inclusion(const std::string&)>& decide) {
  Rewriter rewriter(decide);
  std::string rewritten;
  std::string written;  // lines that backslashes join, as they are written
  std::string joined;   // the same, as the preprocessor sees them
  for (std::string line : split(std::string(text) + "\n", "\n")) {
    // Compilers disagree on a backslash with blanks after it, so the blanks go.
    line.erase(line.find_last_not_of(" \t\f\v") + 1);
    const bool continues = line.ends_with('\\');
    written += line + '\n';
    joined += line.substr(0, line.size() - (continues ? 1 : 0));
    if (continues) continue;
    std::string changed = joined;
    rewriter.rewrite(changed);
    rewritten += changed == joined ? written : changed + std::string(std::ranges::count(written, '\n'), '\n');
    written.clear();
    joined.clear();
  }
  return rewritten;
}

bool has_stray_include(std::string_view preprocessed) {
  return std::ranges::any_of(split(replace_all(preprocessed, "\\\n", ""), "\n"), [](const std::string& line) {
    const auto after = after_hash(line, skip_blanks(line, 0));
    return after && reads_a_file(word_at(line, skip_blanks(line, *after)));
  });
}

}  // namespace warpglass::compiler
