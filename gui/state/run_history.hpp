#pragma once

#include <QObject>

#include "gui/state/job_queue.hpp"
#include "model/events.hpp"

namespace warpglass::gui {

/// Keeps the newest measured runs as ordinary results files. It touches the disk only once a run has ended
/// or the list is asked for.
class RunHistory : public QObject {
  Q_OBJECT

 public:
  static constexpr int mostKept = 100;

  struct Entry {
    QString path;
    Start start;
  };

  /// Where this user's history is. Needs the application's names to be set.
  static QString usualFolder();

  /// With no folder it keeps nothing.
  explicit RunHistory(QString folder) : folder_(std::move(folder)) {}
  ~RunHistory() override { writer_.wait(); }

  /// Takes an event of the run that is under way.
  void add(const Event& next);

  /// Saves that run in the background, unless it was replayed from a recording or measured nothing.
  void endRun();

  /// The newest first. Reads only each file's first line, and leaves out files where that is damaged.
  std::vector<Entry> entries();

 signals:
  void failed(const QString& why);

 private:
  void save(const Results& results, const QString& name) const;
  QStringList namesNewestFirst() const;

  const QString folder_;
  Results run_;
  int saved_ = 0;
  JobQueue writer_;
};

}  // namespace warpglass::gui
