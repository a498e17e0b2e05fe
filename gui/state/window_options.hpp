#pragma once

#include <QStringList>
#include <map>
#include <optional>

#include "gui/charts/figure.hpp"
#include "gui/export/exports.hpp"
#include "gui/translation/language.hpp"
#include "model/backend.hpp"

namespace warpglass::gui {

/// Where the user left things. Whatever is empty, or means nothing to the window, gives the default.
struct Arrangement {
  QByteArray geometry;
  int editorPercent = 42;  ///< of the width that it shares with the views
  QString experiment;
  QString tab;                           ///< a value of --view, or `table`, `source` or `device`
  std::map<QString, QStringList> forms;  ///< by experiment, each field as `size=16M`
  QString recording;                     ///< that the user chose under "Run on"
  QStringList recentFiles;               ///< the newest first

  // These two outlast a window, but are not saved.
  QString folder = {};  ///< where the last file picker ended
  QString focus = {};   ///< the name of the widget that has the keyboard
};

/// How a window starts out.
struct WindowOptions {
  std::optional<Backend> backend;  ///< by default, this computer if it has a GPU, and otherwise a recording
  int device = 0;
  std::optional<Request> request;          ///< that is about to be run, which the default backend must suit
  std::optional<Metric> metric;            ///< by default, the one that suits the results
  Metric rooflineMetric = Metric::kernel;  ///< a roofline is first of all about the kernel
  ThemeChoice theme = ThemeChoice::system;
  QSize exportSize = defaultExportSize;
  std::optional<View> view;  ///< by default, the one that suits the results
  QString historyFolder;     ///< with none, no history is kept
  QString draftFolder = {};  ///< with none, unsaved edits end with the window

  // A WindowHost puts these two into effect.
  int zoomPercent = 100;
  std::optional<Language> language = {};  ///< by default, the system's

  Arrangement arrangement = {};
};

}  // namespace warpglass::gui
