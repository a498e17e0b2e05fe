#include "compiler/diagnostics.hpp"

#include <cstdlib>

#include "model/text.hpp"

namespace warpglass::compiler {

std::vector<Diagnostic> read_diagnostics(std::string_view log, std::string_view file) {
  std::vector<Diagnostic> found;
  for (const std::string& line : split(log, "\n")) {
    // `add.cu(7): error: text`, `add.cu(7): warning #177-D: text` or `ptxas error   : text`. The lines
    // that quote the source are indented.
    const auto where_ends = line.starts_with("ptxas") ? 0 : line.find(": ");
    if (line.starts_with(' ') || where_ends == std::string::npos) continue;
    const auto kind_ends = line.find(": ", where_ends + 1);
    if (kind_ends == std::string::npos) continue;
    const std::string kind = line.substr(where_ends, kind_ends - where_ends);
    const bool is_error = kind.find("error") != std::string::npos || kind.find("fatal") != std::string::npos;
    if (!is_error && kind.find("warning") == std::string::npos) continue;

    const std::string where = line.substr(0, where_ends);
    const auto name = where.rfind(file);
    const bool ours = name != std::string::npos && (name == 0 || where[name - 1] == '/') &&
                      name + file.size() < where.size();
    std::string text(trim(line.substr(kind_ends + 2)));
    if (!ours && !where.empty()) text.insert(0, where + ": ");
    found.push_back({ours ? std::atoi(where.c_str() + name + file.size() + 1) : 0, is_error, term(text)});
  }
  return found;
}

}  // namespace warpglass::compiler
