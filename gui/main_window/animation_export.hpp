#pragma once

#include <QProgressDialog>

#include "gui/export/exports.hpp"
#include "gui/state/job_queue.hpp"

namespace warpglass::gui {

/// Draws an animation, which takes seconds, beside a window that goes on working. It starts at once, and
/// deletes itself at the end. If it is cancelled or destroyed before the last frame, no file is touched.
class AnimationExport : public QProgressDialog {
  Q_OBJECT

 public:
  AnimationExport(QWidget* window, const Figure& figure, const QString& path, QSize pixels);

 signals:
  void saved(const warpglass::gui::Exported& done);
  void failed(const warpglass::Message& why);

  /// After either of those, or by itself if it was cancelled.
  void ended();

 private:
  /// On the worker. Returns what is left to do on the window's thread.
  std::function<void()> draw(const Figure& figure, const QString& path, QSize pixels,
                             const JobQueue::Job& job);

  void end();

  JobQueue jobs_;
};

}  // namespace warpglass::gui
