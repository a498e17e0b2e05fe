#pragma once

#include "tests/report/constructed.hpp"

// Made-up ladders and bare copies. Times are in milliseconds.
namespace warpglass::constructed {

inline Measurement on_top_of(const std::string& below, Measurement made) {
  made.builds_on = below;
  return made;
}

inline Measurement rung(const std::string& label, const std::string& below, double ms) {
  return on_top_of(below, gpu(label, "resident", ms, ms));
}

/// The CPU, a yardstick, four rungs and a library.
inline Results ladder_of_times(double naive, double tiled, double padded, double tuned, double library) {
  Measurement rival = rung("cuBLAS", "", library);
  rival.role = Role::library;
  return results_of({cpu(16, 200), rung("Copy", "", 1), rung("Naive", "", naive),
                     rung("Tiled", "Naive", tiled), rung("Padded", "Tiled", padded),
                     rung("Tuned", "Padded", tuned), rival});
}

inline Measurement bare_copy(const std::string& label, const std::string& memory, double ms,
                             Count bytes = 100'000'000) {
  Measurement made = gpu(label, memory, ms, 0, ms);
  made.bytes = bytes;
  made.launch.reset();
  return made;
}

inline Results bare_copies(double pageable, double pinned) {
  Measurement both = on_top_of("Up", bare_copy("Both", "pinned", pinned, 200'000'000));
  both.seconds->upload.reset();
  return results_of({bare_copy("Up", "pageable", pageable), bare_copy("Up", "pinned", pinned),
                     on_top_of("Up", bare_copy("Pieces", "pinned", 4 * pinned)), both});
}

}  // namespace warpglass::constructed
