#include "gui/state/saved_backends.hpp"

#include <algorithm>

#include "backends/remote/remote.hpp"
#include "gui/state/settings_store.hpp"
#include "gui/translation/text.hpp"

namespace warpglass::gui {
namespace {

constexpr qsizetype mostRecordings = 5;

QStringList newest(const QStringList& paths) {
  return paths.last(std::min(paths.size(), mostRecordings));
}

}  // namespace

std::optional<Backend> savedRemote() {
  const SettingsStore store;
  Backend backend;
  const auto damage = failure_of([&] {
    backend = parse_backend(store.value("remote/on").toString().toStdString());
    backend.remote_program =
        store.value("remote/program", toQt(backend.remote_program)).toString().toStdString();
    for (const QString& option : store.value("remote/srun-options").toStringList()) {
      backend.srun_options.push_back(option.toStdString());
    }
    remote::check_backend(backend);
  });
  return !damage && backend.is_remote() ? std::optional(backend) : std::nullopt;
}

void saveRemote(const Backend& backend) {
  QStringList options;
  for (const std::string& option : backend.srun_options) options << toQt(option);
  SettingsStore().keep({{"remote/on", toQt(to_string(backend))},
                        {"remote/program", toQt(backend.remote_program)},
                        {"remote/srun-options", options}});
}

QStringList savedRecordings() {
  QStringList paths = SettingsStore().value("recordings/files").toStringList();
  paths.removeDuplicates();
  return newest(paths);
}

void saveRecording(const QString& path) {
  QStringList paths = savedRecordings();
  paths.removeAll(path);
  SettingsStore().keep({{"recordings/files", newest(paths << path)}});
}

}  // namespace warpglass::gui
