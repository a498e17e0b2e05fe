#include "model/encoding.hpp"

#include <algorithm>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include "model/text.hpp"

namespace warpglass {
namespace {

std::string detect_encoding(std::string_view bytes) {
  // ICU is sure of UTF-8 only from the fourth character beyond ASCII, and a file may have just one µ.
  constexpr std::size_t long_file = 1 << 20;
  auto length = static_cast<std::int32_t>(bytes.size());
  U8_TRUNCATE_IF_INCOMPLETE(bytes, 0, length);  // a killed job can leave half of a character
  std::string sample;
  for (int copy = 0; copy < 4 && sample.size() < 3 * long_file; ++copy) sample += bytes.substr(0, length);

  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()), &status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
  if (match == nullptr) throw Refusal(say("not-text", "The file is not text in any known encoding."));
  return ucsdet_getName(match, &status);
}

std::string to_utf8(std::string_view bytes, const std::string& encoding) {
  std::string text;
  return icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding.c_str())
      .toUTF8String(text);
}

}  // namespace

std::optional<Message> DecodedText::note(const std::string& file) const {
  if (encoding.starts_with("UTF-")) return std::nullopt;
  return say("legacy-encoding", "{file} is not Unicode, and was read as {encoding}.",
             {{"file", file}, {"encoding", encoding}});
}

std::string DecodedText::encode(std::string_view more) const {
  const std::string lines = replace_all(more, "\n", line_end);
  const auto wide = icu::UnicodeString::fromUTF8(lines);
  std::string bytes(wide.extract(0, wide.length(), nullptr, 0, encoding.c_str()), '\0');
  wide.extract(0, wide.length(), bytes.data(), bytes.size(), encoding.c_str());
  if (to_utf8(bytes, encoding) == lines) return bytes;
  throw Refusal(say("cannot-encode",
                    "The file is in {encoding}, which lacks some of the new characters. Save it as UTF-8.",
                    {{"encoding", encoding}}));
}

DecodedText decode_text(std::string_view bytes) {
  DecodedText decoded{.encoding = detect_encoding(bytes)};
  std::string& text = decoded.text = to_utf8(bytes, decoded.encoding);
  if (text == bytes) decoded.encoding = "UTF-8";  // ICU gives plain ASCII the name of some code page
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  if (const auto first = text.find('\r'); first != std::string::npos) {
    decoded.line_end = text[first + 1] == '\n' ? "\r\n" : "\r";
    text = replace_all(text, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
  }
  return decoded;
}

}  // namespace warpglass
