#pragma once

#include <exception>
#include <span>

#include "model/launch.hpp"
#include "simulator/warp.hpp"

// What the executor tells its observers. It knows nothing else of them: every check and counter is one.
namespace warpglass::simulator {

class Allocation;
class Memory;

/// What a launch's printf calls may write in all.
inline constexpr std::size_t most_output_bytes = 1 << 20;

enum class Operation { load, store, atomic };

constexpr Operation operation_of(Op op) {
  return op == Op::store ? Operation::store : (op == Op::atomic ? Operation::atomic : Operation::load);
}

/// Where a warp is.
struct Position {
  Count block = 0;  ///< x varies fastest
  int warp = 0;     ///< in its block
  int line = 0;     ///< of the kernel's own source file; of the PTX, if that has no line information
  int instruction = 0;
};

/// One request of one warp, as the hardware would count it. A generic access is reported once for each space
/// that it reaches.
struct Access {
  Position at;
  Space space = Space::global;  ///< never `parameter` or `generic`
  Operation operation = Operation::load;
  Mask active = 0;
  int width = 0;  ///< bytes for each lane

  std::uint64_t base = 0;
  const Words* low = nullptr;
  const Words* high = nullptr;  ///< null in the usual case, where all lanes stay inside one array

  /// Two requests of one executor with the same key have the same lanes, and addresses that differ by one
  /// multiple of `key_bytes`. 0 promises nothing.
  std::uint64_t pattern_key = 0;
  static constexpr int key_bytes = 32;

  /// Of an active lane: see Memory::find(). In shared or local memory, it counts from the start of that.
  std::uint64_t address(int lane) const {
    return base + (*low)[lane] + (high != nullptr ? std::uint64_t{(*high)[lane]} << 32 : 0);
  }
};

/// Some lanes are about to read or write bytes of one array. Unlike an Access, this tells of exactly what the
/// program does, with no merging, and only of good addresses.
struct Touch {
  Warp& warp;
  const BoundInstruction& step;
  Space space;
  Operation operation;
  int width;
  Mask lanes;

  /// Null in shared and local memory. The threads' local memories lie one after another.
  Allocation* allocation;
  std::byte* memory;     ///< the start of the allocation, or of all shared or local memory
  Count origin;          ///< the byte that the offsets count from
  const Words& offsets;  ///< a lane that takes no part has the offset of one that does
  std::uint32_t lowest;
  std::uint32_t highest;
  bool is_contiguous;  ///< neighbouring lanes have neighbouring elements, with no gap

  Count byte(int lane) const { return origin + offsets[lane]; }
};

/// One lane's address that the GPU would not take. A load gives zero, and a store is dropped.
struct BadAccess {
  const Warp& warp;
  const BoundInstruction& step;
  Space space;
  Operation operation;
  int width;
  int lane;
  std::uint64_t address;  ///< as the kernel has it
};

/// A conditional branch.
struct Branch {
  Position at;
  Mask active = 0;
  Mask taken = 0;

  bool divergent() const { return taken != 0 && taken != active; }
};

/// A shuffle, a vote or the like, just before it gives its results. Lanes may come to it by different paths.
struct Collective {
  Warp& warp;
  Mask present = 0;
  std::array<const BoundInstruction*, warp_size> steps;  ///< these three are of the lanes that are present
  Words masks;
  std::array<int, warp_size> sources;  ///< the lane that a shuffle reads

  const Instruction& instruction() const { return *steps[first_lane(present)]->instruction; }
};

/// A block's threads are about to go on from a barrier.
struct Barrier {
  const Instruction& instruction;
  Count arrived;
  int absent;  ///< a thread that went around it or waits at another; -1 if there is none
};

/// Why a launch cannot go on.
struct Halt {
  enum class Reason { trap, assertion, stack_overflow, bad_free, step_limit, deadlock, grid_deadlock };

  Reason reason;
  int line;
  int thread;
};

/// An observer throws this to end the launch, when it has seen enough.
struct SeenEnough : std::exception {};

/// Thrown while blocks run in parallel, where their order may matter. The launch starts again on one thread.
struct NeedsOrder : std::exception {};

class Observer {
 public:
  /// An observer names those that it wants, and the others cost it nothing.
  enum class Event {
    block,
    ran,
    instruction,
    access,
    touch,
    bad_access,
    branch,
    collective,
    fence,
    barrier,
    halt
  };
  static constexpr std::size_t event_kinds = static_cast<std::size_t>(Event::halt) + 1;

  virtual ~Observer() = default;
  virtual std::vector<Event> wants() const = 0;

  /// A block starts. `number` counts the blocks that the launch runs, which may be only some of the grid.
  virtual void block(Count /*block*/, Count /*number*/, std::span<Warp>) {}
  /// These lanes have run the instructions from `first` up to, but not including, `end`.
  virtual void ran(int /*first*/, int /*end*/, Mask) {}
  /// Comes before each instruction of a watched warp. `lanes` are those that reach it, and `active` pass its
  /// guard.
  virtual void instruction(Warp&, const BoundInstruction&, Mask /*lanes*/, Mask /*active*/) {}
  virtual void access(const Access&) {}
  virtual void touch(const Touch&) {}
  virtual void bad_access(const BadAccess&) {}
  virtual void branch(const Branch&) {}
  virtual void collective(const Collective&) {}
  virtual void fence(const Warp&, const Instruction&) {}
  virtual void barrier(const Barrier&) {}
  virtual void halt(const Halt&) {}
};

/// The observers of each event, in the order in which they were given.
class Subscribers {
 public:
  explicit Subscribers(const std::vector<Observer*>& observers) {
    for (Observer* observer : observers) {
      for (const Observer::Event event : observer->wants())
        lists_[static_cast<std::size_t>(event)].push_back(observer);
    }
  }

  const std::vector<Observer*>& of(Observer::Event event) const {
    return lists_[static_cast<std::size_t>(event)];
  }

 private:
  std::array<std::vector<Observer*>, Observer::event_kinds> lists_;
};

/// What stays the same throughout one run of a launch.
struct LaunchContext {
  const Code& code;
  Launch launch;
  Memory& memory;
  Allocation& parameters;
  std::span<const Count> chosen;  ///< the blocks to run, in order; empty for all
  Count blocks;                   ///< how many that is
  Count step_limit;
  int workers;                  ///< the threads that run them
  std::uint64_t workspace = 0;  ///< where the blocks meet, if they all run at once on one thread

  /// Each has observers of its own.
  Count executors() const { return workspace != 0 ? blocks : workers; }

  const Program& program() const { return code.program(); }
  Count block_with_number(Count number) const { return chosen.empty() ? number : chosen[number]; }
  Count shared_bytes() const { return program().static_shared_bytes + launch.shared_bytes; }

  /// Whether the launch is likely to touch most of a buffer of this size.
  bool is_dense(Count bytes) const { return blocks == launch.grid.product() && bytes <= Count{1} << 30; }

  /// The array with that number in an address, and with its true size. An unknown number gives an empty one.
  struct Extent {
    Count start;
    Count bytes;
  };
  Extent array(Space space, std::size_t number) const {
    const auto& arrays = space == Space::shared ? program().shared_arrays : program().local_arrays;
    if (number == 0) return {0, space == Space::shared ? shared_bytes() : program().local_bytes};
    if (number >= arrays.size()) return {0, 0};
    return {arrays[number].start, arrays[number].is_dynamic ? launch.shared_bytes : arrays[number].bytes};
  }
};

}  // namespace warpglass::simulator
