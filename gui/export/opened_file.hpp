#pragma once

#include <QStringList>

#include "gui/charts/figure.hpp"

// From files to runs that a chart can show. Nothing here touches a widget, so any thread may call it.
namespace warpglass::gui {

/// Runs of one experiment and kind: the baseline first, and last the one that the others are drawn beside.
using RunGroup = std::vector<Overlay>;

struct OpenedFile {
  QString path;              ///< empty for a picture dropped as data, or a run from the history
  QString name;              ///< without its folder
  RunGroup runs;             ///< one, or all that a picture compared; none if refused or a recording
  bool isRecording = false;  ///< it holds several runs, and so is a place to run on
  std::optional<Message> refusal;
};

/// Reads results, a recording or an exported picture, by content and not by suffix. Does not throw.
OpenedFile readFile(const QString& path);
OpenedFile readPicture(const QByteArray& bytes, const QString& name);

/// What the reader has to say of these files: refusals, and notes such as that one was cut short.
QStringList remarksOn(const std::vector<OpenedFile>& files);

/// Whether one chart can show both.
bool areComparable(const Results& one, const Results& other);

/// The files' runs by experiment and kind, in the order given. A group may have over `mostCompared`.
std::vector<RunGroup> groupRuns(const std::vector<OpenedFile>& files);

/// The one chart that shows them all. Throws a Refusal if any is bad, or would be left out.
Figure figureOfFiles(const std::vector<OpenedFile>& files);

}  // namespace warpglass::gui
