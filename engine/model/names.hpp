#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace warpglass {

/// The position of `typed` among `names`, ignoring case, spaces, `-` and `_`. Otherwise throws a Refusal
/// about `field`, which suggests a near miss and lists the names.
std::size_t match_name(std::string_view typed, const std::vector<std::string>& names,
                       const std::string& field);

/// The same where the spelling must be exact, as in a file that other programs read too.
std::size_t require_name(std::string_view typed, const std::vector<std::string>& names);

/// Whether match_name would take one for the other.
bool is_same_name(std::string_view one, std::string_view other);

std::vector<std::string> keys_of(const auto& map) {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto& entry : map) keys.push_back(entry.first);
  return keys;
}

template <class Item>
std::vector<std::string> ids_of(const std::vector<Item>& items) {
  std::vector<std::string> ids;
  ids.reserve(items.size());
  for (const Item& item : items) ids.push_back(item.id);
  return ids;
}

/// As match_name, among items that have an `id`.
template <class Item>
const Item& match_id(std::string_view typed, const std::vector<Item>& items, const std::string& field) {
  return items[match_name(typed, ids_of(items), field)];
}

}  // namespace warpglass
