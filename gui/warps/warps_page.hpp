#pragma once

#include <QThreadPool>
#include <QTimer>

#include "gui/pages/page.hpp"
#include "gui/warps/trace_job.hpp"

class QBoxLayout;
class QButtonGroup;
class QComboBox;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace warpglass::gui {

class ChartView;

/// The Warps tab: one warp step by step, or the coverage of a whole launch, traced from the form's settings
/// on a thread of its own.
class WarpsPage : public Page {
  Q_OBJECT

 public:
  WarpsPage();
  ~WarpsPage() override;

  /// View::warps or View::coverage.
  View view() const;
  void setView(View view);

  const Figure& figure() const { return figure_; }

  void present(const Scene& scene) override;
  QWidget* controls() override { return modes_; }

 signals:
  void viewChanged();

  /// A trace has arrived.
  void traced();

 protected:
  void hideEvent(QHideEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  // These are in warps_page_controls.cpp.
  void makeModes();
  QWidget* makeStepper();
  QWidget* makeSizer();
  QWidget* makePickers();
  void offerVariants(const Scene& scene);
  void showControls();

  std::vector<std::string> chosenVariants() const;

  /// Starts the job that the form and the controls now describe, unless it is the last one again.
  void retrace();
  void dropJob();
  void take(const std::shared_ptr<const Traced>& answer);
  void stepTo(std::size_t step);
  void stepBy(int direction);
  void setPlaying(bool playing);
  void draw();

  /// Dims the picture while it is of an earlier text of the edit.
  void setOutdated(bool outdated);

  const Experiment* experiment_ = nullptr;
  std::optional<Request> request_;
  std::shared_ptr<const LiveEdit> edit_;
  std::vector<std::string> offeredPair_;  ///< the pickers follow the form only when this changes
  Figure figure_;
  std::optional<TraceJob> job_;  ///< under way, or the last to end
  std::size_t steps_ = TraceJob{}.steps;
  bool seekTelling_ = true;
  bool busy_ = false;
  std::stop_source stop_;
  QTimer player_;

  ChartView* chart_;
  QWidget* modes_ = nullptr;
  QButtonGroup* mode_ = nullptr;
  QBoxLayout* bar_ = nullptr;
  QWidget* stepper_ = nullptr;
  QPushButton* back_ = nullptr;
  QPushButton* play_ = nullptr;
  QPushButton* forward_ = nullptr;
  QSpinBox* block_ = nullptr;
  QSpinBox* warp_ = nullptr;
  QWidget* sizer_ = nullptr;
  QPushButton* fullSize_ = nullptr;
  QProgressBar* progress_ = nullptr;
  QWidget* pickers_ = nullptr;
  QComboBox* first_ = nullptr;
  QComboBox* second_ = nullptr;
  QThreadPool worker_;
};

}  // namespace warpglass::gui
