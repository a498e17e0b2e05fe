#pragma once

#include <functional>
#include <memory>

#include "simulator/checks/findings.hpp"

namespace warpglass::simulator {

/// The bits of one lane's value that may be bad.
struct Mark {
  std::uint64_t bits = 0;
  bool is_copy = true;  ///< they have only been moved about, and not computed with
  Suspicion why = {};
};

/// Follows bad values through the registers. Compilers load values that a kernel never uses, so such a value
/// is only marked when it is read. It is a finding when it reaches an address, a branch, a store or a printf.
class Marks final : public Observer {
 public:
  Marks(const LaunchContext& context, Findings& findings);

  /// Is called when a select chooses an `unconfirmed` value.
  std::function<void(const Suspicion&)> on_confirmed;

  /// Marks what a lane is about to load. `bytes` has a bit for each byte of its access.
  void mark_loaded(const Touch& touch, int lane, unsigned bytes, const Suspicion& why);

  /// The mark on an element that a lane is about to store; null if it has none.
  const Mark* mark_on_stored(const Touch& touch, int lane, int element) const;

  /// The mark's reason. An undefined value is blamed on the instruction that meets it.
  static Suspicion placed(const Mark& mark, const Warp& warp, const Instruction& instruction, int lane);

  std::vector<Event> wants() const override { return {Event::block, Event::instruction, Event::collective}; }
  void block(Count, Count, std::span<Warp> warps) override;
  void instruction(Warp& warp, const BoundInstruction& step, Mask lanes, Mask active) override;
  void collective(const Collective& collective) override;

 private:
  struct MarkedRegister {
    Mask lanes = 0;
    Mask undefined = 0;  ///< those of them that were never written, and have no entry in `marks`
    std::unique_ptr<std::array<Mark, warp_size>> marks;
  };

  struct MarkedWarp {
    std::vector<MarkedRegister> registers;  ///< empty until it has a mark
    int marked = 0;                         ///< how many of them have one now
  };

  Mask marked_lanes(const Warp& warp, Register number) const;
  const Mark* find(const Warp& warp, Register number, int lane) const;
  MarkedRegister& add_lanes(Warp& warp, Register number, Mask lanes);
  void set(Warp& warp, Register number, int lane, const Mark& mark);
  void clear(Warp& warp, Register number, Mask lanes);
  void use(const Warp& warp, const Instruction& instruction, Register number, Mask lanes, std::uint64_t bits);
  void pass_on(Warp& warp, const BoundInstruction& step, int lane);

  const LaunchContext& context_;
  Findings& findings_;
  std::vector<Register> undefined_;
  std::vector<MarkedWarp> warps_;
};

}  // namespace warpglass::simulator
