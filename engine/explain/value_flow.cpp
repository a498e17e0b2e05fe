#include "explain/value_flow.hpp"

#include <algorithm>

namespace warpglass::explain {
namespace {

// Far more than a picture can show.
constexpr std::size_t most_nodes = 200'000;
constexpr std::size_t most_loaded = 50'000;
constexpr Count most_followed_instructions = 400'000;

}  // namespace

ValueFlow::ValueFlow(const ptx::Program& program, int threads)
    : register_count_(program.registers.size()), registers_(register_count_ * threads) {
  for (int thread = 0; thread < threads; ++thread) nodes_.push_back({thread});
}

std::vector<ValueFlow::Event> ValueFlow::wants() const {
  return {Event::block, Event::instruction, Event::touch, Event::collective, Event::barrier};
}

void ValueFlow::block(Count, Count, std::span<simulator::Warp> warps) {
  for (simulator::Warp& warp : warps) warp.watched = true;
}

void ValueFlow::instruction(simulator::Warp& warp, const simulator::BoundInstruction& bound, simulator::Mask,
                            simulator::Mask active) {
  if (++instructions_ > most_followed_instructions || nodes_.size() > most_nodes)
    throw simulator::SeenEnough();
  const ptx::Instruction& instruction = *bound.instruction;
  if (is_shuffle(instruction.op)) return;
  simulator::for_each_lane(active, [&](int lane) {
    const int thread = warp.thread(lane);
    Value result;
    if (instruction.op == ptx::Op::select) {
      result = at(thread, instruction.in[(warp.value(bound.in[2], lane) & 1) != 0 ? 0 : 1]);
    } else if (is_arithmetic(instruction.op) && instruction.op != ptx::Op::compare) {
      result = result_of(instruction, thread);
    }
    for (const ptx::Register out : instruction.out) at(thread, out) = result;
  });
}

ValueFlow::Value ValueFlow::result_of(const ptx::Instruction& instruction, int thread) {
  using ptx::Op;
  const Value one = at(thread, instruction.in[0]);
  const Value other = at(thread, instruction.in[1]);
  if (instruction.op == Op::mov || instruction.op == Op::convert) return one;
  if (instruction.op == Op::add || instruction.op == Op::max || instruction.op == Op::min) {
    if (one.node == none || other.node == none) return one.node == none ? other : one;
    if (one.node != other.node && std::max(one.path, other.path) != Path::own)
      return add(one, other, thread, instruction);
  }
  // Any other result is the thread's own. It only has to remember the additions that led to it.
  Node made{thread};
  bool is_data = false;
  for (std::size_t i = 0; i < made.parents.size(); ++i) {
    const int parent = at(thread, instruction.in[i]).node;
    is_data = is_data || parent != none;
    if (parent == none || nodes_[parent].depth == 0) continue;
    made.parents[i] = parent;
    made.depth = std::max(made.depth, nodes_[parent].depth);
  }
  if (made.depth == 0) return {is_data ? thread : none};
  nodes_.push_back(made);
  return {static_cast<int>(nodes_.size()) - 1};
}

ValueFlow::Value ValueFlow::add(Value one, Value other, int thread, const ptx::Instruction& instruction) {
  // The sum takes the place of the value that came from nearer by.
  if (other.path < one.path || (other.path == one.path && nodes_[other.node].place == thread))
    std::swap(one, other);
  const Node kept = nodes_[one.node];
  const Node added = nodes_[other.node];
  const int depth = std::max({kept.depth, added.depth, phase_start_}) + 1;
  deepest_ = std::max(deepest_, depth);
  nodes_.push_back({kept.place,
                    depth,
                    {one.node, other.node, none},
                    Addition{depth, added.place, kept.place, thread, instruction.line,
                             other.path == Path::shuffle, instruction.op != ptx::Op::add}});
  return {static_cast<int>(nodes_.size()) - 1};
}

ValueFlow::Value ValueFlow::load(const simulator::Allocation* array, Count index, int thread) {
  if (replaces_tile_ || loaded_.size() >= most_loaded) return {thread};
  const auto [entry, is_new] = numbers_.try_emplace({array, index}, static_cast<int>(loaded_.size()));
  if (is_new) {
    loaded_.push_back(
        {array,
         {.index = index, .fetcher = thread, .is_further_fetch = !fetchers_.emplace(array, thread).second}});
  }
  ++loaded_[entry->second].element.global_reads;
  return {thread, entry->second};
}

void ValueFlow::store_shared(Count byte, Value value) {
  Value& word = shared_[byte];
  if (word.loaded != none && value.loaded != none && word.loaded != value.loaded && !replaces_tile_) {
    // What has been loaded for the next tile is no part of this one.
    replaces_tile_ = true;
    std::set<int> held;
    for (const auto& each : shared_) held.insert(each.second.loaded);
    for (int i = 0; i < std::ssize(loaded_); ++i) {
      if (!held.contains(i)) loaded_[i].array = nullptr;
    }
  }
  // A sum that overwrites the value that was added has taken that one's place after all.
  if (value.node != none) {
    Node& node = nodes_[value.node];
    if (node.addition && !node.addition->by_shuffle && word.node == node.parents[1]) {
      std::swap(node.parents[0], node.parents[1]);
      std::swap(node.addition->from, node.addition->to);
      node.place = node.addition->to;
    }
  }
  word = value;
}

void ValueFlow::touch(const simulator::Touch& touch) {
  using simulator::Operation;
  const ptx::Instruction& instruction = *touch.step.instruction;
  const bool is_shared = touch.space == ptx::Space::shared;
  if (!is_shared && touch.space != ptx::Space::global) return;
  has_shared_atomics_ = has_shared_atomics_ || (is_shared && touch.operation == Operation::atomic);
  const int width = touch.width / instruction.elements;
  simulator::for_each_lane(touch.lanes, [&](int lane) {
    const int thread = touch.warp.thread(lane);
    for (int i = 0; i < instruction.elements; ++i) {
      const Count byte = touch.byte(lane) + Count{i} * width;
      const Value stored = at(thread, instruction.in[i]);
      if (touch.operation == Operation::load && is_shared) {
        const Value word = shared_[byte];
        if (word.loaded != none && !replaces_tile_) ++loaded_[word.loaded].element.shared_reads;
        at(thread, instruction.out[i]) = {word.node, word.loaded, Path::shared};
      } else if (touch.operation == Operation::load) {
        at(thread, instruction.out[i]) = load(touch.allocation, byte / width, thread);
      } else if (is_shared) {
        store_shared(byte, touch.operation == Operation::store ? stored : Value());
      } else {
        if (stored.node != none) nodes_[stored.node].is_result = true;
        if (written_.size() < most_loaded) written_.insert(byte / width);
      }
    }
  });
}

void ValueFlow::collective(const simulator::Collective& collective) {
  if (!is_shuffle(collective.instruction().op)) return;
  std::array<Value, warp_size> sent{};
  simulator::for_each_lane(collective.present, [&](int lane) {
    sent[lane] = at(collective.warp.thread(lane), collective.steps[lane]->instruction->in[0]);
  });
  simulator::for_each_lane(collective.present, [&](int lane) {
    const Value& got = sent[collective.sources[lane]];
    at(collective.warp.thread(lane), collective.steps[lane]->instruction->out[0]) = {got.node, got.loaded,
                                                                                     Path::shuffle};
  });
}

}  // namespace warpglass::explain
