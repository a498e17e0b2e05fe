#pragma once

#include <QSettings>
#include <optional>

#include "model/message.hpp"

namespace warpglass::gui {

/// The file of all that is remembered between starts.
class SettingsStore : private QSettings {
 public:
  SettingsStore() : QSettings("warpglass", "warpglass") {}

  using QSettings::allKeys;
  using QSettings::value;

  /// Sets all of these; or none, and gives the reason.
  std::optional<Message> keep(const QVariantMap& entries);
};

}  // namespace warpglass::gui
