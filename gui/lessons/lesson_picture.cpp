#include "gui/lessons/lesson_picture.hpp"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QXmlStreamReader>
#include <algorithm>

#include "model/files.hpp"
#include "model/message.hpp"

namespace warpglass::gui {
namespace {

/// Enough to fill a projector, and little enough to keep in memory for every step.
constexpr QSize largestPicture(1920, 1080);

/// Qt would load whatever file such a drawing links to.
bool isSelfContainedSvg(const QByteArray& bytes) {
  QXmlStreamReader xml(bytes);
  while (!xml.atEnd()) {
    if (xml.readNext() != QXmlStreamReader::StartElement) continue;
    for (const QXmlStreamAttribute& each : xml.attributes()) {
      const bool isInside = each.value().startsWith(u'#') || each.value().startsWith(u"data:");
      if (each.name() == u"href" && xml.name() != u"a" && !isInside) return false;
    }
  }
  return !xml.hasError();
}

}  // namespace

QImage readLessonPicture(const std::filesystem::path& folder, const std::string& address) {
  namespace fs = std::filesystem;
  std::error_code absent;
  const fs::path name = QByteArray::fromPercentEncoding(QByteArray::fromStdString(address)).toStdString();
  const fs::path file = fs::canonical(folder / name, absent);
  const bool isInside = std::ranges::count(file.lexically_relative(fs::canonical(folder, absent)), "..") == 0;
  if (folder.empty() || !isInside || !fs::is_regular_file(file, absent)) {
    throw Refusal(
        say("no-picture", "The picture {file} is not in the lesson's folder.", {{"file", address}}));
  }
  QByteArray bytes = QByteArray::fromStdString(read_file(file));
  QBuffer buffer(&bytes);
  QImageReader reader(&buffer);
  reader.setAutoTransform(true);
  QImage read;
  if (!reader.format().startsWith("svg") || isSelfContainedSvg(bytes)) {
    const QSize size = reader.size();
    reader.setScaledSize(size.scaled(size.boundedTo(largestPicture), Qt::KeepAspectRatio));
    read = reader.read();
  }
  if (read.isNull()) {
    throw Refusal(say("bad-picture",
                      "The picture {file} is not a PNG, a JPEG, a GIF or a self-contained SVG.",
                      {{"file", address}}));
  }
  // A drawing in black on nothing would vanish in the dark theme.
  QImage picture(read.size(), QImage::Format_RGB32);
  picture.fill(Qt::white);
  QPainter(&picture).drawImage(0, 0, read);
  return picture;
}

}  // namespace warpglass::gui
