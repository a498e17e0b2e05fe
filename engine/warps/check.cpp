#include "warps/check.hpp"

#include <algorithm>

#include "measure/verify.hpp"

namespace warpglass::warps {
namespace {

void refuse_if_long(const Subject& subject) {
  constexpr Count limit = Count{1} << 27;
  const Workload& workload = subject.workload();
  const Count work = std::max({workload.flops, workload.bytes / 4, subject.launch().threads()});
  if (work <= limit) return;
  throw Refusal(
      say("too-long-to-trace",
          "{variant} has {work} threads, operations or words to move, and a whole trace may have {limit}. "
          "Choose a smaller size.",
          {{"variant", subject.variant().id}, {"work", work}, {"limit", limit}})
          .about("size"));
}

}  // namespace

Check check(const Subject& subject, const simulator::Options& options) {
  refuse_if_long(subject);
  Check checked;
  Session session(subject);
  simulator::Summary& all = checked.summary;
  for (std::size_t launch = 0; all.complete && launch < subject.calls().size(); ++launch)
    all.add(session.run(options, nullptr, launch));
  const auto& arrays = subject.workload().arrays;
  for (std::size_t i = 0; checked.summary.complete && !checked.mismatch && i < arrays.size(); ++i) {
    if (arrays[i].is_output())
      checked.mismatch = compare_output(arrays[i], session.read(i).data(), 1).mismatch;
  }
  return checked;
}

}  // namespace warpglass::warps
