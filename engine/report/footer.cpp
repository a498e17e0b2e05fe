#include "report/footer.hpp"

#include <algorithm>

#include "report/comparison.hpp"
#include "report/differences.hpp"
#include "report/origins.hpp"

namespace warpglass {
namespace {

using Phrases = std::vector<Message>;

void add_checks(const Results& results, Phrases& phrases) {
  std::map<Status, int> count;
  std::vector<int> samples;
  for (const Measurement& each : results.measurements) {
    ++count[each.status];
    if (is_timed(each) && !each.is_predicted()) samples.push_back(each.seconds->total.samples);
  }
  const int verified = count[Status::verified];
  if (verified > 0 && !results.has_faults() && count[Status::predicted] == 0) {
    phrases.push_back(say("footer-all-verified", "✓ All results verified"));
  } else if (verified > 0) {
    phrases.push_back(say("footer-verified", "{count} verified", {{"count", verified}}));
  }
  for (const auto& [status, pattern] : {std::pair(Status::wrong, "{count} wrong"),
                                        {Status::failed, "{count} failed"},
                                        {Status::predicted, "{count} predicted"},
                                        {Status::skipped, "{count} skipped"}}) {
    if (count[status] > 0)
      phrases.push_back(say(std::string("footer-") + to_string(status), pattern, {{"count", count[status]}}));
  }
  if (samples.empty()) return;
  const auto [least, most] = std::minmax_element(samples.begin(), samples.end());
  phrases.push_back(*least == *most ? say("footer-samples", "median of {count}", {{"count", *most}})
                                    : say("footer-sample-range", "median of {least} to {most}",
                                          {{"least", *least}, {"most", *most}}));
}

void add_settings(const Results& results, Phrases& phrases) {
  const Start& start = results.start;
  const std::string& title = start.title.empty() ? start.request.experiment : start.title;
  if (!title.empty()) phrases.push_back(say("footer-experiment", "{title}", {{"title", title}}));

  Params rest = start.request.params;
  for (const Sweep& sweep : start.request.sweeps) rest.erase(sweep.parameter);
  const auto add = [&](const std::string& name, const Value& value) {
    phrases.push_back(
        say("footer-setting", "{name} {value}", {{"name", name}, {"value", format_value(value)}}));
  };
  if (const auto size = rest.extract("size")) {
    const std::string value = format_value(size.mapped());
    if (start.unit.empty() || value == "1") {  // the unit is a plural
      add("size", size.mapped());
    } else {
      phrases.push_back(say("footer-size", "{size} {unit}", {{"size", value}, {"unit", start.unit}}));
    }
  }
  const bool gpu_ran = std::any_of(results.measurements.begin(), results.measurements.end(), [](auto& each) {
    return each.processor == Processor::gpu && each.status != Status::skipped;
  });
  for (const char* name : {"block", "grid", "memory"}) {
    const auto setting = rest.extract(name);
    if (setting && gpu_ran) add(name, setting.mapped());
  }
  for (const auto& [name, value] : rest) add(name, value);
}

void add_origin(const Start& start, Phrases& phrases) {
  const Machine& machine = start.machine;
  if (machine.gpu) phrases.push_back(say("footer-gpu", "{name}", {{"name", machine.gpu->short_name()}}));
  if (!machine.cpu.name.empty()) phrases.push_back(say("footer-cpu", "{name}", {{"name", machine.cpu.name}}));
  if (start.origin == Origin::predicted) {
    const std::string calibrated = day_of({.date = machine.profile ? machine.profile->date : start.date});
    return phrases.push_back(say("footer-model", "predicted by the timing model, from a profile of {date}",
                                 {{"date", calibrated}}));
  }
  const std::string day = day_of(start);
  phrases.push_back(start.origin == Origin::live
                        ? say("footer-live", "measured live {date}", {{"date", day}})
                        : say("footer-recorded", "recorded {date}", {{"date", day}}));
}

}  // namespace

std::vector<Message> footer(const Results& results, bool running) {
  Phrases phrases;
  if (results.finish && results.finish->cancelled) {
    phrases.push_back(say("footer-cancelled", "Cancelled before the end"));
  } else if (!results.finish) {
    phrases.push_back(running ? say("footer-running", "Still measuring")
                              : say("footer-incomplete", "Incomplete: the run did not finish"));
  }
  add_checks(results, phrases);
  add_settings(results, phrases);
  add_origin(results.start, phrases);
  for (const Message& part : measured_parts(results)) phrases.push_back(part);
  return phrases;
}

}  // namespace warpglass
