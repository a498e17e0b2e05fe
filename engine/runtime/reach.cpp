#include "runtime/reach.hpp"

#include <algorithm>

#include "ptx/addresses.hpp"

namespace warpglass::runtime {

/// One executor's share.
class Reach::Watcher final : public simulator::Observer {
 public:
  explicit Watcher(Reach& reach) : reach_(reach) {}

  std::vector<Event> wants() const override { return {Event::touch}; }

  void touch(const simulator::Touch& touch) override {
    if (touch.allocation == nullptr || touch.allocation->address() == ptx::parameter_window) return;
    Use& use = use_for(touch);
    use.width = std::min(use.width, touch.step.instruction->type.bytes());
    use.bytes.stretch_over(touch.origin + touch.lowest, touch.origin + touch.highest + touch.width);
    if (!use.bytes.has_bits() || is_meant_to_be_shared(*touch.step.instruction)) return;
    if (touch.is_contiguous)
      return use.bytes.set_bits(touch.origin + touch.lowest, touch.origin + touch.highest + touch.width);
    Count last = -1;
    simulator::for_each_lane(touch.lanes, [&](int lane) {
      if (std::exchange(last, touch.byte(lane)) != touch.byte(lane))
        use.bytes.set_bits(last, last + touch.width);
    });
  }

  const std::vector<Use>& uses() const { return uses_; }

 private:
  /// A volatile flag, or an atomic for the whole system, is there to be used by others while the kernel runs.
  static bool is_meant_to_be_shared(const ptx::Instruction& access) {
    return access.op == ptx::Op::atomic ? access.flags != 0 : access.ordered;
  }

  Use& use_for(const simulator::Touch& touch) {
    for (Use& use : uses_) {
      if (use.buffer == touch.allocation->address() && use.operation == touch.operation) return use;
    }
    return uses_.emplace_back(reach_.shared_use(*touch.allocation, touch.operation));
  }

  Reach& reach_;
  std::vector<Use> uses_;
};

Reach::Reach(Buffers& buffers, bool among_streams) : buffers_(buffers), among_streams_(among_streams) {}

Reach::~Reach() = default;

void Reach::begin(const simulator::LaunchContext& context) {
  uses_.clear();
  watchers_.clear();
  watchers_.resize(context.executors());
}

std::vector<simulator::Observer*> Reach::observers_for(int executor) {
  watchers_[executor] = std::make_unique<Watcher>(*this);
  return {watchers_[executor].get()};
}

Use Reach::shared_use(const simulator::Allocation& allocation, Operation operation) {
  constexpr int widest = 16;
  const std::scoped_lock lock(mutex_);
  for (const Use& use : uses_) {
    if (use.buffer == allocation.address() && use.operation == operation) return use;
  }
  const Buffer& buffer = *buffers_.find(allocation.address());
  const bool is_exact = among_streams_ || buffer.is_on_host();
  return uses_.emplace_back(Use{buffer.address, operation,
                                is_exact ? ByteSet::for_buffer_of(buffer.bytes) : ByteSet(buffer.bytes, 0),
                                widest});
}

void Reach::end() {
  for (Use& all : uses_) {
    for (const auto& watcher : watchers_) {
      if (watcher == nullptr) continue;
      for (const Use& own : watcher->uses()) {
        if (own.buffer != all.buffer || own.operation != all.operation) continue;
        all.bytes.stretch_over(own.bytes.start(), own.bytes.end());
        all.width = std::min(all.width, own.width);
      }
    }
  }
  std::ranges::sort(uses_, {}, [](const Use& use) { return std::pair(use.buffer, use.operation); });
}

}  // namespace warpglass::runtime
