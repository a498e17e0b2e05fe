#include "bench/race.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "cuda/error.hpp"
#include "measure/statistics.hpp"
#include "model/stopwatch.hpp"

namespace warpglass::bench {
namespace {

/// A contender that is ready to be timed, or the reason why it is not.
struct Entry {
  Status status = Status::verified;
  std::optional<Message> reason;
  std::function<double()> time;
  Count bytes = 0;
  std::vector<double> samples;
};

class Contenders {
 public:
  Contenders(const Race& race, const Catalogue& catalogue, OpenGpu* gpu, const Machine& machine)
      : race_(&race), experiment_(&catalogue.find(race.experiment)), gpu_(gpu), machine_(&machine) {}

  Entry enter(const Contender& contender) {
    try {
      return prepare(contender);
    } catch (const Refusal& refusal) {
      return {Status::skipped, refusal.message()};
    } catch (const cuda::Unavailable& missing) {
      return {Status::skipped, missing.message()};
    } catch (const Error& error) {
      return {Status::failed, error.message()};
    }
  }

  /// A contender that cannot run is left for enter() to report.
  void balance() {
    try {
      const Request request = resolve(
          experiment_->spec, {.settings = race_->settings, .variants = {race_->contenders.back().variant}});
      const Job job = list_jobs(*experiment_, request, *machine_).front();
      if (why_unavailable(*machine_, job.memory())) return;
      const auto measured = Runner(gpu_, *machine_).measure(job, job.workload(), {}, false, {});
      if (!measured || !measured->seconds) return;
      const Seconds& took = *measured->seconds;
      const double scale =
          (took.upload.value().median + took.download.value().median) / 2 / took.kernel.value().median;
      const Count value = std::llround(scale * param<Count>(job.params, race_->balanced_by));
      balanced_[race_->balanced_by] = std::to_string(std::max<Count>(value, 1));
    } catch (const Error&) {
      balanced_.clear();
    }
  }

 private:
  Entry prepare(const Contender& contender) {
    Settings settings = contender.settings;
    settings.insert(balanced_.begin(), balanced_.end());
    settings.insert(race_->settings.begin(), race_->settings.end());
    const Request request =
        resolve(experiment_->spec, {.settings = settings, .variants = {contender.variant}});
    const Job job = list_jobs(*experiment_, request, *machine_).front();
    if (const auto why = job.on_gpu() ? why_unavailable(*machine_, job.memory()) : std::nullopt)
      throw Refusal(*why);
    Workload workload = job.workload();
    job.check_memory(workload, *machine_);
    if (contender.rework) contender.rework(workload);

    // Contenders with the same settings work on the very same arrays, unless one needs a further array.
    Runner& runner = runners_.try_emplace({settings, workload.arrays.size()}, gpu_, *machine_).first->second;
    const auto checked = std::make_shared<Checked>(runner.check(job, workload));
    Entry entry{checked->measurement.status, checked->measurement.reason, {}, workload.bytes};
    entry.time = [this, checked, &runner, &contender,
                  copies = std::holds_alternative<CopyWork>(workload.work)] {
      if (contender.floor) return contender.floor(runner.arrays(), gpu_);
      // Copies alone are verified by further ones, which only a sample leaves out.
      if (copies) return checked->trial().sample().total;
      return race_->wall_time ? checked->trial().run() : checked->trial().sample().kernel.value();
    };
    return entry;
  }

  const Race* race_;
  const Experiment* experiment_;
  OpenGpu* gpu_;
  const Machine* machine_;
  Settings balanced_;
  std::map<std::pair<Settings, std::size_t>, Runner> runners_;
};

/// Each round starts with the next contender, so that none always follows the same one.
void take_turns(std::vector<Entry>& entries) {
  const Stopwatch clock;
  for (std::size_t round = 0; round < 21 || (round < 201 && clock.seconds() < 0.3); ++round) {
    for (std::size_t turn = 0; turn < entries.size(); ++turn) {
      Entry& entry = entries[(round + turn) % entries.size()];
      if (entry.status == Status::verified) entry.samples.push_back(entry.time());
    }
  }
}

/// The fastest of these. A wrong or failed one comes first, and a skipped one last, so that a fault shows
/// and a missing library does not.
std::size_t best_of(const std::vector<Entry>& entries, const std::vector<std::size_t>& numbers) {
  return *std::ranges::min_element(numbers, {}, [&](std::size_t number) {
    const Entry& entry = entries[number];
    if (entry.status == Status::verified) return summarize(entry.samples).median;
    return entry.status == Status::skipped ? 1e9 : -1.0;
  });
}

void take_ceiling(Outcome& outcome, Count bytes, const Machine& machine) {
  const bool launches = outcome.target.kind == Target::Kind::time_over_floor;
  outcome.peer = launches ? "DRAM and one launch" : "DRAM's measured ceiling";
  if (machine.ceilings) {
    outcome.peer_seconds.median = static_cast<double>(bytes) / machine.ceilings->dram_rate +
                                  (launches ? machine.ceilings->launch_seconds : 0);
  } else if (outcome.status == Status::verified) {
    outcome.status = Status::skipped;
    outcome.reason = say("no-ceilings", "This GPU's ceilings could not be measured.");
  }
}

}  // namespace

void judge(Outcome& outcome) {
  const Target& target = outcome.target;
  const Stats& ours = outcome.our_seconds;
  const Stats& peer = outcome.peer_seconds;
  if (target.kind == Target::Kind::memory_at_most) {
    outcome.met = outcome.ratio <= target.limit;
  } else if (target.kind == Target::Kind::time_at_most || target.kind == Target::Kind::time_over_floor ||
             target.kind == Target::Kind::time_within_spread) {
    outcome.ratio = ours.median / peer.median;
    outcome.met = outcome.ratio <= target.limit ||
                  (target.kind == Target::Kind::time_within_spread && ours.q1 <= target.limit * peer.q3);
  } else {
    outcome.ratio = target.scale * peer.median / ours.median;
    outcome.met = outcome.ratio >= target.limit;
  }
}

std::vector<Outcome> run_race(const Race& race, const Catalogue& catalogue, OpenGpu* gpu,
                              const Machine& machine) {
  Contenders field(race, catalogue, gpu, machine);
  if (!race.balanced_by.empty()) field.balance();
  std::vector<Entry> entries;
  for (const auto& contender : race.contenders) entries.push_back(field.enter(contender));
  take_turns(entries);

  std::vector<Outcome> outcomes;
  for (const auto& target : race.targets) {
    Outcome& outcome = outcomes.emplace_back(Outcome{race.id, target});
    const auto take = [&](const std::vector<std::size_t>& numbers, std::string& name, Stats& seconds) {
      const std::size_t best = best_of(entries, numbers);
      name = race.contenders[best].name;
      if (entries[best].status == Status::verified) {
        seconds = summarize(entries[best].samples);
      } else if (outcome.status == Status::verified) {
        outcome.status = entries[best].status;
        outcome.reason = entries[best].reason;
      }
    };
    take(target.ours, outcome.ours, outcome.our_seconds);
    if (!target.peers.empty()) {
      take(target.peers, outcome.peer, outcome.peer_seconds);
    } else {
      take_ceiling(outcome, entries[target.ours[0]].bytes, machine);
    }
    if (outcome.status == Status::verified) judge(outcome);
  }
  return outcomes;
}

}  // namespace warpglass::bench
