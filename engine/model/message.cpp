#include "model/message.hpp"

#include <fmt/core.h>

#include "model/text.hpp"
#include "model/units.hpp"

namespace warpglass {
namespace {

std::string render(const Message::Argument& argument, std::string_view style) {
  if (const auto* words = std::get_if<std::string>(&argument)) return *words;
  const auto* count = std::get_if<Count>(&argument);
  const double number = count != nullptr ? static_cast<double>(*count) : std::get<double>(argument);
  if (style == "seconds") return format_seconds(number);
  if (style == "bytes") return format_bytes(number);
  if (style == "rate") return format_rate(number);
  if (style == "ratio") return format_ratio(number);
  if (style == "percent") return format_percent(number);
  if (style == "amount") return format_amount(number);
  if (style == "plain") return count != nullptr ? std::to_string(*count) : fmt::format("{}", number);
  return count != nullptr ? format_count(*count) : format_number(number);
}

/// A stored message may lack an argument that its pattern names.
std::string english_in_gap(const Message& message, const std::string& name, std::string_view style) {
  if (const auto part = message.parts.find(name); part != message.parts.end()) return part->second.text;
  const auto argument = message.args.find(name);
  return argument == message.args.end() ? '{' + name + '}' : render(argument->second, style);
}

Message completed(Message message, std::initializer_list<NamedArgument> args) {
  for (const NamedArgument& argument : args) {
    message.args[argument.name] = argument.value;
    if (argument.part) message.parts[argument.name] = *argument.part;
  }
  message.text = fill_gaps(message.pattern, [&](const std::string& name, std::string_view style) {
    return english_in_gap(message, name, style);
  });
  if (message.pattern == message.text) message.pattern.clear();
  return message;
}

}  // namespace

Message Message::about(std::string id) const {
  Message copy = *this;
  copy.field = std::move(id);
  return copy;
}

Message Message::inside(std::string_view outer, std::initializer_list<NamedArgument> more) const {
  return completed({code, args, {}, field, std::string(outer), {{"message", *this}}}, more);
}

std::map<std::string, std::string> Message::gaps() const {
  std::map<std::string, std::string> all;
  fill_gaps(pattern, [&](const std::string& name, std::string_view style) {
    return all[name] = english_in_gap(*this, name, style);
  });
  return all;
}

Message say(std::string code, std::string_view pattern, std::initializer_list<NamedArgument> args) {
  return completed({.code = std::move(code), .pattern = std::string(pattern)}, args);
}

Message setting_words(std::string_view name, std::string_view value) {
  return clause("{name} {value}", {{"name", name}, {"value", value}});
}

Message list_of(std::span<const Message> items, std::string_view pattern) {
  if (items.size() < 2) return items.empty() ? Message{} : items.front();
  // Halving keeps a long list from nesting deeply.
  const std::size_t half = items.size() / 2;
  return clause(pattern, {{"first", list_of(items.first(half), pattern)},
                          {"rest", list_of(items.subspan(half), pattern)}});
}

std::string fill_gaps(
    std::string_view pattern,
    const std::function<std::string(const std::string& name, std::string_view style)>& filling) {
  std::string text;
  for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const auto close = pattern.find('}', open);
    if (close == std::string_view::npos) break;
    const auto gap = pattern.substr(open + 1, close - open - 1);
    const auto colon = gap.find(':');
    text += pattern.substr(0, open);
    text += filling(std::string(gap.substr(0, colon)),
                    colon == std::string_view::npos ? "" : gap.substr(colon + 1));
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

Message message_of(const std::exception& error) {
  if (const auto* known = dynamic_cast<const Error*>(&error)) return known->message();
  return say("unexpected", "Something unexpected went wrong: {cause}", {{"cause", error.what()}});
}

std::optional<Message> failure_of(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const std::exception& error) {
    return message_of(error);
  }
}

std::string joined_texts(const std::vector<Message>& messages, std::string_view separator) {
  std::vector<std::string> texts;
  for (const Message& message : messages) texts.push_back(message.text);
  return join(texts, separator);
}

}  // namespace warpglass
