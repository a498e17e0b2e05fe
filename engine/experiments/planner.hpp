#pragma once

#include "experiments/catalogue.hpp"
#include "model/launch.hpp"
#include "model/machine.hpp"
#include "model/request.hpp"

// Checks that need no GPU, and are quick enough to run on every key press.
namespace warpglass {

/// What the request's first teaching kernel would launch; failing that, its first kernel of ours, or its
/// first variant. Throws a Refusal that names the field if the launch is illegal or the arrays do not fit.
/// Memory that `machine` does not describe is not checked.
Plan plan(const Experiment& experiment, const Request& request, const Machine& machine);

/// Throws the Refusal that Engine::run would. Where only some variants or points cannot run, the request
/// stands, and those are skipped with their reasons.
void check_request(const Experiment& experiment, const Request& request, const Machine& machine);

/// Whether check_request() lets it pass.
bool is_legal(const Experiment& experiment, const Request& request, const Machine& machine);

/// The request, with the experiment's default sweep. Unless it names only some variants, it gets the
/// sweep's own few.
Request default_sweep(const Experiment& experiment, Request request);

/// Whether a block and a grid steer any of its kernels.
bool has_launch_map(const Experiment& experiment);

/// The request for a map of launches around this one: of one teaching kernel, by default the request's
/// last, on resident memory. Throws a Refusal if the experiment has no launch map.
Request launch_map(const Experiment& experiment, Request request, const std::string& variant = {});

}  // namespace warpglass
