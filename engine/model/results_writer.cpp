#include "model/results_writer.hpp"

#include <utility>

#include "model/files.hpp"
#include "model/json.hpp"

namespace warpglass {

ResultsWriter::ResultsWriter(std::filesystem::path path)
    : path_(std::move(path)), waiting_(has_contents(path_)) {
  check_writable(path_);
}

void ResultsWriter::add(const Event& event) {
  if (failure_ || std::holds_alternative<Progress>(event)) return;
  unwritten_ += encode_event(event) + "\n";
  if (std::holds_alternative<Start>(event)) check_room(path_, unwritten_);
  if (const auto* measurement = std::get_if<Measurement>(&event); measurement && has_run(measurement->status))
    waiting_ = false;
  if (waiting_) return;
  std::error_code absent;
  if (!started_ && std::filesystem::is_fifo(path_, absent)) held_pipe_.open(path_, std::ios::app);
  try {
    (std::exchange(started_, true) ? append_file : write_file)(path_, std::exchange(unwritten_, {}));
  } catch (const Refusal& refusal) {
    failure_ = refusal.message();
  }
}

Message old_file_kept(const std::filesystem::path& path) {
  return say("old-file-kept", "Nothing was measured, so {file} is left as it was.",
             {{"file", path.string()}});
}

}  // namespace warpglass
