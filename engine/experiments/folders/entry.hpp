#pragma once

#include <optional>
#include <vector>

#include <toml++/toml.h>

#include "experiments/folders/formula.hpp"

namespace warpglass::folders {

/// Parses a manifest's bytes. Throws a Refusal that gives the line of a mistake.
toml::table parse_toml(std::string_view bytes, const std::string& file);

/// A value in a manifest, with its place. Each accessor refuses a value of another type.
class Entry {
 public:
  Entry(const toml::node& node, const std::string& file, std::string key);

  const Place& place() const { return place_; }
  const toml::node& node() const { return *node_; }

  /// Refuses a table with any other key, since a misspelled one would silently do nothing.
  void allow_only(const std::vector<std::string>& keys) const;
  std::optional<Entry> find(const std::string& key) const;
  Entry at(const std::string& key) const;
  /// Those of the table under `key`, in the order in which they are written. None if it is absent.
  std::vector<std::pair<std::string, Entry>> members(const std::string& key) const;
  /// Those of the list under `key`. A lone value counts as a list of one.
  std::vector<Entry> items(const std::string& key) const;

  std::string text() const;
  /// Text, or a whole number as it would be typed.
  std::string setting() const;
  double number(double least, double most) const;
  Formula formula(const Names& names) const;

  /// These three are for a key that may be absent.
  std::string text_or(const std::string& key, std::string otherwise) const;
  bool flag(const std::string& key) const;
  std::optional<Formula> formula(const std::string& key, const Names& names) const;

 private:
  const toml::table& table() const;
  Entry below(const std::string& key, const toml::node& node) const;

  const toml::node* node_;
  Place place_;
};

}  // namespace warpglass::folders
