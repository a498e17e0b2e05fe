#pragma once

#include "gui/lessons/markdown_tree.hpp"

namespace warpglass::gui {

/// What stands under one heading of a lesson, sorted but not yet understood.
struct Section {
  std::string heading;
  int settingsAt = 0;  ///< the line that opens its block of settings; 0 with none
  std::string settings = {};
  std::vector<MarkdownTree::Part> text = {};
  std::vector<MarkdownTree::Part> answer = {};
};

/// Returns the cover, and then each step. Throws a Refusal, having set `at` to the line to blame.
std::vector<Section> readSections(const std::string& markdown, int& at);

}  // namespace warpglass::gui
