#include "experiments/programs/host_code.hpp"

#include <algorithm>

namespace warpglass {
namespace {

constexpr std::size_t most_columns = 88;

/// Breaks after a comma, or before the body of a loop.
void add_line(std::string& text, std::string_view line, std::size_t indent) {
  if (line.starts_with("for (") && line.ends_with(';') && indent + line.size() > most_columns) {
    const std::size_t body = line.find(") ", line.find("++")) + 2;
    text += std::string(indent, ' ').append(line.substr(0, body)) + "{\n";
    text += std::string(indent + 2, ' ').append(line.substr(body)) + '\n' + std::string(indent, ' ') + "}\n";
    return;
  }
  for (std::size_t lead = indent; !line.empty(); lead = indent + 4) {
    const bool fits = lead + line.size() <= most_columns || line.starts_with("//");
    const std::size_t comma = fits ? std::string_view::npos : line.rfind(", ", most_columns - lead - 1);
    text.append(lead, ' ').append(line.substr(0, comma == std::string_view::npos ? comma : comma + 1));
    line = comma == std::string_view::npos ? std::string_view() : line.substr(comma + 2);
    if (!line.empty()) text += '\n';
  }
  text += '\n';
}

}  // namespace

std::string filled(std::string text, const Blanks& blanks) {
  // Backwards, so that `$shape` is filled before `$s`.
  for (auto blank = blanks.rbegin(); blank != blanks.rend(); ++blank) {
    const std::string mark = '$' + blank->first;
    for (std::size_t at = text.find(mark); at != std::string::npos;
         at = text.find(mark, at + blank->second.size()))
      text.replace(at, mark.size(), blank->second);
  }
  return text;
}

std::string lines(std::initializer_list<std::string_view> pieces) {
  std::string text;
  for (const std::string_view piece : pieces) {
    if (!text.empty() && !piece.empty()) text += '\n';
    text += piece;
  }
  return text;
}

std::string laid_out(std::string_view code) {
  std::string text;
  std::size_t indent = 0;
  while (!code.empty()) {
    std::string_view line = code.substr(0, code.find('\n'));
    code.remove_prefix(std::min(line.size() + 1, code.size()));
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    if (line.starts_with('}')) indent -= 2;
    add_line(text, line, line.starts_with('#') ? 0 : indent);
    if (line.ends_with('{')) indent += 2;
  }
  return text;
}

}  // namespace warpglass
