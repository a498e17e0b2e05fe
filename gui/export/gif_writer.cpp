#include "gui/export/gif_writer.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include <gif_lib.h>

#include "model/message.hpp"

namespace warpglass::gui {
namespace {

/// The last of a GIF's 256 colours stands for "as in the frame before", which packs to almost nothing.
constexpr int unchangedIndex = 255;
constexpr std::size_t sampledFrames = 8;

std::span<const QRgb> pixelsOf(const QImage& image) {
  return {reinterpret_cast<const QRgb*>(image.constBits()),
          static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb)};
}

/// One palette for all frames, with no dithering, so that fills stay flat and text stays clean.
class GifPalette {
 public:
  explicit GifPalette(const std::unordered_map<QRgb, std::size_t>& counts) {
    std::vector<std::pair<std::size_t, QRgb>> common;
    for (const auto& [color, count] : counts) common.emplace_back(count, color);
    std::ranges::sort(common, std::greater{});
    // The commonest are the fills, which are kept exactly. The rest, at the edges of things, are kept
    // well apart: a rare hue is then not crowded out by the greys of text, and the rows pack better.
    constexpr std::size_t exactColors = 32;
    for (std::size_t index = 0; index < std::min(exactColors, common.size()); ++index)
      colors_.push_back(common[index].second);
    for (const int apart : {40, 20}) {
      for (const auto& entry : common) {
        if (colors_.size() == unchangedIndex) return;
        if (distance(colors_[nearest(entry.second)], entry.second) > apart * apart)
          colors_.push_back(entry.second);
      }
    }
  }

  std::vector<GifPixelType> indexed(const QImage& image) {
    std::vector<GifPixelType> indices;
    indices.reserve(pixelsOf(image).size());
    QRgb last = 0;
    for (const QRgb color : pixelsOf(image)) {
      if (color == last && !indices.empty()) {
        indices.push_back(indices.back());
        continue;
      }
      const auto [known, isNew] = known_.try_emplace(color);
      if (isNew) known->second = nearest(color);
      indices.push_back(known->second);
      last = color;
    }
    return indices;
  }

  std::array<GifColorType, 256> table() const {
    std::array<GifColorType, 256> entries{};
    std::ranges::transform(colors_, entries.begin(), [](QRgb color) {
      return GifColorType{static_cast<GifByteType>(qRed(color)), static_cast<GifByteType>(qGreen(color)),
                          static_cast<GifByteType>(qBlue(color))};
    });
    return entries;
  }

 private:
  static int distance(QRgb one, QRgb other) {
    const int red = qRed(one) - qRed(other);
    const int green = qGreen(one) - qGreen(other);
    const int blue = qBlue(one) - qBlue(other);
    return red * red + green * green + blue * blue;
  }

  GifPixelType nearest(QRgb color) const {
    const auto best = std::ranges::min_element(colors_, {}, [&](QRgb each) { return distance(each, color); });
    return static_cast<GifPixelType>(best - colors_.begin());
  }

  std::vector<QRgb> colors_;
  std::unordered_map<QRgb, GifPixelType> known_;
};

GifPalette paletteFor(std::size_t count, const std::function<QImage(std::size_t)>& frameAt) {
  std::unordered_map<QRgb, std::size_t> counts;
  const std::size_t samples = std::min(count, sampledFrames);
  for (std::size_t sample = 0; sample < samples; ++sample) {
    const QImage image = frameAt(sample * (count - 1) / std::max<std::size_t>(samples - 1, 1));
    for (const QRgb color : pixelsOf(image)) ++counts[color];
  }
  return GifPalette(counts);
}

void checkGif(bool succeeded) {
  if (!succeeded) throw Refusal(say("gif-failed", "There is not enough memory to make the animation."));
}

int appendGifBytes(GifFileType* file, const GifByteType* bytes, int count) {
  static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
  return count;
}

/// The extension that Netscape made up, and every viewer follows. No repeats means no end.
void loopForEver(GifFileType* file) {
  constexpr std::string_view name = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> repeats{1, 0, 0};
  checkGif(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(file, name.size(), name.data()) == GIF_OK &&
           EGifPutExtensionBlock(file, repeats.size(), repeats.data()) == GIF_OK &&
           EGifPutExtensionTrailer(file) == GIF_OK);
}

void putGifFrame(GifFileType* file, std::vector<GifPixelType> indices,
                 const std::vector<GifPixelType>& before, int hundredths) {
  // Whole rows only: pixel by pixel, a changed row would have to spell out the old picture as well as the
  // new.
  const std::ptrdiff_t width = file->SWidth;
  for (std::ptrdiff_t start = 0; start < std::ssize(before); start += width) {
    const auto row = indices.begin() + start;
    if (std::equal(row, row + width, before.begin() + start)) std::fill_n(row, width, unchangedIndex);
  }
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchangedIndex};
  std::array<GifByteType, 4> packed{};
  EGifGCBToExtension(&control, packed.data());
  checkGif(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()) == GIF_OK &&
           EGifPutImageDesc(file, 0, 0, file->SWidth, file->SHeight, false, nullptr) == GIF_OK &&
           EGifPutLine(file, indices.data(), static_cast<int>(indices.size())) == GIF_OK);
}

}  // namespace

std::string writeGif(std::size_t count, const std::function<QImage(std::size_t)>& frameAt, int hundredths,
                     const std::function<void(double)>& progress) {
  GifPalette palette = paletteFor(count, frameAt);
  auto table = palette.table();
  const ColorMapObject colors{static_cast<int>(table.size()), 8, false, table.data()};

  std::string bytes;
  const auto finish = [](GifFileType* open) { EGifCloseFile(open, nullptr); };
  std::unique_ptr<GifFileType, decltype(finish)> file(EGifOpen(&bytes, appendGifBytes, nullptr), finish);
  checkGif(file != nullptr);
  EGifSetGifVersion(file.get(), true);
  std::vector<GifPixelType> before;
  for (std::size_t index = 0; index < count; ++index) {
    const QImage image = frameAt(index);
    if (index == 0) {
      checkGif(EGifPutScreenDesc(file.get(), image.width(), image.height(), 8, 0, &colors) == GIF_OK);
      loopForEver(file.get());
    }
    std::vector<GifPixelType> indices = palette.indexed(image);
    putGifFrame(file.get(), indices, before, hundredths);
    before = std::move(indices);
    if (progress) progress(static_cast<double>(index + 1) / static_cast<double>(count));
  }
  file.reset();  // which writes the end
  return bytes;
}

}  // namespace warpglass::gui
