// What a run shows before the user asks for more.
#pragma once

#include "report/comparison.hpp"
#include "report/matching.hpp"

namespace warpglass {

/// The run with only its main variants, any edit and its original, and whatever went wrong. It is whole where
/// the user chose the variants, or where the main ones have no times to show.
Results main_part(const Results& results);

/// Kernel time between machines, whose transfers say more about their hosts, and for an experiment that is
/// about kernels alone. Otherwise, the time from end to end.
Measure usual_measure(const Lineup& runs);

}  // namespace warpglass
