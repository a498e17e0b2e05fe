#pragma once

#include <QObject>

#include "backends/program_run.hpp"
#include "gui/state/draft.hpp"
#include "gui/state/job_queue.hpp"

namespace warpglass::gui {

/// The last run of a file that has a main(), on the simulator.
class UserProgram : public QObject {
  Q_OBJECT

 public:
  /// Of what it writes, the end is kept.
  static constexpr std::size_t mostOutputBytes = 256 << 10;

  explicit UserProgram(std::filesystem::path file) : file_(std::move(file)) {}
  ~UserProgram() override { cancel(); }

  /// Whether the user has agreed to run this file's host code.
  bool isTrusted = false;

  void run(const std::string& text, const std::optional<CardProfile>& card);
  /// Stops it, and keeps what it has found.
  void cancel() { stop_.request_stop(); }
  bool isRunning() const { return isRunning_; }

  /// Whether the last run was of this very text.
  bool isOf(const std::string& text) const { return text_ == text; }

  const std::filesystem::path& file() const { return file_; }
  const ProgramReport& report() const { return run_->report; }
  const std::string& output() const { return run_->output; }
  const compiler::BuiltProgram& built() const { return run_->built; }

  /// What it is doing, or how it ended.
  Message status() const;

  /// The launch that the views show, by its number. It starts as the first.
  void choose(int launch);
  int chosen() const { return chosen_; }
  const FileLaunch& launch() const { return launch_; }

 signals:
  /// The report or the output has grown.
  void progressed();
  /// It has started or ended, or another launch is chosen.
  void changed();

 private:
  struct Run {
    compiler::BuiltProgram built;
    ProgramReport report;
    std::string output;
  };

  void work(const JobQueue::Job& job, const std::string& text, const CardProfile& card,
            const std::stop_token& stop);

  std::filesystem::path file_;
  std::optional<std::string> text_;
  std::shared_ptr<const Run> run_ = std::make_shared<const Run>();
  bool isRunning_ = false;
  int chosen_ = -1;
  FileLaunch launch_;
  std::stop_source stop_;
  JobQueue jobs_;
};

}  // namespace warpglass::gui
