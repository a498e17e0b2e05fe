#include "cli/long_trace.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cli/output.hpp"
#include "model/parse.hpp"
#include "model/stopwatch.hpp"
#include "platform/host.hpp"

namespace warpglass::cli {
namespace {

/// About an hour on one core. It is a count and not a time, so that every computer refuses the same.
constexpr double most_warp_instructions = 1e11;

/// Starting a warp takes about as long as running this many of its instructions.
constexpr Count instructions_to_start_a_warp = 30;

std::string spell_wait(double seconds) {
  return seconds < 120 ? fmt::format("{:.0f} s", seconds) : fmt::format("{:.0f} min", seconds / 60);
}

}  // namespace

int parse_threads(const std::string& typed) {
  if (typed.empty()) return platform::allowed_threads();
  const Count threads = about_field("threads", [&] { return parse_count(typed); });
  return static_cast<int>(std::min<Count>(threads, INT32_MAX));
}

LongTrace::LongTrace(const std::string& threads) : threads_(parse_threads(threads)) {}

simulator::Options LongTrace::with(simulator::Options options, const std::string& label) const {
  options.threads = threads_;
  options.stop = interrupts_.token();
  options.progress = [label, clock = Stopwatch(), next = 1.0, told = false](double done) mutable {
    if (done == 0) clock = Stopwatch();
    if (clock.seconds() < next || done == 0) return;
    next = clock.seconds() + 0.25;
    const double left = clock.seconds() * (1 - done) / done;
    const std::string line = fmt::format("{}: {:.0f}%, about {} to go. Ctrl-C prints what was found so far.",
                                         label, 100 * done, spell_wait(left));
    show_progress(line);
    // A log gets one line, and only for a wait worth knowing of.
    if (!platform::stderr_is_terminal() && left > 5 && !std::exchange(told, true)) tell(line);
  };
  return options;
}

void refuse_if_endless(const explain::LaunchSetup& setup, Count step_limit) {
  const Count blocks = setup.launch().grid.product();
  const auto in_all = [&](Count each) {
    const Count start = instructions_to_start_a_warp * setup.warps_in_block();
    return static_cast<double>(blocks) * (static_cast<double>(each) + static_cast<double>(start));
  };
  if (in_all(step_limit) <= most_warp_instructions) return;
  std::vector<Count> samples;
  for (const Count block : {Count{0}, blocks / 2, blocks - 1}) {
    const simulator::Summary summary = explain::check(setup, {{block}, step_limit}).summary;
    if (block == 0 && !summary.complete) return;  // the whole trace will stop there too
    samples.push_back(summary.tally.instructions().warps);
  }
  std::ranges::sort(samples);
  if (in_all(samples[1]) <= most_warp_instructions) return;
  throw Refusal(
      say("trace-too-long",
          "Tracing all {blocks} blocks would take hours. Trace a smaller grid, or choose a few blocks with "
          "--only-block.",
          {{"blocks", blocks}})
          .about("grid"));
}

}  // namespace warpglass::cli
