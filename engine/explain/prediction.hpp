#pragma once

#include <stop_token>

#include "explain/launch_setup.hpp"

namespace warpglass::explain {

/// Predicts all of a set-up's launches together. The filling is that of the first. Throws as
/// timing::predict() does.
timing::Prediction predict(const LaunchSetup& setup, const CardProfile& card,
                           const std::stop_token& stop = {});

}  // namespace warpglass::explain
