#include "backends/recording.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <mutex>

#include "backends/recorded_points.hpp"
#include "backends/shipped.hpp"
#include "experiments/planner.hpp"
#include "model/parse.hpp"
#include "model/results_file.hpp"
#include "model/sweep.hpp"
#include "model/text.hpp"

namespace warpglass {
namespace {

/// Doublings between two numbers; any other change counts as a few.
double distance(const Value& a, const Value& b) {
  if (a == b) return 0;
  const auto apart = [](Count x, Count y) {
    return std::abs(std::log2(std::max<double>(0.5, x) / std::max<double>(0.5, y)));
  };
  if (a.index() != b.index()) return 4;
  if (const auto* count = std::get_if<Count>(&a)) return 0.5 + apart(*count, std::get<Count>(b));
  if (const auto* size = std::get_if<Size>(&a))
    return 0.5 + apart(size->width, std::get<Size>(b).width) + apart(size->height, std::get<Size>(b).height);
  if (const auto* shape = std::get_if<Dim3>(&a))
    return 0.5 + apart(shape->x, std::get<Dim3>(b).x) + apart(shape->y, std::get<Dim3>(b).y);
  return 4;
}

double distance(const Request& a, const Request& b) {
  double sum =
      (a.seed == b.seed ? 0 : 1) + (a.sweeps == b.sweeps ? 0 : 100) + (a.variants == b.variants ? 0 : 100);
  for (const auto& [id, value] : a.params) {
    if (b.params.contains(id)) sum += distance(value, b.params.at(id));
  }
  return sum;
}

/// What to change in `from` to get `to`, as one would type it.
Message changes(const ExperimentSpec& spec, const Request& from, const Request& to) {
  std::vector<Message> parts;
  for (const auto& parameter : spec.parameters) {
    const Value& value = to.params.at(parameter.id);
    if (value != from.params.at(parameter.id))
      parts.push_back(setting_words(parameter.id, spell_value(parameter, value)));
  }
  if (to.seed != from.seed) parts.push_back(setting_words("seed", std::to_string(to.seed)));
  if (to.variants != from.variants) parts.push_back(setting_words("variants", join(to.variants, " ")));
  for (const auto& sweep : to.sweeps) {
    if (to.sweeps == from.sweeps) break;
    parts.push_back(clause("a sweep of {parameter} from {first} to {last}",
                           {{"parameter", sweep.parameter},
                            {"first", format_value_short(sweep.values.front())},
                            {"last", format_value_short(sweep.values.back())}}));
  }
  return list_of(parts);
}

}  // namespace

struct Recording::Data {
  Start first;
  std::string unread;  ///< a shipped recording's text, which is decoded an experiment at a time
  std::map<std::string, RecordedPoints> points;
  std::map<std::string, std::vector<Request>> requests;
  std::map<std::string, Start>
      starts;  ///< each experiment's first, since they may be recorded on different days
  std::mutex mutex;

  Start start_of(const std::string& experiment) {
    const std::scoped_lock lock(mutex);
    return starts.at(experiment);
  }

  void add(const Results& run) {
    starts.try_emplace(run.start.request.experiment, run.start);
    points[run.start.request.experiment].add(run);
    requests[run.start.request.experiment].push_back(run.start.request);
  }

  /// What it gives is not changed again, so it may be read without the lock.
  std::pair<const RecordedPoints&, const std::vector<Request>&> of(const std::string& experiment) {
    const std::scoped_lock lock(mutex);
    constexpr std::string_view opening = R"({"type":"start")";
    const std::string named = R"("experiment":")" + experiment + '"';
    for (std::string_view rest = points.contains(experiment) ? std::string_view() : unread; !rest.empty();) {
      const std::string_view run = rest.substr(0, rest.find(opening, 1));
      if (run.substr(0, run.find('\n')).find(named) != std::string_view::npos) add(parse_runs(run).front());
      rest.remove_prefix(run.size());
    }
    return {points[experiment], requests[experiment]};
  }
};

Recording::Recording(const std::string& name_or_file) : data_(std::make_shared<Data>()) {
  if (auto text = shipped_text(name_or_file)) {
    data_->unread = std::move(*text);
    data_->first =
        parse_runs(std::string_view(data_->unread).substr(0, data_->unread.find('\n'))).front().start;
    return;
  }
  std::error_code ignored;
  if (!std::filesystem::exists(name_or_file, ignored)) {
    throw Refusal(say("no-recording", "“{typed}” is neither a file nor one of the recordings: {choices}.",
                      {{"typed", printable(name_or_file)}, {"choices", join(shipped_recordings(), ", ")}})
                      .about("on"));
  }
  *this = Recording(load_runs(name_or_file));
}

