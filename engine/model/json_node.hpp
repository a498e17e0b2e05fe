#pragma once

#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "model/json.hpp"

namespace warpglass {

/// A place in a JSON document. It knows its path, so that a Refusal can name the key at fault.
class Node {
 public:
  explicit Node(const Json& json, std::string path = {}) : json_(&json), path_(std::move(path)) {}

  const Json& json() const { return *json_; }

  [[noreturn]] void refuse(std::string_view expected) const { refuse(term(expected)); }

  [[noreturn]] void refuse(const Message& expected) const {
    throw Refusal(say("bad-key", "“{key}” must be {expected}.", {{"key", path_}, {"expected", expected}}));
  }

  /// Nothing for a key that is absent or null.
  std::optional<Node> find(const std::string& key) const {
    if (!json_->is_object()) refuse("an object");
    const auto entry = json_->find(key);
    if (entry == json_->end() || entry->is_null()) return std::nullopt;
    return Node(*entry, below(key));
  }

  Node at(const std::string& key) const {
    if (const auto node = find(key)) return *node;
    throw Refusal(say("missing-key", "“{key}” is missing.", {{"key", below(key)}}));
  }

  /// An array's items; none if the key is absent.
  std::vector<Node> items(const std::string& key) const {
    const auto array = find(key);
    return array ? array->items() : std::vector<Node>();
  }

  std::vector<Node> items() const {
    if (!json_->is_array()) refuse("an array");
    std::vector<Node> nodes;
    for (const auto& item : *json_) nodes.emplace_back(item, path_);
    return nodes;
  }

  /// An object's members that are not null; none if the key is absent.
  std::vector<std::pair<std::string, Node>> members(const std::string& key) const {
    std::vector<std::pair<std::string, Node>> nodes;
    const auto object = find(key);
    if (!object) return nodes;
    if (!object->json().is_object()) object->refuse("an object");
    for (const auto& entry : object->json().items()) {
      if (!entry.value().is_null())
        nodes.emplace_back(entry.key(), Node(entry.value(), object->below(entry.key())));
    }
    return nodes;
  }

  template <class T>
  T as() const {
    if constexpr (std::is_same_v<T, std::string>) {
      if (!json_->is_string()) refuse("a string");
    } else if constexpr (std::is_same_v<T, bool>) {
      if (!json_->is_boolean()) refuse("true or false");
    } else {
      if (!json_->is_number()) refuse("a number");
      const double number = json_->get<double>();
      if (std::is_integral_v<T> && (number != std::floor(number) ||
                                    std::abs(number) >= static_cast<double>(std::numeric_limits<T>::max()))) {
        refuse("a whole number of a sensible size");
      }
    }
    return json_->get<T>();
  }

  /// Leaves `target` as it is if the key is absent.
  template <class T>
  void read(const std::string& key, T& target) const {
    if (const auto node = find(key)) target = node->as<T>();
  }

 private:
  std::string below(const std::string& key) const { return path_.empty() ? key : path_ + "." + key; }

  const Json* json_;
  std::string path_;
};

/// A string that is short enough to be a name.
std::string decode_name(const Node& node);
GpuInfo decode_gpu(const Node& node);
FolderFiles decode_folder(const Node& node);
Message decode_message(const Node& node);
Analysis decode_analysis(const Node& node);

}  // namespace warpglass
