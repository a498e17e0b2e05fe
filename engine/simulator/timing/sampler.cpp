#include "simulator/timing/sampler.hpp"

#include "simulator/timing/recorder.hpp"
#include "simulator/timing/requests.hpp"

namespace warpglass::timing {
namespace {

constexpr int shortest_stretch = 4;
constexpr Count most_steps = 1'500'000;
constexpr Count most_executed = 30'000'000;

[[noreturn]] void refuse_block(Count block, const std::optional<simulator::Halt>& halt) {
  if (halt) {
    throw Refusal(say("unpredictable-halt",
                      "It cannot be predicted, since block {block} stops for good on line {line:plain}. A "
                      "trace names the fault.",
                      {{"block", block}, {"line", halt->line}}));
  }
  throw Refusal(say("unpredictable-length",
                    "It cannot be predicted, since block {block} runs on too long to follow. One of its "
                    "loops may never end, or may wait for another block.",
                    {{"block", block}}));
}

}  // namespace

Sampler::Sampler(simulator::Device& device, const simulator::Kernel& kernel, const Launch& launch,
                 const std::vector<std::string>& arguments, const MachineCode& code, int fetch_sectors,
                 Count block_steps, std::stop_token stop)
    : device_(device),
      kernel_(kernel),
      launch_(launch),
      arguments_(arguments),
      code_(code),
      fetch_sectors_(fetch_sectors),
      block_steps_(block_steps),
      stop_(std::move(stop)) {}

const BlockTrace& Sampler::block(Dim3 at) {
  const Count number = (at.z * launch_.grid.y + at.y) * launch_.grid.x + at.x;
  while (!traces_.contains(number)) {
    const bool is_last_try = stretch_ == shortest_stretch || code_.loops.all.empty();
    Recorder recorder(code_, {stretch_, is_last_try ? most_steps : block_steps_, most_executed});
    const Count filled = device_.memory().resident_bytes();
    const bool ended = device_
                           .launch(kernel_, launch_, arguments_, recorder,
                                   {.blocks = {number}, .step_limit = 2 * most_executed, .stop = stop_})
                           .complete;
    if (stop_.stop_requested()) throw Error(say("cancelled", "It was cancelled."));
    if (!ended && (is_last_try || recorder.halted() || recorder.executed() > most_executed))
      refuse_block(number, recorder.halted());
    if (!ended) {
      stretch_ = std::max(stretch_ / 4, shortest_stretch);
      continue;
    }
    BlockTrace& trace = traces_[number] = recorder.take_trace();
    find_waits(trace);
    find_reuse(trace, fetch_sectors_);
    merge_stores(trace);
    const Count setting_up = 200 + 2 * std::ssize(code_.instructions);
    work_ += setting_up + trace.steps + 2 * std::ssize(trace.lines) + recorder.executed() / 6 +
             (device_.memory().resident_bytes() - filled) / 256;
  }
  return traces_.at(number);
}

}  // namespace warpglass::timing
