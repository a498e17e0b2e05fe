#pragma once

#include <QTimer>

#include "gui/state/job_queue.hpp"
#include "gui/state/scene.hpp"
#include "gui/state/trace_job.hpp"

namespace warpglass::gui {

/// What the tabs Why, Warps, Coverage and Multiprocessors show. It is traced in the
/// background from the form's settings, for teaching kernels, edits and a user's files alike.
class WarpTracer : public QObject {
  Q_OBJECT

 public:
  /// What the user can set on the tab.
  struct Choice {
    std::array<std::string, 2> variants;  ///< the second may be empty
    Count block = 0;
    int warp = 0;
    bool fullSize = false;
  };
  struct Kernel {
    std::string variant;
    Message label;

    bool operator==(const Kernel&) const = default;
  };

  WarpTracer();

  /// Needs a scene whose view isTraced().
  void follow(const Scene& scene);

  const Figure& figure() const { return figure_; }
  /// Those that can be chosen. A file has none, since its kernel is chosen with its arguments.
  const std::vector<Kernel>& kernels() const { return kernels_; }
  const Choice& choice() const { return choice_; }
  void choose(const Choice& choice);

  void stepBy(int direction);
  bool isPlaying() const { return player_.isActive(); }
  void setPlaying(bool playing);

  /// Whether the figure is of an earlier text of the user's code.
  bool isOutdated() const { return isOutdated_; }
  /// Of the trace that is under way, if there is one.
  std::optional<int> percentDone() const { return percent_; }

 signals:
  void changed();
  void progressed();

 private:
  void offerKernels(const Scene& scene);
  /// Starts the job that the form and the choice now describe, unless it is the last one again.
  void retrace();
  void dropJob();
  void take(const std::shared_ptr<const Traced>& answer);
  void stepTo(std::size_t step);

  const Experiment* experiment_ = nullptr;
  std::optional<Request> request_;
  std::shared_ptr<const LiveEdit> edit_;
  std::optional<FileLaunch> file_;
  std::optional<CardProfile> card_;
  std::vector<Kernel> kernels_;
  std::vector<std::string> offeredPair_;  ///< the choice follows the form only when this changes
  Choice choice_;
  Figure figure_;
  std::optional<TraceJob> job_;  ///< under way, or the last to end
  std::size_t steps_ = TraceJob{}.steps;
  bool seekTelling_ = true;
  bool isOutdated_ = false;
  std::optional<int> percent_;
  QTimer player_;
  JobQueue jobs_;
};

}  // namespace warpglass::gui
