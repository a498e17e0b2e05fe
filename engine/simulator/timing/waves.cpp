#include "simulator/timing/waves.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

namespace warpglass::timing {
namespace {

/// Units that are nearly as busy as the busiest get in its way. The higher this power, the less they do.
double soft_maximum(std::initializer_list<double> loads) {
  double sum = 0;
  for (const double load : loads) sum += std::pow(load, 4);
  return std::pow(sum, 0.25);
}

class Placer {
 public:
  Placer(std::span<const BlockRun> runs, const WaveSetting& setting)
      : runs_(runs), setting_(setting), sms_(setting.multiprocessors) {
    double all_alone = 0;
    for (const BlockRun& run : runs) {
      blocks_ += run.blocks;
      all_alone += static_cast<double>(run.blocks) * (run.alone + setting.turnover);
    }
    longest_batch_ = all_alone / static_cast<double>(all_slots()) / 12;
    for (int slot = 0; slot < setting.block_slots; ++slot) {
      for (int sm = 0; sm < setting.multiprocessors; ++sm) free_.push({sm, slot, 0});
    }
  }

  std::vector<Placement> run() {
    for (;;) {
      while (!ends_.empty() && ends_.top().version != sms_[ends_.top().sm].version) ends_.pop();
      const bool can_start = placed_ < blocks_ && !free_.empty();
      if (!can_start && ends_.empty()) return std::move(placements_);
      const double start = can_start ? std::max(free_.front().from, next_start_) : INFINITY;
      if (ends_.empty() || start <= ends_.top().time) {
        start_batch(start);
      } else {
        end_batch(ends_.top().sm, ends_.top().time);
      }
    }
  }

 private:
  struct Running {
    Placement placement;
    double ends_at = 0;  ///< on its SM's clock
    Demand load{};       ///< the share of each server's time that it would take on its own
  };
  /// Its `clock` runs slower than real time, by `stretch`.
  struct Sm {
    std::vector<Running> running;
    Demand load{};
    double time = 0;
    double clock = 0;
    double stretch = 1;
    int version = 0;
  };
  struct FreeSlot {
    int sm;
    int slot;
    double from;
  };
  struct End {
    double time;
    int sm;
    int version;
    bool operator>(const End& other) const { return std::pair(time, sm) > std::pair(other.time, other.sm); }
  };

  Count all_slots() const { return Count{setting_.multiprocessors} * setting_.block_slots; }

  /// A huge grid is placed in batches, which get smaller towards its end.
  void start_batch(double now) {
    const BlockRun& run = runs_[run_];
    const double each = run.alone + setting_.turnover;
    const Count blocks =
        std::max<Count>(1, std::min({run.blocks - in_run_, (blocks_ - placed_) / (2 * all_slots()),
                                     static_cast<Count>(longest_batch_ / each)}));
    const FreeSlot slot = free_.front();
    free_.pop();
    Sm& sm = advance(slot.sm, now);
    const double cycles = static_cast<double>(blocks) * each - setting_.turnover;
    Running running{{slot.sm, slot.slot, placed_, blocks, now}, sm.clock + cycles};
    running.load.add(run.demand, static_cast<double>(blocks) / cycles);
    sm.running.push_back(running);
    change_load(slot.sm, running.load, 1, now);
    // The first block of each SM is part of the launch itself.
    placed_ += blocks;
    if (placed_ >= setting_.multiprocessors)
      next_start_ = now + static_cast<double>(blocks) * setting_.start_interval;
    if ((in_run_ += blocks) < run.blocks) return;
    in_run_ = 0;
    ++run_;
  }

  void end_batch(int number, double now) {
    Sm& sm = advance(number, now);
    const auto first = std::ranges::min_element(sm.running, {}, &Running::ends_at);
    Running ended = *first;
    sm.running.erase(first);
    ended.placement.end = now;
    placements_.push_back(ended.placement);
    free_.push({number, ended.placement.slot, now + setting_.turnover});
    change_load(number, ended.load, -1, now);
  }

  Sm& advance(int number, double now) {
    Sm& sm = sms_[number];
    sm.clock += (now - sm.time) / sm.stretch;
    sm.time = now;
    return sm;
  }

  void change_load(int number, const Demand& load, double sign, double now) {
    sms_[number].load.add(load, sign);
    card_load_.add(load, sign);
    // The other SMs are told of the card's load only when that has changed enough to matter.
    const double load_now =
        std::max(busiest(card_load_, setting_.schedulers, true) * setting_.other_sharers, 0.0);
    if (std::abs(load_now - known_load_) <= 0.03 * std::max(known_load_, 1.0) && sms_.size() > 1)
      return plan(number, now);
    known_load_ = load_now;
    for (int other = 0; other < std::ssize(sms_); ++other) plan(other, now);
  }

  void plan(int number, double now) {
    Sm& sm = advance(number, now);
    ++sm.version;
    if (sm.running.empty()) return;
    sm.stretch = soft_maximum({1, busiest(sm.load, setting_.schedulers, false), known_load_});
    const double ends_at = std::ranges::min_element(sm.running, {}, &Running::ends_at)->ends_at;
    ends_.push({now + std::max(ends_at - sm.clock, 0.0) * sm.stretch, number, sm.version});
  }

  std::span<const BlockRun> runs_;
  WaveSetting setting_;
  std::vector<Sm> sms_;
  std::queue<FreeSlot> free_;
  std::priority_queue<End, std::vector<End>, std::greater<>> ends_;
  Demand card_load_{};
  double known_load_ = 0;
  double longest_batch_ = 0;
  double next_start_ = 0;
  Count blocks_ = 0;
  Count placed_ = 0;
  std::size_t run_ = 0;
  Count in_run_ = 0;
  std::vector<Placement> placements_;
};

}  // namespace

double busiest(const Demand& demand, int schedulers, bool card_wide) {
  if (card_wide) return std::max({demand[Server::l2], demand[Server::dram], demand[Server::atomics]});
  const double in_scheduler =
      *std::max_element(demand.begin(), demand.begin() + static_cast<int>(Server::l1));
  return std::max({in_scheduler / schedulers, demand[Server::l1] + demand[Server::shared],
                   demand[Server::port], demand[Server::barrier]});
}

std::vector<Placement> place_blocks(std::span<const BlockRun> runs, const WaveSetting& setting) {
  return Placer(runs, setting).run();
}

}  // namespace warpglass::timing
