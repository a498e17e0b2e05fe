#pragma once

#include <QStringList>

#include "gui/translation/text.hpp"
#include "model/spec.hpp"

namespace warpglass::gui {

/// `CPU, all threads, AoS`, `GPU, Tuned`: a variant's name before any run has counted its threads.
inline QString variantName(const VariantSpec& variant) {
  QStringList parts{variant.processor() == Processor::gpu ? "GPU" : "CPU"};
  if (variant.processor() == Processor::cpu) {
    parts << (variant.all_threads ? Words::tr("all threads") : Words::tr("1 thread"));
  }
  if (!variant.label.empty()) parts << phrase(variant.label);
  return parts.join(Words::tr(", "));
}

}  // namespace warpglass::gui
