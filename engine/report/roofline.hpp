#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/events.hpp"
#include "report/headline.hpp"

namespace warpglass {

/// One of a GPU's measured ceilings.
struct Roof {
  enum class Kind { bus_one_way, bus_both_ways, dram, l2, l1, arithmetic };

  Kind kind = Kind::dram;
  std::string name;
  double rate = 0;  ///< bytes a second; for `arithmetic`, operations a second

  /// `DRAM, 3,100 GB/s`
  Message label() const;
};

/// A run with no sweep, placed under its machine's ceilings. It points into the results.
struct Roofline {
  struct Marker {
    const Measurement* measurement = nullptr;
    Message name;
    Message short_name;  ///< without the processor

    double intensity = 0;  ///< operations for each byte
    double rate = 0;       ///< operations a second; bytes a second where the work has no arithmetic
    bool crosses_bus = false;
    bool by_requests =
        false;  ///< the bytes are those that it asks for, and not the least that the work needs
    std::optional<Roof> roof = {};  ///< the lowest over it; none for the CPU, or with no ceilings
    double share = 0;               ///< of that roof's height
  };

  /// Which bytes a kernel's operations are divided by. Only a traced kernel's requests are known.
  enum class Bytes { requested, least };

  Roofline(const Results& results, Measure measure, Bytes bytes = Bytes::requested);

  /// The rate, in the unit of the points, that this roof allows at that intensity.
  double height(const Roof& roof, double intensity) const;

  /// Null where it is not among `roofs`.
  const Roof* find(Roof::Kind kind) const;

  /// The intensity at which DRAM stops being the limit, and arithmetic starts.
  std::optional<double> ridge() const;

  /// A point's rate, with its unit.
  std::string format(double rate) const;

  bool has_arithmetic = false;
  std::vector<Roof> roofs;  ///< those that bear on the points, in the order of their kinds
  std::vector<Marker> points;
  Headline headline;
};

}  // namespace warpglass
