#include "simulator/timing/loops.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace warpglass::timing {
namespace {

using ptx::Instruction;
using ptx::Op;

std::vector<int> successors(const ptx::Program& program, int at) {
  const Instruction& instruction = program.code[at];
  const bool leaves =
      instruction.op == Op::branch || instruction.op == Op::exit || instruction.op == Op::trap;
  std::vector<int> next;
  if (!leaves || instruction.guarded()) next.push_back(at + 1);
  if (instruction.op == Op::branch) next.push_back(instruction.target);
  std::erase_if(next, [&](int each) { return each >= std::ssize(program.code); });
  return next;
}

struct FlowGraph {
  std::vector<std::vector<int>> predecessors;
  std::map<int, std::vector<int>> back_edges;  ///< by header, the instructions that lead back to it
};

/// In a depth-first walk, an edge to an instruction that is still open closes a loop.
FlowGraph walk(const ptx::Program& program) {
  enum class State { unseen, open, done };
  FlowGraph graph{std::vector<std::vector<int>>(program.code.size())};
  std::vector<State> states(program.code.size());
  std::vector<std::pair<int, std::vector<int>>> path{{0, successors(program, 0)}};
  states[0] = State::open;
  while (!path.empty()) {
    auto& [at, rest] = path.back();
    if (rest.empty()) {
      states[at] = State::done;
      path.pop_back();
      continue;
    }
    const int next = rest.back();
    rest.pop_back();
    graph.predecessors[next].push_back(at);
    if (states[next] == State::open) graph.back_edges[next].push_back(at);
    if (states[next] != State::unseen) continue;
    states[next] = State::open;
    path.emplace_back(next, successors(program, next));
  }
  return graph;
}

/// Empty for a tangle of jumps that can be entered past its header.
std::vector<int> members_of(const FlowGraph& graph, int header) {
  std::set<int> members{header};
  for (std::vector<int> pending = graph.back_edges.at(header); !pending.empty();) {
    const int at = pending.back();
    pending.pop_back();
    if (!members.insert(at).second) continue;
    if (at == 0) return {};
    pending.insert(pending.end(), graph.predecessors[at].begin(), graph.predecessors[at].end());
  }
  return {members.begin(), members.end()};
}

/// Follows a predicate back to the comparisons that it is made of.
void add_exit_tests(const ptx::Program& program, Loop& loop, ptx::Register predicate,
                    std::set<ptx::Register>& seen) {
  if (!seen.insert(predicate).second) return;
  for (const int at : loop.members) {
    const Instruction& maker = program.code[at];
    if (maker.out[0] != predicate && maker.out[1] != predicate) continue;
    if (maker.op == Op::compare && maker.type.kind != 'f') {
      loop.exit_tests.push_back(at);
    } else if (is_arithmetic(maker.op) && maker.type.kind == 'p') {
      for (const ptx::Register input : maker.in) add_exit_tests(program, loop, input, seen);
    } else {
      loop.has_other_exits = true;
    }
  }
}

void describe(const ptx::Program& program, Loop& loop) {
  std::set<ptx::Register> followed;
  std::set<ptx::Register> carried;
  for (const int at : loop.members) {
    const Instruction& instruction = program.code[at];
    const auto is_outside = [&](int next) { return !loop.contains(next); };
    const bool may_leave =
        instruction.op == Op::exit || std::ranges::any_of(successors(program, at), is_outside);
    if (may_leave && instruction.guarded()) add_exit_tests(program, loop, instruction.guard, followed);
    const ptx::Register out = instruction.out[0];
    const bool is_integer =
        instruction.type.kind != 'f' && instruction.type.kind != 'p' && instruction.op != Op::compare;
    if (is_integer && out >= ptx::fixed_registers && !program.registers[out].is_temporary)
      carried.insert(out);
  }
  loop.carried.assign(carried.begin(), carried.end());
}

}  // namespace

bool Loop::contains(int instruction) const {
  return std::binary_search(members.begin(), members.end(), instruction);
}

Loops::Loops(const ptx::Program& program) : innermost(program.code.size(), -1) {
  const FlowGraph graph = walk(program);
  for (const auto& edges : graph.back_edges) {
    Loop loop{.header = edges.first, .members = members_of(graph, edges.first)};
    if (loop.members.empty()) continue;
    describe(program, loop);
    all.push_back(std::move(loop));
  }
  std::ranges::stable_sort(all, std::greater(), [](const Loop& loop) { return loop.members.size(); });
  for (int number = 0; number < std::ssize(all); ++number) {
    all[number].parent = innermost[all[number].header];
    for (const int at : all[number].members) innermost[at] = number;
  }
}

}  // namespace warpglass::timing
