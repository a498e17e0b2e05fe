#include "gui/edit/edit_desk.hpp"

#include <algorithm>
#include <utility>

#include "edits/edited.hpp"
#include "edits/exercises.hpp"
#include "gui/edit/editor_pane.hpp"
#include "gui/language/text.hpp"
#include "gui/run/edit_results.hpp"
#include "gui/run/failure.hpp"
#include "gui/widgets/banner.hpp"
#include "gui/widgets/controls.hpp"

namespace warpglass::gui {
namespace {

/// Longer than the gap between two keys, and short enough to leave most of a second for the compiler.
constexpr int editPauseMs = 200;

}  // namespace

EditDesk::EditDesk(Catalogue catalogue, Banner* banner, const QString& folder)
    : catalogue_(std::move(catalogue)),
      banner_(banner),
      store_(folder),
      pane_(new EditorPane),
      reopener_(makeButton("reopenEditor", tr("Back to the edit"), tr("Ctrl+D"))) {
  pause_.setSingleShot(true);
  connect(&pause_, &QTimer::timeout, this, [this] {
    Request request = form_.value_or(Request{});
    request.edit = current_->edit;
    if (form_) checker_.check(*experimentOf(*current_), request, current_->exercise);
    keep();
  });
  connect(&checker_, &EditChecker::reported, this, [this](const EditReport& report) {
    take(report);
    emit changed();
  });
  connect(&pane_->code(), &CodeEditor::edited, this, &EditDesk::takeText);
  connect(reopener_, &QPushButton::clicked, this, &EditDesk::toggle);
  connect(pane_, &EditorPane::closePressed, this, &EditDesk::toggle);
  connect(pane_, &EditorPane::savePressed, this, &EditDesk::askToSave);
  connect(pane_, &EditorPane::discardPressed, this, &EditDesk::discard);
  connect(pane_, &EditorPane::revertPressed, this, [this] {
    if (current_->edit.source == current_->initial) return;
    std::string before = current_->edit.source;
    pane_->code().replaceAll(toQt(current_->initial));
    current_->reverted = std::move(before);
  });
  connect(pane_, &EditorPane::compilePressed, this, [this] {
    current_->isHeld = false;
    open(*current_);
  });
  reopener_->hide();
}

EditDesk::~EditDesk() {
  keep();
}

const Experiment* EditDesk::experimentOf(const Draft& draft) const {
  for (const Experiment& each : catalogue_.experiments) {
    if (each.spec.id == draft.experiment) return &each;
  }
  return nullptr;
}

const VariantSpec* EditDesk::originalOf(const Draft& draft) const {
  const Experiment* experiment = experimentOf(draft);
  if (experiment == nullptr) return nullptr;
  const auto found = std::ranges::find(experiment->spec.variants, draft.edit.variant, &VariantSpec::id);
  return found == experiment->spec.variants.end() ? nullptr : &*found;
}

QString EditDesk::titleOf(const Draft& draft) const {
  if (const auto exercise = edits::find_exercise(draft.exercise)) return phrase(exercise->title);
  const VariantSpec* original = originalOf(draft);
  return (draft.isForeign ? tr("%1, edited, from a file") : tr("%1, edited"))
      .arg(phrase(original != nullptr ? original->label : draft.edit.variant));
}

std::shared_ptr<const LiveEdit> EditDesk::live() const {
  if (current_ == nullptr || current_->isHeld || originalOf(*current_) == nullptr) return nullptr;
  return std::make_shared<const LiveEdit>(
      LiveEdit{current_->edit, tr("%1, edited").arg(phrase(originalOf(*current_)->label)), report_.built,
               report_.problem, !current_->exercise.empty()});
}

void EditDesk::follow(const std::string& experiment, const std::optional<Request>& form) {
  experiment_ = experiment;
  const bool sameForm = std::exchange(form_, form) == form;
  if (active_[experiment] != current_) return showCurrent();
  if (!sameForm && current_ != nullptr) checkAfter(editPauseMs);
}

Draft& EditDesk::findOrAdd(Draft fresh, const std::function<bool(const Draft&)>& matches) {
  for (Draft& draft : drafts_) {
    if (draft.experiment == fresh.experiment && draft.edit.variant == fresh.edit.variant && matches(draft))
      return draft;
  }
  fresh.id = DraftStore::newId();
  fresh.initial = fresh.edit.source;
  return drafts_.emplace_back(std::move(fresh));
}

void EditDesk::editCopy(const std::string& variant) {
  const auto failure = failureOf([&] {
    open(findOrAdd(
        {.experiment = experiment_, .edit = edits::copy_of(catalogue_.find(experiment_).spec, variant)},
        [](const Draft& draft) { return draft.exercise.empty() && !draft.isForeign; }));
  });
  if (failure) banner_->showError(toQt(*failure));
}

void EditDesk::adopt(const Request& request, bool held) {
  if (!request.edit || (held && request.edit->source.empty())) return;
  Edit edit{request.edit->variant, request.edit->source};
  if (!held) edit.time_limit = request.edit->time_limit;
  // A text that is already being worked on has been asked for. Any other is a file's, whoever wrote it.
  const auto isKnown = [&](const Draft& draft) {
    return isSameText(draft.edit, edit) && (draft.isHeld || &draft == active_[request.experiment]);
  };
  open(
      findOrAdd({.experiment = request.experiment, .edit = edit, .isForeign = true, .isHeld = held}, isKnown),
      false);
}

void EditDesk::open(Draft& draft, bool showsTrace) {
  if (draft.experiment != experiment_) emit experimentWanted(draft.experiment);
  if (const auto exercise = edits::find_exercise(draft.exercise)) {
    emit exerciseBegan(exercise->request(catalogue_));
  } else if (current_ != nullptr && !current_->exercise.empty()) {
    emit exerciseEnded();
  }
  active_[draft.experiment] = &draft;
  isOpen_ = true;
  emit changed();  // which shows the pane, so that the text is scrolled at its true size
  if (current_ == &draft && !draft.isHeld && pane_->code().isReadOnly()) showCurrent();
  pane_->setFocus();
  if (showsTrace && !draft.isHeld) emit opened();
}

void EditDesk::showCurrent() {
  keep();
  current_ = active_[experiment_];
  checkAfter(0);
  if (current_ == nullptr) return;
  const VariantSpec* original = originalOf(*current_);
  pane_->code().open(toQt(current_->edit.source), original != nullptr ? toQt(original->kernel) : QString(),
                     toQt(current_->reverted));
  pane_->setHeld(current_->isHeld);
  const auto exercise = edits::find_exercise(current_->exercise);
  pane_->showHeading(titleOf(*current_), exercise ? phrase(exercise->task) : QString(),
                     exercise ? phrase(exercise->hint) : QString());
}

void EditDesk::takeText() {
  if (current_ == nullptr) return;
  current_->edit.source = pane_->code().toPlainText().toStdString();
  current_->reverted.clear();
  isUnkept_ = true;
  const bool wasWaiting = pause_.isActive();
  checkAfter(editPauseMs);
  // Once for a burst of keys, unless a time for the text before has come in the meantime.
  if (!wasWaiting || pane_->showsTimed()) emit changed();
}

void EditDesk::keep() {
  if (!std::exchange(isUnkept_, false) || current_ == nullptr) return;
  if (const auto why = store_.keep(*current_))
    banner_->showError(tr("The edit could not be kept for the next start, so save it. %1").arg(toQt(*why)));
}

void EditDesk::checkAfter(int pauseMs) {
  checker_.drop();
  pause_.stop();
  if (current_ == nullptr) return take({.isFinal = true});
  if (current_->isHeld) {
    return take({.status = tr("This text came with the file. It has not been compiled, traced or run here."),
                 .tone = "",
                 .isFinal = true});
  }
  if (originalOf(*current_) == nullptr) {
    keep();
    return take({.status = tr("This version of Warpglass lacks the kernel that this is a copy of."),
                 .tone = "error",
                 .isFinal = true});
  }
  take({.status = form_ ? tr("Compiling…") : tr("It is compiled once the settings are valid.")});
  pause_.start(pauseMs);
}

void EditDesk::take(const EditReport& report) {
  report_ = report;
  pane_->showReport(report);
}

}  // namespace warpglass::gui
