#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

namespace warpglass {

/// The pieces of a saved program, in the order in which they stand in it. Each is some lines of C++, which
/// need no indentation.
struct HostCode {
  std::string includes = {};
  std::string target = "-arch=native";  ///< these two are for nvcc
  std::string flags = {};
  std::string helpers = {};  ///< before `main`
  std::string constants = {};
  std::string allocate = {};
  std::string fill = {};   ///< before each run, and not timed
  std::string steps = {};  ///< what is timed
  std::string check = {};  ///< it counts mistakes in `wrong`
  std::string release = {};
  bool times_kernel = false;  ///< the steps record the events `before` and `after`
};

using Blanks = std::map<std::string, std::string>;

/// Returns the text with each `$name` replaced.
std::string filled(std::string text, const Blanks& blanks);

/// One under another. Empty ones are left out.
std::string lines(std::initializer_list<std::string_view> pieces);

/// Indents code by its braces, and breaks long lines.
std::string laid_out(std::string_view code);

}  // namespace warpglass
