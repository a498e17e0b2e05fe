#include "gui/state/user_file.hpp"

#include <QFileInfo>
#include <algorithm>

#include "compiler/source_outline.hpp"
#include "gui/translation/file_names.hpp"
#include "gui/translation/text.hpp"

namespace warpglass::gui {
namespace {

EditReport refused(const Message& why) {
  return {.problem = why, .status = toQt(why), .tone = "error", .isFinal = true};
}

}  // namespace

UserFile::UserFile(const QString& path)
    : path_(path), launch_{QFileInfo(path).fileName().toStdString()}, program_(toPath(path)) {
  connect(&program_, &UserProgram::changed, this, [this] {
    if (isProgram_) reportOnProgram();
  });
  watcher_.watch({path_});
  connect(&watcher_, &FileWatcher::changed, this, [this] {
    isStale_ = true;
    emit changedOnDisk();
  });
}

void UserFile::check(const std::string& text, const std::optional<CardProfile>& card) {
  card_ = card;
  if (!isStale_ && compiled_->source == text) return trace();
  const compiler::OpenOptions options{.instantiate = instantiated_, .portable = true};
  jobs_.replace([this, text, options, file = toPath(path_)](const JobQueue::Job& job) {
    const auto why = failure_of([&] {
      job.post([this, made = std::make_shared<const compiler::CudaFile>(
                          compiler::open_source(text, file, options, job.stop))] { take(made); });
    });
    if (why) job.post([this, why] { report(refused(*why)); });
  });
}

void UserFile::noteText(const std::string& text) {
  if (std::exchange(text_, text) != text) isProgram_ = compiler::SourceOutline(text).has_main();
}

void UserFile::reportOnProgram() {
  const bool hasRun = program_.isOf(text_);
  const std::string title = launch_.title;
  launch_ =
      hasRun
          ? program_.launch()
          : FileLaunch{.problem = say("program-not-run", "Press Run to run the program on a simulated GPU.")};
  launch_.title = title;
  const auto tell = [this, hasRun](const explain::LineCosts& costs) {
    EditReport made{.status = toQt(launch_.problem.value_or(Message())), .tone = "", .isFinal = true};
    if (hasRun) made = reportOn(program_, costs);
    made.problem = launch_.problem;
    report(made);
  };
  tell({});
  // The lines of a header's kernel do not count in the editor.
  if (!launch_.setup || launch_.setup->source != text_) return;
  jobs_.replace([this, tell, setup = launch_.setup](const JobQueue::Job& job) {
    failure_of([&] {
      job.post([this, tell, setup, costs = explain::trace_lines(*setup, job.stop)] {
        if (setup == launch_.setup) tell(costs);
      });
    });
  });
}

void UserFile::drop() {
  jobs_.drop();
  launch_ = {launch_.title};
}

PtxLaunch UserFile::forTiming() const {
  return {compiled_->ptx, compiled_->kernels.at(row_).symbol, form().launch(), form().arguments()};
}

void UserFile::choose(int row) {
  useRow(row);
  emit edited();
}

void UserFile::setForm(const explain::LaunchForm& form) {
  forms_.at(chosenKey_).typed = form;
  emit edited();
}

void UserFile::instantiate(const std::string& name) {
  instantiated_ = name;
  isStale_ = true;
  emit edited();
}

void UserFile::take(const std::shared_ptr<const compiler::CudaFile>& file) {
  QStringList files{path_};
  for (const auto& header : file->headers) files << fromPath(header);
  watcher_.watch(files);
  if (!file->notes.empty()) emit noted(file->notes.front());
  if (file->failure) return report(reportOn(*file));

  const bool isNewTemplate = !file->wanted.empty() && (!compiled_ || compiled_->wanted != file->wanted);
  compiled_ = file;
  isStale_ = false;
  int row = 0;
  for (int each = 0; each < std::ssize(file->kernels); ++each) {
    if (isNewTemplate ? file->kernels[each].symbol == file->wanted : keyOf(each) == chosenKey_) row = each;
  }
  useRow(row);
  trace();
}

std::string UserFile::keyOf(int row) const {
  const auto earlier = std::span(compiled_->kernels).first(row);
  const std::string& name = compiled_->kernels[row].name;
  return name + '#' + std::to_string(std::ranges::count(earlier, name, &compiler::FileKernel::name));
}

void UserFile::useRow(int row) {
  row_ = row;
  if (!compiled_->kernels.empty() && !isProgram_) {
    chosenKey_ = keyOf(row);
    const explain::LaunchForm guess = explain::guess_form(*compiled_, compiled_->kernels[row]);
    Remembered& kept = forms_[chosenKey_];
    kept = {guess, explain::carry_over(guess, kept.guessed, kept.typed)};
  }
  emit kernelsChanged();
}

void UserFile::trace() {
  if (isProgram_) return reportOnProgram();
  if (compiled_->kernels.empty()) return report(reportOn(*compiled_));
  jobs_.replace([this, file = compiled_, row = row_, typed = form(), card = card_](const JobQueue::Job& job) {
    const auto why = failure_of([&] {
      const compiler::FileKernel& kernel = file->kernels[row];
      const auto setup = std::make_shared<const explain::LaunchSetup>(
          explain::setup_of(*file, kernel, typed, typed.arguments()));
      job.post([this, setup, found = checkLaunch(*file, kernel, typed, *setup, card, job.stop)] {
        launch_.setup = setup;
        report(found);
      });
    });
    if (why) job.post([this, why] { report(refused(*why)); });
  });
}

void UserFile::report(const EditReport& report) {
  launch_.problem = report.problem;
  emit reported(report);
}

}  // namespace warpglass::gui
