#pragma once

#include <memory>
#include <vector>

#include "gui/charts/drawing.hpp"
#include "gui/charts/figure.hpp"
#include "gui/translation/text.hpp"

namespace warpglass::gui {

struct LegendEntry {
  enum class Mark { box, whisker };

  QString label;
  QColor color;
  Mark mark = Mark::box;
  Hatch hatch = Hatch::none;
};

struct Note {
  QString text;
  bool isError = false;
  bool isKey = false;  ///< the plot would be misread without it, so it stays on a slide
};

/// A part of the page, and what the pointer learns there.
struct Spot {
  QRectF box;
  QStringList details;
};

/// Those of the first spot that holds the point, if any does.
QStringList detailsAmong(const std::vector<Spot>& spots, QPointF point);

/// Which of a figure's contenders show their results. They are revealed in the order of the experiment.
struct Reveal {
  std::optional<std::size_t> count = {};  ///< as Figure::revealed

  bool hides(std::size_t contender) const { return count && contender >= *count; }
  bool hidesAnyOf(std::size_t contenders) const { return count && *count < contenders; }
};

/// The words that a plot wants around it.
struct Captions {
  QString headline;
  QStringList details;  ///< whole sentences, of which a slide has room for one
  std::vector<LegendEntry> legend;
  std::vector<Note> notes;  ///< beneath the plot
};

/// The part of a figure that differs from view to view. A Sheet gives it a frame and a place.
class Plot {
  Q_DECLARE_TR_FUNCTIONS(Plot)

 public:
  virtual ~Plot() = default;

  virtual Captions captions() const = 0;

  /// What can be revealed one at a time: bars, lines or kernels. None, if it has only words to show.
  virtual std::size_t contenders() const = 0;

  /// False for a view that only says what to press, and so has no footer.
  virtual bool showsResults() const { return true; }

  /// Lays the plot out in `area`, and adds its labels and marks to `drawing`. Returns false if it needs
  /// more room, and is then asked again on a larger page.
  virtual bool arrange(const QRectF& area, Drawing& drawing) = 0;

  /// Paints what lies beneath the drawing.
  virtual void paint(QPainter& painter) = 0;

  /// Lines of plain text about what is at that point of the page, if anything is.
  virtual QStringList detailsAt(QPointF point) const = 0;

  /// The measurement that a click at that point of the page chooses, if any. The plot owns it.
  virtual const Measurement* choiceAt(QPointF) const { return nullptr; }

  /// What a drag between these points of the page zooms to, if the plot can zoom.
  virtual std::optional<Zoom> zoomBetween(QPointF, QPointF) const { return std::nullopt; }
};

/// The plot for the figure's view. It keeps no reference to the figure.
std::unique_ptr<Plot> makePlot(const Figure& figure);

/// Whether the figure keeps any of its results from the viewer.
bool hidesResults(const Figure& figure);

/// How many reveals it takes to show the whole figure: one for each bar or line, or one in all.
std::size_t contenderCount(const Figure& figure);

}  // namespace warpglass::gui
