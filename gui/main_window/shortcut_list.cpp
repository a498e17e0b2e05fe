#include "gui/main_window/shortcut_list.hpp"

namespace warpglass::gui {

std::vector<ShortcutList::Group> ShortcutList::groups() {
  return {running(), looking(), teaching(), files(), kernels(), window()};
}

ShortcutList::Group ShortcutList::running() {
  return {tr("Running"),
          {{{"F5"}, tr("Run")},
           {{"F6"}, tr("Sweep")},
           {{"F7"}, tr("Map launches")},
           {{"Esc"}, tr("Cancel the run, or dismiss a message")},
           {{"Ctrl+Down", "Ctrl+Up"}, tr("Next or previous experiment")},
           {{"Alt+R"}, tr("Choose where to run")},
           {{"Alt+N", "Alt+C"}, tr("If it was not recorded: show the nearest, or run on this computer")}}};
}

ShortcutList::Group ShortcutList::looking() {
  return {tr("Views"),
          {{{"Ctrl+1", "Ctrl+2", "Ctrl+3"}, tr("Times, Sweep, Launch map")},
           {{"Ctrl+4", "Ctrl+5", "Ctrl+6"}, tr("Timeline, Roofline, Warps")},
           {{"Ctrl+7", "Ctrl+8", "Ctrl+9"}, tr("Table, Source, Device")},
           {{"Ctrl+M"}, tr("Next metric; in Warps, one warp or the coverage")},
           {{"Ctrl+Shift+A"}, tr("In Times, all the bars or the main ones")},
           {{"Alt+Left", "Alt+Right"}, tr("In Warps, step back or forward")},
           {{"Alt+P"}, tr("In Warps, play or pause")},
           {{"Return", "Ctrl+C"}, tr("In the table, sort by this column, or copy the selected rows")}}};
}

ShortcutList::Group ShortcutList::teaching() {
  return {tr("Teaching"),
          {{{"Alt+T"}, tr("The Teach menu")},
           {{"Ctrl+Shift+L", "Ctrl+L"}, tr("Open this experiment's lesson, or add this view to your own")},
           {{"F11"}, tr("Present, full screen")},
           {{"Space", "Right", "PgDown"}, tr("In a lesson, reveal the next result or go on")},
           {{"Left", "PgUp"}, tr("Go back")},
           {{"Home", "End"}, tr("The first or the last step")},
           {{"A"}, tr("Reveal all the results, or hide them all")},
           {{"N"}, tr("Show or hide the step's text")},
           {{"Shift+Down", "Shift+Up"}, tr("Scroll the text")},
           {{"Ctrl+W"}, tr("Close the lesson")},
           {{"S", "Ctrl+R"}, tr("Change the settings, or go back to the lesson's")},
           {{"M"}, tr("Next metric")},
           {{"[", "]"}, tr("In Warps, step back or forward")},
           {{"R"}, tr("Fall back on the recording, or go live again")},
           {{"B"}, tr("Blank the screen")},
           {{"E"}, tr("Explore this step in the main window")},
           {{"Alt+H"}, tr("Export a handout")},
           {{"Esc"}, tr("Leave the settings, the full screen or the lesson")}}};
}

ShortcutList::Group ShortcutList::files() {
  return {tr("Files and comparing"),
          {{{"Ctrl+O", "Ctrl+S"}, tr("Open or save results")},
           {{"Alt+O"}, tr("Recent files")},
           {{"Ctrl+E"}, tr("Export the chart as PNG")},
           {{"Ctrl+Shift+C", "Ctrl+Shift+T"}, tr("Copy the chart or the table")},
           {{"Ctrl+B", "Ctrl+Shift+B"}, tr("Pin this run as the baseline, or clear the comparison")},
           {{"Ctrl+Shift+O"}, tr("Compare with files")},
           {{"Ctrl+H"}, tr("Choose from the history")}}};
}

ShortcutList::Group ShortcutList::kernels() {
  return {tr("Kernels"),
          {{{"Ctrl+D"}, tr("Edit a copy of the kernel, or close the editor")},
           {{"Ctrl+Shift+K"}, tr("Open your own kernel")}}};
}

ShortcutList::Group ShortcutList::window() {
  return {tr("The window"),
          {{{"Ctrl++", "Ctrl+="}, tr("Larger text; in the editor, only its own")},
           {{"Ctrl+-", "Ctrl+0"}, tr("Smaller text, or the usual size")},
           {{"Alt+K", "Alt+A", "Alt+E", "Alt+I"}, tr("The menus Kernels, Compare, Export and View")},
           {{"F1"}, tr("This list")},
           {{"Ctrl+Q"}, tr("Quit")}}};
}

}  // namespace warpglass::gui
