#pragma once

#include <QImage>
#include <filesystem>

namespace warpglass::gui {

/// Reads a picture that a lesson names. It must lie in the lesson's folder or below it, so that a lesson from
/// elsewhere can show no other file. Throws a Refusal that says why it cannot be shown.
QImage readLessonPicture(const std::filesystem::path& folder, const std::string& address);

}  // namespace warpglass::gui
