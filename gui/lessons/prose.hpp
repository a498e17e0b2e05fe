#pragma once

#include <QImage>
#include <optional>
#include <string>
#include <vector>

#include "model/request.hpp"
#include "report/comparison.hpp"

// A lesson's text: HTML that was made from its Markdown, in which {{…}} stands for a figure of the current
// results.
namespace warpglass::gui {

/// Which measurement is meant: `tuned`, `plain@pinned`, `per-element@size=1K`.
struct Entrant {
  std::string variant;
  Params params;  ///< what it must have; the first measurement that has them is taken

  bool matches(const Measurement& measurement) const;
};

/// Throws a Refusal unless the request measures it.
Entrant readEntrant(std::string_view text, const ExperimentSpec& spec, const Request& request);

struct Piece {
  enum class Kind { html, picture, figure, when, otherwise, end };

  Kind kind = Kind::html;
  std::string text;  ///< the HTML; a figure's name; or the verdict that a condition asks for
  std::vector<Entrant> entrants = {};
  std::string parameter = {};           ///< for the figure `setting`
  std::optional<Measure> measure = {};  ///< of a comparison; by default the step's
  QImage picture = {};
};

using Prose = std::vector<Piece>;

/// Takes text a piece at a time, so that its caller knows where a mistake is. Mistakes are Refusals.
class ProseReader {
 public:
  /// Figures need the spec and the request. Both must outlive the reader.
  ProseReader(const ExperimentSpec* spec, const Request* request, bool traced)
      : spec_(spec), request_(request), traced_(traced) {}

  void addHtml(std::string_view html);
  void addPicture(const QImage& picture) {
    prose_.push_back({.kind = Piece::Kind::picture, .picture = picture});
  }

  /// Takes what stands between double braces.
  void addSlot(std::string_view slot);
  Prose finish();

 private:
  void addCondition(const std::vector<std::string>& words);
  void addFigure(const std::vector<std::string>& words);
  void readPair(const std::vector<std::string>& words, std::size_t first, Piece& piece) const;

  const ExperimentSpec* spec_;
  const Request* request_;
  bool traced_;
  Prose prose_;
  Piece::Kind lastBranch_ = Piece::Kind::end;
};

}  // namespace warpglass::gui
