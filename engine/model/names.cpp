#include "model/names.hpp"

#include <algorithm>
#include <numeric>

#include "model/message.hpp"
#include "model/text.hpp"

namespace warpglass {
namespace {

std::string fold(std::string_view name) {
  std::string folded = lower_case(trim(name));
  std::erase_if(folded, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return folded;
}

std::size_t edit_distance(const std::string& a, const std::string& b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::size_t match_name(std::string_view typed, const std::vector<std::string>& names,
                       const std::string& field) {
  const std::string wanted = fold(typed);
  std::string nearest;
  std::size_t least = std::max<std::size_t>(2, wanted.size() / 3) + 1;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string name = fold(names[i]);
    if (name == wanted) return i;
    const bool part = wanted.size() >= 3 && name.find(wanted) != std::string::npos;
    const std::size_t distance = part ? 2 : edit_distance(wanted, name);
    if (distance < least) {
      least = distance;
      nearest = names[i];
    }
  }
  const NamedArgument quoted{"typed", excerpt(typed)};
  const NamedArgument choices{"choices", join(names, ", ")};
  if (nearest.empty()) {
    throw Refusal(say("unknown-name", "“{typed}” is not one of: {choices}.", {quoted, choices}).about(field));
  }
  throw Refusal(say("near-miss",
                    "“{typed}” is not known. Did you mean {nearest}? The choices are: {choices}.",
                    {quoted, {"nearest", nearest}, choices})
                    .about(field));
}

std::size_t require_name(std::string_view typed, const std::vector<std::string>& names) {
  if (const auto exact = std::ranges::find(names, typed); exact != names.end()) return exact - names.begin();
  throw Refusal(say("misspelled", "“{typed}” must be spelled {id}.",
                    {{"typed", excerpt(typed)}, {"id", names[match_name(typed, names, {})]}}));
}

bool is_same_name(std::string_view one, std::string_view other) {
  return fold(one) == fold(other);
}

}  // namespace warpglass
