#pragma once

#include <map>

#include "simulator/checks/marks.hpp"

namespace warpglass::simulator {

/// Keeps track of which bytes have been written, marks what is loaded from the others, and judges the stores
/// of marked values.
class UnwrittenCheck final : public Observer {
 public:
  UnwrittenCheck(const LaunchContext& context, Findings& findings, Marks& marks);

  std::vector<Event> wants() const override { return {Event::block, Event::touch, Event::barrier}; }
  void block(Count, Count, std::span<Warp>) override;
  void touch(const Touch& touch) override;
  void barrier(const Barrier&) override;

 private:
  void mark_unwritten(const Touch& touch, const std::uint8_t* written);
  void store_marked(const Touch& touch, std::uint8_t* written, int lane);

  Findings& findings_;
  Marks& marks_;
  std::vector<std::uint8_t> shared_;  ///< 1 for each byte that is written
  std::vector<std::uint8_t> local_;
  Count shared_prefix_ = 0;  ///< all of the bytes before this one are

  /// For bytes of shared and local memory that hold a copy of a bad value, where that came from.
  std::map<std::pair<Space, Count>, Suspicion> copies_;
};

}  // namespace warpglass::simulator
