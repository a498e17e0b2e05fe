// What each step asks of the parts of a GPU, in cycles.
#pragma once

#include <array>

#include "model/analysis.hpp"
#include "model/card.hpp"
#include "simulator/timing/footprint.hpp"

namespace warpglass::timing {

/// Whatever serves one request at a time, so that others must queue.
enum class Server {
  issue,
  logic,
  multiply,
  float32,
  float64,
  special,
  tensor,  // one for each scheduler
  l1,
  shared,
  port,
  barrier,  // one for each SM; the first two take turns
  l2,
  dram,
  atomics,  // one for the card
};
inline constexpr std::size_t server_count = static_cast<std::size_t>(Server::atomics) + 1;
/// The servers from `logic` to `tensor`.
inline constexpr std::size_t pipe_count = 6;

constexpr bool is_in_scheduler(Server server) {
  return server < Server::l1;
}
constexpr bool is_card_wide(Server server) {
  return server >= Server::l2;
}
Unit unit_of(Server server);

/// Cycles for each server.
struct Demand : std::array<double, server_count> {
  double& operator[](Server server) { return data()[static_cast<std::size_t>(server)]; }
  double operator[](Server server) const { return data()[static_cast<std::size_t>(server)]; }
  void add(const Demand& more, double times = 1) {
    for (std::size_t i = 0; i < server_count; ++i) data()[i] += times * more.data()[i];
  }
};

/// The costs of one kernel on one card.
class Costs {
 public:
  Costs(const MachineCode& machine_code, const CardProfile& profile, const Footprint& dram,
        double contention);

  /// What does not depend on an instruction's addresses.
  struct Fixed {
    double issue = 0;
    std::array<double, pipe_count> pipes{};
    double latency = 0;
    Server memory = Server::l1;  ///< where its wavefronts count
    double wavefronts = 0;       ///< even with no request, as when no lane is active
  };
  const Fixed& fixed(const Step& step) const { return fixed_[step.instruction]; }

  /// What it costs to get some sectors of a line from L2, or to send it a line's store or atomic.
  struct Transfer {
    double port = 0;
    double l2 = 0;
    double atomics = 0;
  };
  Transfer load(int sectors) const;
  Transfer store(simulator::Operation operation, const Line& line) const;

  /// The cycles of L2 that it takes to exchange these bytes with DRAM.
  double filling(const Footprint::Traffic& traffic) const { return traffic.bytes * filling_cycles_; }

  /// Of an atomic that is a loop: the machine instructions and the wavefronts of each try.
  static constexpr double instructions_a_try = 6;
  static constexpr double wavefronts_a_try = 3;
  bool is_retried(const Step& step, const Request& request) const;

  const MachineCode& code;
  const CardProfile& card;
  const Footprint& footprint;

 private:
  std::vector<Fixed> fixed_;
  double contention_;
  double filling_cycles_;  ///< for each byte
};

}  // namespace warpglass::timing
