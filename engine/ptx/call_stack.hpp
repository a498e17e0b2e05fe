#pragma once

#include <vector>

#include "ptx/builder.hpp"

namespace warpglass::ptx {

/// Whether a call of `from` can lead to a call of `to`.
bool can_reach(const Module& module, const Function& from, const Function& to);

/// Returns the names that the function may still read after that statement, before it writes them again.
std::vector<std::string> live_after(const Function& function, const Statement& statement);

/// Emits the code that keeps a stack in each thread's local memory. Calls are inlined, so all the calls of a
/// recursive function share its registers, and each keeps its own values here while it waits for the next.
class CallStack {
 public:
  static constexpr Count bytes = 8 * 1024;

  explicit CallStack(Builder& builder) : builder_(builder) {}

  /// Empties the stack. The first time, that makes room for it.
  void clear();

  /// The address of the first free byte.
  Register top() const { return top_; }

  /// A thread that runs out of stack traps.
  void grow(Count more);
  void shrink(Count less);

  void push(const std::vector<Register>& values);
  void pop(const std::vector<Register>& values);

 private:
  void move(Op op, const std::vector<Register>& values);

  Builder& builder_;
  Register top_ = zero_register;
  std::uint64_t bottom_ = 0;
};

}  // namespace warpglass::ptx
