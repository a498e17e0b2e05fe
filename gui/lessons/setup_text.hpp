#pragma once

#include <string>
#include <vector>

#include "gui/lessons/lesson.hpp"

// A step's block of settings, read and written.
namespace warpglass::gui {

struct NumberedLine {
  int number = 0;
  std::string_view text;
};

/// The lines between the fences, of a lesson in that `folder`. Throws a Refusal, having set `at` to the
/// number of the line to blame; a mistake of the whole block leaves it as it was.
Setup readSetup(const std::vector<NumberedLine>& lines, const Catalogue& catalogue,
                const std::filesystem::path& folder, int& at);

/// The same lines again.
std::string writeSetup(const Setup& setup, const Experiment& experiment, const std::filesystem::path& folder);

}  // namespace warpglass::gui
