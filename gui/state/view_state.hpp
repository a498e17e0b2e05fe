#pragma once

#include <QObject>
#include <QStringList>
#include <set>

#include "gui/state/views.hpp"

namespace warpglass::gui {

/// Which tab is in front, and what the user has chosen on the tabs.
class ViewState : public QObject {
  Q_OBJECT

 public:
  /// The chart last in front, which the table and the files follow.
  View view() const { return view_; }
  /// The name of a view, as --view takes it; or `table`, `source`, `device`, `arguments` or `program`.
  const QString& tab() const { return tab_; }
  /// The traced view that was last in front.
  View tracedView() const { return tracedView_; }
  bool isOffered(const QString& tab) const { return !withheld_.contains(tab); }

  /// Both ignore a tab that is not offered.
  void showTab(const QString& name);
  void showView(View view);
  /// Turns to a chart that shows this kind of run.
  void turnTo(RunKind kind);
  /// Offers every tab but these.
  void withhold(const QStringList& tabs);

  /// The roofline has a metric of its own. The other views share one, which is absent until the user chooses.
  std::optional<Metric> metric(View view) const { return view == View::roofline ? rooflineMetric_ : metric_; }
  void setMetric(View view, Metric metric);

  /// Each experiment opens on its main variants.
  bool showsAllBars(const std::string& experiment) const { return allBars_.contains(experiment); }
  void showAllBars(const std::string& experiment, bool all);

  /// As Figure::leastBytes.
  bool countsLeastBytes() const { return leastBytes_; }
  void countLeastBytes(bool least);

  Axes axes() const { return axes_; }
  void setAxes(Axes axes);
  /// A zoom lasts while the chart shows the same sweep.
  std::optional<Zoom> zoomOn(const Results& results) const;
  void zoomTo(const Results& results, std::optional<Zoom> zoom);

  /// Each experiment starts with its default sweep, and keeps whatever was typed.
  const ParameterSpec& sweptParameter(const ExperimentSpec& spec) const;
  std::string sweptValues(const ExperimentSpec& spec) const;
  void setSweptParameter(const ExperimentSpec& spec, const std::string& parameter);
  void setSweptValues(const ExperimentSpec& spec, const std::string& values);

  std::string mappedVariant(const ExperimentSpec& spec) const;
  void setMappedVariant(const ExperimentSpec& spec, const std::string& variant);

  /// The form's request as a run of that kind. Throws a Refusal if the sweep's values are wrong, or there is
  /// no map.
  Request requestFor(RunKind kind, const Experiment& experiment, const Request& form) const;
  /// Takes over the request's sweep or its mapped kernel.
  void load(const ExperimentSpec& spec, const Request& request);

  /// For Figure::focus. Nothing if the user chose none of these measurements.
  std::optional<std::size_t> timelineIn(const Results& results) const;
  /// By its English name, so that the choice outlasts a run with other settings.
  void setTimeline(const std::string& measurement);

 signals:
  /// Another tab is in front.
  void turned();
  /// The user changed the sweep or the map, by typing or by one click.
  void edited(bool typed);
  void changed();

 private:
  View view_ = View::times;
  View tracedView_ = View::warps;
  QString tab_ = "times";
  QStringList withheld_;
  std::set<std::string> allBars_;
  bool leastBytes_ = false;
  Axes axes_ = Axes::automatic;
  std::optional<Zoom> zoom_;
  std::vector<Sweep> zoomedSweeps_;
  std::optional<Metric> metric_;
  Metric rooflineMetric_ = Metric::kernel;
  std::map<std::string, std::string> swept_;                           ///< a parameter for each experiment
  std::map<std::pair<std::string, std::string>, std::string> values_;  ///< by experiment and parameter
  std::map<std::string, std::string> mapped_;                          ///< a variant for each experiment
  std::string timeline_;
};

}  // namespace warpglass::gui
