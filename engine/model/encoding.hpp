#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/message.hpp"

namespace warpglass {

/// A text file's contents, and the way in which it was saved.
struct DecodedText {
  std::string text;                ///< UTF-8, with `\n` line ends and no byte order mark
  std::string encoding = "UTF-8";  ///< ICU's name for it
  std::string line_end = "\n";

  /// Says which encoding `file` was read in. A Unicode encoding needs no note.
  std::optional<Message> note(const std::string& file) const;

  /// Returns the bytes of `more` as this file would hold them. Throws a Refusal if its encoding lacks one of
  /// the characters.
  std::string encode(std::string_view more) const;
};

/// The one place where bytes become text. ICU finds the encoding and converts it. Throws a Refusal for bytes
/// that fit no encoding.
DecodedText decode_text(std::string_view bytes);

}  // namespace warpglass
