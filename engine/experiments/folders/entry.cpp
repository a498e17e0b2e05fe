#include "experiments/folders/entry.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "model/encoding.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

namespace warpglass::folders {

toml::table parse_toml(std::string_view bytes, const std::string& file) {
  constexpr std::size_t most_bytes = 64 << 10;
  if (bytes.size() > most_bytes) {
    throw Refusal(say("manifest-too-long", "{file} has {bytes} bytes, and the limit is {limit}.",
                      {{"file", file}, {"bytes", bytes.size()}, {"limit", most_bytes}}));
  }
  const std::string text = Place{file}.blame([&] { return plain_spaces(decode_text(bytes).text); });
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    Place{file, static_cast<int>(error.source().begin.line)}.refuse(
        say("bad-toml", "This is not TOML. {cause}.", {{"cause", excerpt(error.description(), 200)}}));
  }
}

Entry::Entry(const toml::node& node, const std::string& file, std::string key)
    : node_(&node), place_{file, std::max(1, static_cast<int>(node.source().begin.line)), std::move(key)} {}

const toml::table& Entry::table() const {
  if (!node_->is_table()) place_.refuse(say("not-a-table", "This must be a table of keys and values."));
  return *node_->as_table();
}

Entry Entry::below(const std::string& key, const toml::node& node) const {
  return {node, place_.file, place_.key.empty() ? key : place_.key + '.' + key};
}

void Entry::allow_only(const std::vector<std::string>& keys) const {
  for (const auto& member : table()) {
    const std::string key(member.first.str());
    below(key, member.second).place().blame([&] { return require_name(key, keys); });
  }
}

std::optional<Entry> Entry::find(const std::string& key) const {
  const toml::node* found = table().get(key);
  return found == nullptr ? std::nullopt : std::optional(below(key, *found));
}

Entry Entry::at(const std::string& key) const {
  if (auto found = find(key)) return *found;
  below(key, *node_).place().refuse(say("key-missing", "This key is missing."));
}

std::vector<std::pair<std::string, Entry>> Entry::members(const std::string& key) const {
  std::vector<std::pair<std::string, Entry>> all;
  const auto parent = find(key);
  if (!parent) return all;
  for (const auto& member : parent->table()) {
    const std::string name(member.first.str());
    all.emplace_back(name, parent->below(name, member.second));
  }
  std::sort(all.begin(), all.end(), [](const auto& a, const auto& b) {
    return a.second.node().source().begin < b.second.node().source().begin;
  });
  return all;
}

std::vector<Entry> Entry::items(const std::string& key) const {
  const auto list = find(key);
  if (!list) return {};
  if (!list->node().is_array()) return {*list};
  std::vector<Entry> all;
  for (const toml::node& item : *list->node().as_array()) all.push_back(below(key, item));
  return all;
}

std::string Entry::text() const {
  if (!node_->is_string()) place_.refuse(say("not-text", "This must be text in quotes."));
  return node_->as_string()->get();
}

std::string Entry::setting() const {
  return node_->is_integer() ? std::to_string(node_->as_integer()->get()) : text();
}

double Entry::number(double least, double most) const {
  const auto value = node_->is_number() ? node_->value<double>() : std::nullopt;
  if (value && *value >= least && *value <= most) return *value;
  place_.refuse(say("not-in-range", "This must be a number from {least} to {most}, without quotes.",
                    {{"least", static_cast<Count>(least)}, {"most", static_cast<Count>(most)}}));
}

Formula Entry::formula(const Names& names) const {
  Formula made{node_->is_floating_point() ? fmt::format("{}", node_->as_floating_point()->get()) : setting(),
               place_};
  made.check(names);
  return made;
}

std::string Entry::text_or(const std::string& key, std::string otherwise) const {
  const auto found = find(key);
  return found ? found->text() : std::move(otherwise);
}

bool Entry::flag(const std::string& key) const {
  const auto found = find(key);
  if (found && !found->node().is_boolean())
    found->place().refuse(say("not-a-flag", "This must be true or false, without quotes."));
  return found && found->node().as_boolean()->get();
}

std::optional<Formula> Entry::formula(const std::string& key, const Names& names) const {
  const auto found = find(key);
  return found ? std::optional(found->formula(names)) : std::nullopt;
}

}  // namespace warpglass::folders
