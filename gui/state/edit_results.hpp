#pragma once

#include "model/events.hpp"

// How an edit takes part in requests and results.
namespace warpglass::gui {

/// Whether both are the same text in place of the same kernel.
bool isSameText(const Edit& one, const Edit& other);

/// The request with this edit, and with its original among the variants.
Request withEdit(const ExperimentSpec& spec, Request request, const Edit& edit);

/// Moves each of an edit's measurements, which arrive last, to just after its original's.
void putBesideOriginal(Results& results);

/// The results without their edit and its measurements, and with a note that says so.
Results withoutEdit(Results results);

}  // namespace warpglass::gui
