#pragma once

#include <stop_token>
#include <utility>

#include "simulator/matrix_unit.hpp"
#include "simulator/memory_unit.hpp"

namespace warpglass::simulator {

/// Runs blocks of one launch, one after another, on the calling thread.
class Executor {
 public:
  /// `first_warp` runs ahead of its block's others, as far as its barriers let it.
  Executor(const LaunchContext& context, const std::vector<Observer*>& observers,
           std::function<void()> await_turn, int first_warp, std::stop_token stop);

  /// False if the block was stopped, or cannot go on.
  bool run_block(Count block, Count number);

  /// The same in parts, for a block that waits for others.
  enum class State { ended, halted, waiting };
  void start_block(Count block, Count number);
  State run_until_it_waits();

  /// Returns what the block printed. After `most_output_bytes` in all, printf does nothing.
  std::string take_output() { return std::exchange(output_, {}); }
  bool output_is_cut() const { return printed_bytes_ > most_output_bytes; }

 private:
  /// A warp spins if it reads one address again and again, and writes nothing.
  struct Polling {
    const BoundInstruction* step = nullptr;
    std::uint64_t address = 0;
    int repeats = 0;
    int idle_turns = 0;
  };

  void set_up(Warp& warp, int index);
  State run(bool yields);
  bool take_turn(Warp& warp);
  void run_path(Warp& warp, std::size_t index, Count until);
  bool run_effect(Warp& warp, Path& path, const BoundInstruction& step, Mask active);
  bool branch(Warp& warp, std::size_t index, Mask taken);
  bool spins_after_access(Warp& warp, const BoundInstruction& step, Mask active);
  void print(Warp& warp, const BoundInstruction& step, Mask active);
  void read_clock(Warp& warp, const BoundInstruction& step, Mask active);
  bool use_heap(Warp& warp, const BoundInstruction& step, Mask active);
  void halt(const Halt& why);

  const LaunchContext& context_;
  Subscribers subscribers_;
  MemoryUnit memory_;
  MatrixUnit matrices_;
  int first_warp_;
  std::stop_token stop_;
  std::vector<Warp> warps_;
  std::vector<Polling> polling_;  ///< by warp
  Count block_ = 0;
  Dim3 block_in_registers_{0, 0, 0};
  Count steps_ = 0;                            ///< warp instructions of this block
  bool polled_ = false;                        ///< in this turn
  const BoundInstruction* spun_at_ = nullptr;  ///< in this round of turns
  int fruitless_waits_ = 0;
  Count clock_reads_ = 0;
  Count skipped_cycles_ = 0;
  bool halted_ = false;
  std::string output_;
  std::size_t printed_bytes_ = 0;
};

}  // namespace warpglass::simulator
