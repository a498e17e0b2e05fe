#pragma once

#include <set>

#include "simulator/events.hpp"
#include "simulator/finding.hpp"

namespace warpglass::simulator {

/// A byte of memory, as Touch counts them.
struct Spot {
  Space space = Space::global;
  Allocation* allocation = nullptr;
  Count byte = 0;
};

/// One thread's access.
struct Toucher {
  Count block = 0;
  int thread = 0;
  int line = 0;
  Operation operation = Operation::load;
};

/// Why a value may be bad.
struct Suspicion {
  enum class Cause {
    unwritten,    ///< it was read from memory that nothing had written
    undefined,    ///< its register was never given one
    race,         ///< another thread's write races with its read
    absent_lane,  ///< a shuffle read a lane that took no part
    unconfirmed,  ///< it is good, but its read does not count for races until a select chooses it
  };

  Cause cause = Cause::undefined;
  Toucher by = {};
  Spot spot = {};  ///< for a shuffle, `byte` is the lane that it read
  Toucher rival = {};
  const BoundInstruction* load = nullptr;
  bool beside_written_bytes = false;  ///< as padding is
};

/// What one worker has found: the first finding of each kind on each line.
class Findings final : public Observer {
 public:
  explicit Findings(const LaunchContext& context) : context_(context) {}

  std::vector<Event> wants() const override { return {Event::block}; }
  void block(Count block, Count, std::span<Warp>) override { block_ = block; }

  /// False if this line has such a finding already, so that its message need not be built.
  bool is_new(std::string_view kind, int line) const { return !reported_.contains({line, kind}); }

  /// `kind` must outlive this object.
  void report(const char* kind, int line, int thread, Message message, Count element_bytes = 0);
  void report(const Suspicion& suspicion);

  Toucher toucher(const Warp& warp, const BoundInstruction& step, int lane, Operation operation) const;
  const std::vector<Finding>& all() const { return all_; }

  /// What to call the array with that number in an address.
  std::string array_name(Space space, std::size_t number) const;

 private:
  /// The name of the array that holds the spot, and the spot's offset in it.
  std::pair<std::string, Count> locate(const Spot& spot) const;
  Message describe_race(const Suspicion& race) const;

  const LaunchContext& context_;
  Count block_ = 0;
  std::vector<Finding> all_;
  std::set<std::pair<int, std::string_view>> reported_;
};

/// `read`, `write` or `atomic update`.
const char* noun_for(Operation operation);

}  // namespace warpglass::simulator