Recording::Recording(std::vector<Results> runs) : data_(std::make_shared<Data>()) {
  if (runs.empty()) throw Refusal(say("empty-recording", "A recording needs at least one run.").about("on"));
  data_->first = runs.front().start;
  const auto names = [](const Machine& machine) {
    return machine.gpu ? clause("{gpu} with {cpu}", {{"gpu", machine.gpu->name}, {"cpu", machine.cpu.name}})
                       : term(machine.cpu.name);
  };
  for (const auto& run : runs) {
    if (names(run.start.machine) != names(machine())) {
      throw Refusal(say("mixed-recording",
                        "A recording is of one machine, and this has runs of {one} and of {other}.",
                        {{"one", names(machine())}, {"other", names(run.start.machine)}})
                        .about("on"));
    }
    data_->add(run);
  }
}

const Machine& Recording::machine() const {
  return data_->first.machine;
}

const std::string& Recording::date() const {
  return data_->first.date;
}

bool Recording::has(const Experiment& experiment, const Request& request) const {
  const RecordedPoints& points = data_->of(experiment.spec.id).first;
  try {
    check_against(experiment.spec, request);
  } catch (const Refusal&) {
    return false;  // recorded by a version with other parameters
  }
  const auto jobs = list_jobs(experiment, request, machine());
  if (request.sweeps.empty())
    return std::ranges::all_of(jobs, [&](const Job& job) { return points.has(job); });
  // The CPU's and the tuned times serve many settings, so they alone do not make a sweep.
  const bool steered =
      std::ranges::any_of(jobs, [](const Job& job) { return job.variant->role == Role::teaching; });
  Count balance = 0;
  for (const Job& job : jobs) {
    if (!steered || job.variant->role == Role::teaching) balance += points.has(job) ? 1 : -1;
  }
  return balance >= 0;
}

std::vector<Value> Recording::values(const Experiment& experiment, const Request& request,
                                     const std::string& parameter) const {
  std::set<Value> any;
  for (const auto& setting : data_->of(experiment.spec.id).first.settings()) {
    if (setting.first.contains(parameter)) any.insert(setting.first.at(parameter));
  }
  std::vector<Value> beside;
  Request changed = request;
  for (const auto& value : any) {
    changed.params[parameter] = value;
    if (has(experiment, changed) && is_legal(experiment, changed, machine())) beside.push_back(value);
  }
  return beside.empty() ? std::vector(any.begin(), any.end()) : beside;
}

std::optional<Request> Recording::nearest(const Experiment& experiment, const Request& request) const {
  const auto recorded = data_->of(experiment.spec.id);
  std::vector<std::pair<double, Request>> candidates;
  const auto consider = [&](Request candidate) {
    candidate.device = request.device;
    candidates.emplace_back(distance(request, candidate), std::move(candidate));
  };
  for (const Request& other : recorded.second) {
    if (kind_of(other) == kind_of(request)) consider(other);
  }
  // A sweep is costly to try, so only at the settings of whole runs.
  for (const Request& other : recorded.second) {
    if (!request.sweeps.empty())
      consider({request.experiment, request.variants, other.params, request.sweeps, other.seed});
  }
  for (const auto& [params, seed] : recorded.first.settings()) {
    if (request.sweeps.empty()) consider({request.experiment, request.variants, params, {}, seed});
  }
  std::ranges::stable_sort(candidates, {}, &std::pair<double, Request>::first);
  for (const auto& candidate : candidates) {
    if (has(experiment, candidate.second) && is_legal(experiment, candidate.second, machine()))
      return candidate.second;
  }
  return std::nullopt;
}

std::optional<Measurement> Recording::find(const Job& job) const {
  return data_->of(job.experiment->spec.id).first.replay(job);
}

Measurement not_recorded(const Job& job) {
  Measurement skipped = job.blank();
  skipped.reason = say("not-recorded", "This point was not recorded.");
  return skipped;
}

void Recording::run(const Experiment& experiment, const Request& request, const Sink& sink) const {
  check_request(experiment, request, {});
  if (!has(experiment, request)) {
    const auto other = nearest(experiment, request);
    if (!other)
      throw Refusal(say("not-recorded",
                        experiment.folder
                            ? "This recording has no such run of {experiment}. Use --on predicted:h100."
                            : "This recording has no such run of {experiment}.",
                        {{"experiment", request.experiment}}));
    throw Refusal(say("not-recorded", "These settings were not recorded. The nearest that were: {nearest}.",
                      {{"nearest", changes(experiment.spec, request, *other)}}));
  }
  const RecordedPoints& points = data_->of(experiment.spec.id).first;
  const Start made = data_->start_of(experiment.spec.id);
  Start start{made.version, made.date, Origin::recorded, made.machine, request};
  start.describe(experiment.spec);
  sink(start);
  for (const Job& job : list_jobs(experiment, request, made.machine)) {
    Measurement measurement = points.replay(job).value_or(not_recorded(job));
    if (!request.sweeps.empty()) measurement.spans.clear();
    sink(measurement);
  }
  sink(Finish{});
}

}  // namespace warpglass
