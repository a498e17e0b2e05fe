#include "runtime/unread_results.hpp"

namespace warpglass::runtime {

void UnreadResults::add(const std::string& kernel, const Place& place, const std::vector<Use>& uses,
                        Buffers& buffers) {
  for (const Use& use : uses) {
    for (const std::string& writer : writers_[use.buffer]) {
      Results& results = kernels_.at(writer);
      if (use.operation != Operation::store && writer != kernel) results.were_read = true;
      if (use.operation == Operation::store && kernel.empty()) results.overwritten = place;
    }
  }
  for (const Use& use : uses) {
    if (kernel.empty() || use.operation == Operation::load) continue;
    const Buffer& buffer = *buffers.find(use.buffer);
    Results& results = kernels_.try_emplace(kernel, Results{place, buffer.name}).first->second;
    // The host reads its own memory unseen.
    results.were_read = results.were_read || buffer.is_on_host();
    results.overwritten.reset();
    writers_[use.buffer].insert(kernel);
  }
}

void UnreadResults::advise(Journal& journal) const {
  for (const auto& [kernel, results] : kernels_) {
    if (results.were_read) continue;
    const Message message = say("unread-result",
                                results.overwritten ? "This overwrites {buffer} before anything has read "
                                                      "what {kernel} wrote there. To fetch a result, put the "
                                                      "host's pointer first, and give cudaMemcpyDeviceToHost."
                                                    : "Nothing reads what {kernel} writes to {buffer}. To "
                                                      "fetch a result, copy it with cudaMemcpyDeviceToHost.",
                                {{"kernel", kernel}, {"buffer", results.buffer}});
    journal.advise({"unread-result", results.overwritten.value_or(results.launch), message,
                    std::vector<Place>(results.overwritten ? 1 : 0, results.launch)});
  }
}

}  // namespace warpglass::runtime
