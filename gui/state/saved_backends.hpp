#pragma once

#include <QStringList>
#include <optional>

#include "model/backend.hpp"

// The places that outlast the window. Whatever is damaged in the settings reads as absent.
namespace warpglass::gui {

std::optional<Backend> savedRemote();
void saveRemote(const Backend& backend);

/// The paths of the last few recordings that were opened, the newest last.
QStringList savedRecordings();
void saveRecording(const QString& path);

}  // namespace warpglass::gui
