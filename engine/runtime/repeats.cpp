#include "runtime/repeats.hpp"

#include <algorithm>

namespace warpglass::runtime {

std::vector<std::size_t> Repeats::states_of(const std::vector<Use>& uses) {
  std::vector<std::size_t> states;
  for (const Use& use : uses) {
    const Buffer* buffer = buffers_.find(use.buffer);
    if (buffer == nullptr || buffer->freed || use.bytes.end() > buffer->bytes) return {};
    states.push_back(buffer->version);
    // The host changes its own memory unseen.
    if (!buffer->is_on_host()) continue;
    const auto* bytes = reinterpret_cast<const char*>(memory_.find(use.buffer)->data());
    states.push_back(std::hash<std::string_view>()({bytes + use.bytes.start(), bytes + use.bytes.end()}));
  }
  return states;
}

const Outcome* Repeats::find(const KernelLaunch& asked) {
  const auto found = known_.find({asked.shape(), asked.arguments});
  if (found == known_.end()) return nullptr;
  const auto& [outcome, states] = found->second;
  return states == states_of(outcome.uses) ? &outcome : nullptr;
}

void Repeats::remember(const KernelLaunch& asked, const Outcome& outcome) {
  constexpr std::size_t most_known = 256;
  const auto feeds_itself = [&](const Use& use) {
    return use.operation == Operation::atomic ||
           std::ranges::count(outcome.uses, use.buffer, &Use::buffer) > 1;
  };
  const ptx::Program& program = asked.kernel().program;
  if (program.has(ptx::Op::allocate) || program.has(ptx::Op::release) ||
      std::ranges::any_of(outcome.uses, feeds_itself))
    return;
  if (known_.size() == most_known) known_.clear();
  known_.insert_or_assign({asked.shape(), asked.arguments}, std::pair(outcome, states_of(outcome.uses)));
}

}  // namespace warpglass::runtime
