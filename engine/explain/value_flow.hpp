// Follows each value of one block from the load that brought it, through registers, shared memory and
// shuffles.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "explain/sharing.hpp"

namespace warpglass::explain {

class ValueFlow final : public simulator::Observer {
 public:
  static constexpr int none = -1;

  /// A value that was made from others. Each thread's own loads, and all that it makes of only those, are one
  /// node.
  struct Node {
    int place = 0;
    int depth = 0;  ///< in additions
    std::array<int, 3> parents{none, none, none};
    std::optional<Addition> addition = {};
    bool is_result = false;
  };

  /// An element of an array in global memory that the block loads.
  struct Loaded {
    const simulator::Allocation* array = nullptr;
    SharedTile::Element element;
  };

  ValueFlow(const ptx::Program& program, int threads);

  std::vector<Event> wants() const override;
  void block(Count, Count, std::span<simulator::Warp> warps) override;
  void instruction(simulator::Warp& warp, const simulator::BoundInstruction& bound, simulator::Mask,
                   simulator::Mask active) override;
  void touch(const simulator::Touch& touch) override;
  void collective(const simulator::Collective& collective) override;
  void barrier(const simulator::Barrier&) override { phase_start_ = deepest_; }

  const std::vector<Node>& nodes() const { return nodes_; }
  /// Up to where the block began to replace its tile.
  const std::vector<Loaded>& loaded() const { return loaded_; }
  /// The indices at which the block stores results, in any array.
  const std::set<Count>& written() const { return written_; }
  bool replaces_tile() const { return replaces_tile_; }
  bool has_shared_atomics() const { return has_shared_atomics_; }

 private:
  enum class Path { own, shared, shuffle };
  struct Value {
    int node = none;
    int loaded = none;  ///< while it is a plain copy of that element
    Path path = Path::own;
  };

  Value& at(int thread, ptx::Register number) { return registers_[thread * register_count_ + number]; }
  Value result_of(const ptx::Instruction& instruction, int thread);
  Value add(Value one, Value other, int thread, const ptx::Instruction& instruction);
  Value load(const simulator::Allocation* array, Count index, int thread);
  void store_shared(Count byte, Value value);

  std::size_t register_count_;
  std::vector<Value> registers_;
  std::unordered_map<Count, Value> shared_;  ///< by byte
  std::vector<Node> nodes_;                  ///< the first are the threads' own
  std::vector<Loaded> loaded_;
  std::map<std::pair<const simulator::Allocation*, Count>, int> numbers_;  ///< in loaded_
  std::set<std::pair<const simulator::Allocation*, int>> fetchers_;
  std::set<Count> written_;
  int deepest_ = 0;
  int phase_start_ = 0;  ///< no addition after a barrier is drawn beside one before it
  Count instructions_ = 0;
  bool replaces_tile_ = false;
  bool has_shared_atomics_ = false;
};

}  // namespace warpglass::explain
