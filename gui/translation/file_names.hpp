#pragma once

#include <QString>
#include <filesystem>

// A file's name is bytes, which need not be UTF-8, and Qt's own conversion would lose such a name. In a
// QString, each of its bytes beyond ASCII is therefore written as U+FFFD and two hexadecimal digits. Qt
// cannot open a file by that name, so ask the file system through toPath().
namespace warpglass::gui {

QString fromPath(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& name);

QString absoluteName(const QString& name);
bool fileExists(const QString& name);
bool isRegularFile(const QString& name);
bool isFolder(const QString& name);

}  // namespace warpglass::gui
