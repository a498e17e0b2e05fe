#include "gui/state/settings_store.hpp"

#include <QDir>

#include "gui/translation/text.hpp"
#include "model/files.hpp"

namespace warpglass::gui {

std::optional<Message> SettingsStore::keep(const QVariantMap& entries) {
  // On a full disk, Qt 6.4 puts a short file in the old one's place. So a larger one is tried first.
  constexpr qint64 growth = 32 << 10;
  const QFileInfo file(fileName());
  const QString trial = file.filePath() + ".new";
  QDir().mkpath(file.path());  // if this fails, so does the write, which names the cause
  try {
    write_file(toPath(trial), std::string(file.size() + growth, ' '));
  } catch (const Error& error) {
    return error.message();
  }
  QFile::remove(trial);
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) setValue(entry.key(), entry.value());
  return std::nullopt;
}

}  // namespace warpglass::gui
