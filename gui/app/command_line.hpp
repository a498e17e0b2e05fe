#pragma once

#include <string>
#include <variant>
#include <vector>

#include "cli/run_flags.hpp"
#include "gui/charts/figure.hpp"

namespace warpglass::gui {

inline constexpr int exitFault = 1;    ///< a wrong result or a failed run
inline constexpr int exitRefused = 2;  ///< a request that we will not act on

/// The arguments as typed.
struct CommandLine {
  std::vector<std::string> files;
  RunFlags run;  ///< its experiment is empty without --run
  std::vector<std::string> exports;
  std::string out;
  std::string view;  ///< empty when not given
  std::string metric;
  std::string theme;
  std::string language;
  std::string exportSize;
  std::string present;  ///< a lesson's file or id, as is the next
  std::string handout;
  std::string style;
  std::string title;
  std::string axes;
  bool allBars = false;
  bool leastBytes = false;
  bool answers = false;
  bool withSource = false;

  /// Gives a figure the look that the flags ask of an export. Throws a Refusal for a value that is not known.
  void dress(Figure& figure) const;

  std::vector<std::string> inputFiles() const;
  std::vector<std::string> outputFiles() const;
};

/// The arguments; or an exit status, once the help, the version or a mistake has been printed.
std::variant<CommandLine, int> parseCommandLine(int argc, char** argv);

}  // namespace warpglass::gui
