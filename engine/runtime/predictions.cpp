#include "runtime/predictions.hpp"

#include "simulator/timing/predict.hpp"

namespace warpglass::runtime {
namespace {

constexpr int most_predictions_of_a_kernel = 100;

}  // namespace

Predictions::Answer Predictions::predict(const KernelLaunch& asked) {
  if (++made_[&asked.function] > most_predictions_of_a_kernel)
    return say("too-many-predictions", "Only {limit} different launches of one kernel are predicted.",
               {{"limit", most_predictions_of_a_kernel}});
  try {
    simulator::Device copy = device_.copy_on_use();
    const timing::Conditions conditions{
        .registers = asked.function.registers, .is_cold = false, .stop = stop_};
    return timing::predict(copy, asked.kernel(), asked.launch, asked.arguments, card_, conditions).analysis;
  } catch (const Error& error) {
    return error.message();
  }
}

std::optional<Predictions::Answer> Predictions::before(const KernelLaunch& asked) {
  return histories_[asked.shape()].is_steady ? std::nullopt : std::optional(predict(asked));
}

Predictions::Answer Predictions::after(const KernelLaunch& asked, const simulator::Tally& tally,
                                       std::optional<Answer> early) {
  Work work{tally.instructions().warps, 0, 0};
  for (const auto& [site, counts] : tally.sites) {
    work[1] += counts.sectors;
    work[2] += counts.wavefronts;
  }
  History& history = histories_[asked.shape()];
  history.is_steady = history.known.contains(work);
  if (history.is_steady) return history.known.at(work);
  // One that turns out to be different is predicted on the memory that it has left.
  return history.known[work] = early ? *early : predict(asked);
}

}  // namespace warpglass::runtime
