#include "gui/translation/file_names.hpp"

#include <QStringList>

#include "model/text.hpp"

namespace warpglass::gui {
namespace {

constexpr QChar byteMark = QChar::ReplacementCharacter;

std::filesystem::file_status statusOf(const QString& name) {
  std::error_code absent;
  return std::filesystem::status(toPath(name), absent);
}

}  // namespace

QString fromPath(const std::filesystem::path& path) {
  QStringList parts;
  for (const std::string& part : split(path.string(), "/")) {
    QString& name = parts.emplace_back(QString::fromStdString(part));
    if (!name.contains(byteMark)) continue;
    name.clear();
    for (const unsigned char byte : part)
      name += byte < 128 ? QString(QChar(byte)) : byteMark + QString::number(byte, 16).toUpper();
  }
  return parts.join(u'/');
}

std::filesystem::path toPath(const QString& name) {
  QStringList parts = name.split(byteMark);
  QByteArray bytes = parts.takeFirst().toUtf8();
  for (const QString& part : parts) {
    const QByteArray byte = QByteArray::fromHex(part.left(2).toLatin1());
    const bool isByte = byte.size() == 1 && (byte.front() & 0x80) != 0;
    bytes += isByte ? byte + part.mid(2).toUtf8() : (byteMark + part).toUtf8();
  }
  return bytes.toStdString();
}

QString absoluteName(const QString& name) {
  std::error_code noFolder;
  return fromPath(std::filesystem::absolute(toPath(name), noFolder).lexically_normal());
}

bool fileExists(const QString& name) {
  return exists(statusOf(name));
}

bool isRegularFile(const QString& name) {
  return is_regular_file(statusOf(name));
}

bool isFolder(const QString& name) {
  return is_directory(statusOf(name));
}

}  // namespace warpglass::gui
