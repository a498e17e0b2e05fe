#include "backends/shipped.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include "backends/recording.hpp"
#include "model/text.hpp"
#include "platform/embed.hpp"

EMBED(warpglass_h100, RECORDINGS "/h100.jsonl.gz")
EMBED(warpglass_h200, RECORDINGS "/h200.jsonl.gz")

namespace warpglass {
namespace {

std::string gunzip(std::string_view packed) {
  // A gzip file ends with the length of its contents, low byte first.
  std::size_t length = 0;
  for (std::size_t i = 1; i <= 4; ++i)
    length = length << 8 | static_cast<unsigned char>(packed.at(packed.size() - i));
  std::string text(length, '\0');
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = reinterpret_cast<Bytef*>(text.data()),
                  .avail_out = static_cast<uInt>(length)};
  constexpr int with_gzip_header = 16 + MAX_WBITS;
  const bool whole =
      inflateInit2(&stream, with_gzip_header) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  if (!whole) throw Error(say("damaged-recording", "The recording in this program is damaged."));
  return text;
}

}  // namespace

std::vector<std::string> shipped_recordings() {
  return {"h100", "h200"};
}

std::optional<std::string> shipped_text(std::string_view name) {
  if (lower_case(name) == "h100") return gunzip(BYTES(warpglass_h100));
  if (lower_case(name) == "h200") return gunzip(BYTES(warpglass_h200));
  return std::nullopt;
}

}  // namespace warpglass
