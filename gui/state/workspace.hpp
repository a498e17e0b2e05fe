#pragma once

#include "gui/state/backend_list.hpp"
#include "gui/state/comparisons.hpp"
#include "gui/state/editor_state.hpp"
#include "gui/state/open_folders.hpp"
#include "gui/state/results_store.hpp"
#include "gui/state/scene.hpp"
#include "gui/state/view_state.hpp"

namespace warpglass::gui {

/// All that the user has set up, and the results so far.
struct Workspace {
  Workspace(Catalogue experiments, RunControl& control, const QString& draftFolder)
      : catalogue(std::move(experiments)),
        forms(catalogue),
        editor(forms, draftFolder),
        folders(forms, editor),
        backends(control) {}

  /// The form's settings as one point, as the chosen sweep, or as a launch map. Needs a legal form, and
  /// throws as ViewState::requestFor() does.
  Request formRequest(RunKind kind) const;

  /// Returns the request with the edit that is in the editor, if that can take part in it.
  Request withLiveEdit(Request request, bool onlyIfChecked) const;

  /// Puts the request in the form and on the tabs. `title` names an experiment that we lack.
  void load(const Request& request, const std::string& title = {});

  /// Those of the chart last in front, less what they measured of an earlier text of the edit.
  std::shared_ptr<const Results> shownResults() const;

  Scene scene(const Theme& theme);

  const Catalogue catalogue;
  Forms forms;
  ViewState views;
  EditorState editor;
  OpenFolders folders;
  BackendList backends;
  ResultsStore results;
  Comparisons comparisons;
};

}  // namespace warpglass::gui
