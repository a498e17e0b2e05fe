#pragma once

#include <functional>

#include "simulator/address_pattern.hpp"
#include "simulator/events.hpp"
#include "simulator/printing.hpp"

namespace warpglass::simulator {

/// Does a block's loads, stores and atomics, and owns its shared and local memory.
class MemoryUnit {
 public:
  /// `await_turn` must return once every earlier block has ended. It is called before an access by which
  /// blocks may signal to each other.
  MemoryUnit(const LaunchContext& context, const Subscribers& subscribers, std::function<void()> await_turn);

  void start_block(Count block);

  /// Returns false if it left memory as it was.
  bool access(Warp& warp, const BoundInstruction& step, Mask active);

  /// Runs one lane's printf.
  Printed print(Warp& warp, const BoundInstruction& step, int lane);

 private:
  /// A request that is under way. Its addresses are these two halves, plus `offset`.
  struct Transfer {
    Warp& warp;
    const BoundInstruction& step;
    Space space;
    Operation operation;
    int width;
    const Words& low;
    const Words& high;
    std::uint64_t offset;

    std::uint64_t address(int lane) const { return (low[lane] | std::uint64_t{high[lane]} << 32) + offset; }
  };

  /// Up to 4 GiB of one array.
  struct Window {
    std::uint64_t address = 0;
    Count bytes = 0;
    Count origin = 0;  ///< as in Touch, as are the next two
    Allocation* allocation = nullptr;
    std::byte* memory = nullptr;
  };

  void access_generic(const Transfer& transfer, Mask active);
  void serve(const Transfer& transfer, Mask active);
  void serve_scattered(const Transfer& transfer, Mask active);
  Window window_at(const Transfer& transfer, std::uint64_t address);
  static Mask lanes_inside(const Transfer& transfer, const Window& window, Mask lanes);
  void touch_and_move(const Transfer& transfer, const Window& window, const AddressPattern& pattern,
                      std::uint32_t start, const Words& offsets);
  void touch_at(const Transfer& transfer, const Window& window, Mask lanes, const Words& in_window);
  void prepare(const Touch& touch);
  static void move_words(const Touch& touch, const AddressPattern& pattern, std::uint32_t start);
  static void move_by_lane(const Touch& touch);
  void update_atomically(const Touch& touch);
  void refuse(const Transfer& transfer, int lane);
  void announce(const Transfer& transfer, Mask active, std::uint64_t base, const Words& low,
                const Words* high, std::uint64_t pattern_key);

  const LaunchContext& context_;
  const Subscribers& subscribers_;
  std::function<void()> await_turn_;
  std::vector<std::byte> shared_;
  std::vector<std::byte> local_;
  PatternCache patterns_;
  Count block_ = 0;
  bool changed_ = false;
  std::uint64_t peeked_ = 0;  ///< what printf last read
};

}  // namespace warpglass::simulator
