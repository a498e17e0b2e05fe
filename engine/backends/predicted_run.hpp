#pragma once

#include <stop_token>

#include "backends/recording.hpp"
#include "experiments/catalogue.hpp"
#include "model/events.hpp"

namespace warpglass {

/// Returns a shipped card's profile by its name, or else the one in a file: from `calibrate`, or a recording.
/// Throws a Refusal about `field`.
CardProfile find_card(const std::string& name_or_file, const std::string& field);

/// The first shipped card, for which predictions are made where no other is known.
const CardProfile& usual_card();

/// That card beside this computer's CPU.
Machine predicted_machine(const CardProfile& card);

/// As Engine::run, with the GPU's times predicted and the CPU's measured on this computer. The predictions
/// come first. Where a `recording` is given, the times that it has take the place of both.
void run_predicted(const Experiment& experiment, const Request& request, const CardProfile& card,
                   const Recording* recording, const Sink& sink, const std::stop_token& stop);

/// Whether the request has points on the GPU that the recording lacks, and that its profile can predict.
bool can_fill_gaps(const Recording& recording, const Experiment& experiment, const Request& request);

/// Gives a run's measurements the timing model's analyses and verdicts, on all cores.
void explain_results(Results& results, const Experiment& experiment, const CardProfile& card,
                     const std::stop_token& stop);

}  // namespace warpglass
