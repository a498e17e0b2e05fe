#pragma once

#include <functional>

#include "explain/thread_index.hpp"
#include "explain/variant_launch.hpp"

namespace warpglass::explain {

/// trace_coverage() refuses more elements than this, and over four times as many threads or output words.
inline constexpr Count most_coverage_items = Count{1} << 24;

/// A square of neighbouring elements.
struct CoverageCell {
  std::int32_t block = -1;    ///< the first that wrote the cell's first written element; -1 if none did
  bool several = false;       ///< other blocks write in the cell too
  std::uint32_t written = 0;  ///< elements, as are the next two
  std::uint32_t missed = 0;
  std::uint32_t twice = 0;
  bool combined = false;
  std::uint32_t element = 0;  ///< that first written one
  std::uint32_t thread = 0;   ///< that wrote it, as ThreadIndex counts
};

/// A rectangle of the output, in cells.
struct CoverageGrid {
  Count left = 0;  ///< in elements, as are the next two
  Count top = 0;
  Count cell_side = 1;
  Count columns = 0;  ///< at most 512, as are the rows
  Count rows = 0;
  std::vector<CoverageCell> cells;  ///< row by row

  const CoverageCell& at(Count column, Count row) const { return cells[row * columns + column]; }
};

/// Which block of a whole launch writes which element of the output, as traced.
struct CoverageMap {
  VariantSpec variant;
  Launch launch;
  std::vector<std::string> arrays;  ///< the outputs that are shown

  Count elements = 0;
  Count width = 0;  ///< in elements
  Count height = 0;
  bool wrapped = false;  ///< the output is a vector, cut into rows of `width`

  Count written = 0;   ///< elements, as are the next four
  Count missed = 0;    ///< with a word that the right answer changes and no thread writes
  Count twice = 0;     ///< with a word that two threads store to
  Count spare = 0;     ///< that are neither written nor missed
  Count combined = 0;  ///< with a word that several threads update atomically
  Count writing_blocks = 0;
  Count idle_threads = 0;            ///< that touch no global memory
  std::optional<Indexing> indexing;  ///< by which every written element was reached, if there is one
  std::vector<simulator::Finding> findings;
  bool complete = true;        ///< false if a finding ended the trace early, so that nothing counts as missed
  bool knows_answer = true;    ///< without it, likewise
  bool more_launches = false;  ///< later launches, not traced, may write the rest; likewise

  CoverageGrid whole;
  CoverageGrid close_up;  ///< an element a cell, from just before the first fault or from the first element
};

/// The buffers that a map shows, which have one shape.
struct Outputs {
  struct Output {
    std::size_t buffer = 0;  ///< among Simulation::buffers()
    std::string name;
    Count words = 0;  ///< a whole number for each element
    Count word_bytes = 0;
    /// Whether the answer is wrong unless this word is written. Empty where no answer is known.
    std::function<bool(Count word)> must_change = {};
  };

  Size shape;
  std::vector<Output> shown;
};

/// Traces the whole of any launch. Throws a Refusal if it has no output, or as the next does.
CoverageMap trace_coverage(const LaunchSetup& subject, const Outputs& outputs,
                           const std::stop_token& stop = {},
                           const std::function<void(double)>& progress = {});

/// Traces the whole launch, telling `progress` the fraction that is done. Throws a Refusal for a launch
/// above most_coverage_items; see shrunk(). After a stop, the map has no cells.
CoverageMap trace_coverage(const VariantLaunch& subject, const std::stop_token& stop = {},
                           const std::function<void(double)>& progress = {});

/// What the maps of one or two variants show, in a sentence.
Message coverage_headline(const std::vector<CoverageMap>& maps);

}  // namespace warpglass::explain
