#pragma once

#include "gui/state/edit_checker.hpp"
#include "gui/state/file_watcher.hpp"
#include "gui/state/job_queue.hpp"
#include "gui/state/user_program.hpp"

namespace warpglass::gui {

/// A CUDA file of the user's: its kernels, the chosen one's arguments, and what the tracer makes of them.
class UserFile : public QObject {
  Q_OBJECT

 public:
  explicit UserFile(const QString& path);

  /// Compiles the text if it is new, and traces the chosen kernel. The answer is reported().
  void check(const std::string& text, const std::optional<CardProfile>& card);
  /// Whether the text last given to noteText() has a main(). Its launches then come from running it, and are
  /// never guessed.
  bool isProgram() const { return isProgram_; }
  void noteText(const std::string& text);
  UserProgram& program() { return program_; }
  void runProgram() { program_.run(text_, card_); }

  /// Forgets the last trace, and drops any that is under way.
  void drop();

  /// The last text that compiled. Null until one has.
  const compiler::CudaFile* compiled() const { return compiled_.get(); }
  int chosenRow() const { return row_; }
  const explain::LaunchForm& form() const { return forms_.at(chosenKey_).typed; }
  const std::string& instantiated() const { return instantiated_; }
  const FileLaunch& launch() const { return launch_; }
  /// What a GPU is given to time. Needs a launch() with a set-up.
  PtxLaunch forTiming() const;

  // After each of these three, edited() comes.
  void choose(int row);
  void setForm(const explain::LaunchForm& form);
  /// Asks for a template with its arguments, such as `sum<256>`.
  void instantiate(const std::string& name);

 signals:
  void edited();
  /// The list of kernels, or the chosen one, is another.
  void kernelsChanged();
  void reported(const warpglass::gui::EditReport& report);
  void noted(const warpglass::Message& note);
  /// The file or one of its headers was saved.
  void changedOnDisk();

 private:
  struct Remembered {
    explain::LaunchForm guessed;
    explain::LaunchForm typed;
  };

  void take(const std::shared_ptr<const compiler::CudaFile>& file);
  /// Outlasts a change of the kernel's parameters, and of its place in the file.
  std::string keyOf(int row) const;
  void useRow(int row);
  void trace();
  void reportOnProgram();
  void report(const EditReport& report);

  QString path_;
  std::shared_ptr<const compiler::CudaFile> compiled_;
  bool isStale_ = true;  ///< the same text might now compile differently
  std::string instantiated_;
  std::optional<CardProfile> card_;
  int row_ = 0;
  std::string chosenKey_;
  std::map<std::string, Remembered> forms_;
  FileLaunch launch_;
  std::string text_;
  bool isProgram_ = false;
  UserProgram program_;
  FileWatcher watcher_;
  JobQueue jobs_;
};

}  // namespace warpglass::gui
