#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/events.hpp"

namespace warpglass {

/// One variant, in one memory mode and at one value of any further sweep, along the swept parameter.
struct Curve {
  Message name;
  Message slice;  ///< its values of the further sweeps: `block 256`
  Processor processor = Processor::cpu;
  std::vector<const Measurement*> points;  ///< one for each value; null where none has come

  /// The measurement there, if it has a time.
  const Measurement* timed(std::size_t index) const;
  const Measurement* first_timed() const;
};

/// The measurements of a sweep, as lines. It points into the results, which need at least one sweep.
struct Curves {
  explicit Curves(const Results& results);

  bool ordered() const { return !numbers.empty(); }

  /// `4M`
  Message label(std::size_t index) const { return term(format_value_short(values.at(index))); }

  /// `size 4M`, `passes = 2`
  Message setting(const Message& value) const;

  /// Whether the points differ in how much work they do, so that the quickest of them is no finding.
  bool work_varies() const;

  std::string parameter;
  std::vector<Value> values;    ///< all that the request asks for, rising where they have an order
  std::vector<double> numbers;  ///< the same as numbers; empty for choices and 2D shapes
  std::vector<Curve> lines;
};

/// Where the arrays outgrow a cache: they fit at the point `before`, and not at the point `after`.
struct CacheEdge {
  std::size_t before = 0;
  std::size_t after = 0;
  double fraction = 0;  ///< of the way between them, by the logarithm of the bytes
};

std::optional<CacheEdge> find_cache_edge(const Curves& curves, Processor processor, Count cache_bytes);

}  // namespace warpglass
