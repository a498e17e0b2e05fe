#include "report/main_point.hpp"

#include <algorithm>

#include "report/differences.hpp"

namespace warpglass {

Results main_part(const Results& results) {
  const Start& start = results.start;
  const auto& all = results.measurements;
  const auto has_time = [&](const std::string& variant) {
    return std::ranges::any_of(
        all, [&](const Measurement& each) { return each.variant == variant && is_timed(each); });
  };
  const bool lacks_times = results.finish && !std::ranges::all_of(start.main_variants, has_time);
  if (start.main_variants.empty() || !start.machine.gpu || lacks_times) return results;

  const auto& edit = start.request.edit;
  Results part = results;
  std::erase_if(part.measurements, [&](const Measurement& each) {
    const bool edited = edit && (each.variant == Edit::variant_id || each.variant == edit->variant);
    return !edited && !is_fault(each.status) && std::ranges::count(start.main_variants, each.variant) == 0;
  });
  return part;
}

Measure usual_measure(const Lineup& runs) {
  const auto is_resident = [](const Params& params) {
    const auto memory = params.find("memory");
    return memory != params.end() && memory->second == Value("resident");
  };
  const auto about_kernels = [&](const NamedRun& run) {
    const Start& start = run.results->start;
    return start.request.sweeps.empty() && start.machine.gpu && is_resident(start.defaults) &&
           is_resident(start.request.params);
  };
  return machines_differ(runs) || std::ranges::all_of(runs, about_kernels) ? Measure::kernel
                                                                           : Measure::end_to_end;
}

}  // namespace warpglass
