#pragma once

#include <filesystem>
#include <fstream>

#include "model/events.hpp"

namespace warpglass {

/// Saves a run's events as they come, so that a killed job leaves its finished points. A file that was there
/// before stays as it is until something has been measured.
class ResultsWriter {
 public:
  /// Throws a Refusal if the file could not be written, so that no run is wasted on it.
  explicit ResultsWriter(std::filesystem::path path);

  /// Throws a Refusal if the disk is full at the start, which loses nothing. A later failure is only noted,
  /// since the results must still reach the screen.
  void add(const Event& event);

  /// Why the file lacks some of the events, if it does.
  const std::optional<Message>& failure() const { return failure_; }

  /// Whether the file is still the old one.
  bool keeps_old_file() const { return waiting_; }

 private:
  std::filesystem::path path_;
  std::ofstream held_pipe_;  ///< or the reader of a named pipe would see its end after the first line
  bool waiting_;
  bool started_ = false;
  std::string unwritten_;
  std::optional<Message> failure_;
};

/// Tells the user that a file was not replaced by a run that measured nothing.
Message old_file_kept(const std::filesystem::path& path);

}  // namespace warpglass
