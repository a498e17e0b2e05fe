#pragma once

#include <concepts>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/value.hpp"

namespace warpglass {

struct NamedArgument;

/// A reason, note, refusal or headline. Programs read `code` and `args`, and people read `text`. The window
/// translates it by looking up `pattern`.
struct Message {
  using Argument = std::variant<Count, double, std::string>;

  std::string code;
  std::map<std::string, Argument> args;
  std::string text;     ///< English, and plain text wherever it is shown
  std::string field;    ///< the input that it is about, if any: a parameter id, `variant`, `sweep`, ...
  std::string pattern;  ///< from which `text` was made; empty if that has no gaps, or is not known
  std::map<std::string, Message> parts;  ///< the messages that fill gaps of the pattern

  /// This message, about the input `id`.
  Message about(std::string id) const;

  /// Returns this message as the `{message}` of a longer pattern. It keeps its code, field and arguments.
  Message inside(std::string_view outer, std::initializer_list<NamedArgument> more = {}) const;

  /// The English that stands in each gap of the pattern, by the gap's name.
  std::map<std::string, std::string> gaps() const;

  bool operator==(const Message&) const = default;
};

/// One `{"name", value}` pair for say().
struct NamedArgument {
  NamedArgument(std::string id, std::integral auto number) : name(std::move(id)), value(Count(number)) {}
  NamedArgument(std::string id, double number) : name(std::move(id)), value(number) {}
  NamedArgument(std::string id, std::string_view words) : name(std::move(id)), value(std::string(words)) {}
  /// Pass a message whole, and never its `text`, or it cannot be translated.
  NamedArgument(std::string id, Message nested)
      : name(std::move(id)), value(nested.text), part(std::move(nested)) {}

  std::string name;
  Message::Argument value;
  std::optional<Message> part;
};

/// Builds a message by filling each `{name}` or `{name:style}` in `pattern`. The styles are `seconds`,
/// `bytes`, `amount`, `rate`, `ratio` and `percent` (see units.hpp), and `plain`: every digit, with no
/// separators.
Message say(std::string code, std::string_view pattern, std::initializer_list<NamedArgument> args = {});

/// A part of a sentence, which needs no code.
inline Message clause(std::string_view pattern, std::initializer_list<NamedArgument> args = {}) {
  return say({}, pattern, args);
}

/// A label or a name, which has no gaps and is looked up whole.
inline Message term(std::string_view words) {
  return {.text = std::string(words)};
}

/// `size 4M`
Message setting_words(std::string_view name, std::string_view value);

/// Joins the messages by a pattern with the gaps `first` and `rest`. With none, its text is empty.
Message list_of(std::span<const Message> items, std::string_view pattern = "{first}, {rest}");

/// One after another, with a space between them.
inline Message sentences(std::span<const Message> items) {
  return list_of(items, "{first} {rest}");
}

/// Returns the pattern with each gap replaced by what `filling` gives for its name and its style.
std::string fill_gaps(
    std::string_view pattern,
    const std::function<std::string(const std::string& name, std::string_view style)>& filling);

std::string joined_texts(const std::vector<Message>& messages, std::string_view separator);

/// A failure that can be explained to the user.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message) : std::runtime_error(message.text), message_(std::move(message)) {}
  const Message& message() const { return message_; }

 private:
  Message message_;
};

/// Input that we will not act on: a bad setting, an unreadable file. Programs exit with status 2.
class Refusal : public Error {
 public:
  using Error::Error;
};

/// An Error's own message, or one that quotes any other exception.
Message message_of(const std::exception& error);

/// Does the work, and returns the message of whatever it threw.
std::optional<Message> failure_of(const std::function<void()>& work);

/// What `action` gives. A Refusal from it becomes one about `field`.
auto about_field(const std::string& field, const auto& action) {
  try {
    return action();
  } catch (const Refusal& refusal) {
    throw Refusal(refusal.message().about(field));
  }
}

}  // namespace warpglass
