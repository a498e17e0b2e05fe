#include "runtime/journal.hpp"

namespace warpglass::runtime {

void Journal::find(const Remark& finding) {
  if (found_.emplace(finding.kind, finding.place).second) write(encode_event("finding", finding));
}

void Journal::advise(const Remark& advice) {
  if (advised_.emplace(advice.kind, advice.place).second) write(encode_event("advice", advice));
}

void Journal::note(const Message& note) {
  if (noted_.insert(note.text).second) write(encode_event("note", note));
}

void Journal::withdraw(const Remark& finding) {
  if (found_.erase({finding.kind, finding.place}) > 0) write(encode_event("withdrawn", finding));
}

void Journal::list(const ProgramCall& call) {
  if (++calls_ <= ProgramReport::most_listed) write(encode_event(call));
  if (calls_ != ProgramReport::most_listed + 1) return;
  note(say("lists-are-full",
           "Only the first {limit} calls and launches are listed. The rest were checked too.",
           {{"limit", ProgramReport::most_listed}}));
}

int Journal::list(const ProgramLaunch& launch) {
  if (!has_room_for_launch()) return -1;
  write(encode_event(launch));
  return launches_++;
}

void Journal::tell_progress(const Message& progress) {
  next_progress_ = clock_.seconds() + 0.25;
  write(encode_event("progress", progress));
}

}  // namespace warpglass::runtime
