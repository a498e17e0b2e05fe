#include "remote/remote.hpp"

#include "model/json.hpp"
#include "model/json_devices.hpp"
#include "model/text.hpp"
#include "remote/link.hpp"

namespace warpglass::remote {
namespace {

/// Gives `accept` the JSON that ends the line, if there is any. A login banner with no last line end leaves
/// its words in front of it.
void past_banner(const Place& place, std::string_view line,
                 const std::function<void(std::string_view)>& accept) {
  constexpr int most_tries = 64;
  auto at = line.find('{');
  for (int tries = 0; at != std::string_view::npos && tries < most_tries;
       ++tries, at = line.find('{', at + 1)) {
    try {
      return accept(line.substr(at));
    } catch (const NotJson&) {
      continue;
    } catch (const Refusal& refusal) {
      throw_unreadable(place, refusal.message(), stated_version(line.substr(at)));
    }
  }
}

/// Passes on one run, from its Start to its Finish, whatever else is printed around it.
class Relay {
 public:
  Relay(const Place& place, const Sink& sink) : place_(place), sink_(sink) {}

  void add(std::string_view line) {
    std::optional<Event> event = decode(line);
    if (!event || std::holds_alternative<Start>(*event) == started()) return;
    if (const auto* start = std::get_if<Start>(&*event)) version_ = start->version;
    if (auto* progress = std::get_if<Progress>(&*event)) progress->label = tame(progress->label);
    finished_ = std::holds_alternative<Finish>(*event);
    sink_(*event);
  }

  bool started() const { return version_.has_value(); }
  bool finished() const { return finished_; }

 private:
  std::optional<Event> decode(std::string_view line) const {
    std::optional<Event> event;
    if (!version_) {
      past_banner(place_, line, [&event](std::string_view json) { event = decode_event(json); });
    } else if (trim(line).starts_with('{')) {
      try {
        event = decode_event(line);
      } catch (const Refusal& refusal) {
        throw_unreadable(place_, refusal.message(), *version_);
      }
    }
    return event;
  }

  const Place& place_;
  const Sink& sink_;
  std::optional<std::string> version_;  ///< theirs, from the Start
  bool finished_ = false;
};

}  // namespace

Devices devices(const Place& place, const Sink& waiting, const std::stop_token& stop) {
  std::optional<Devices> found;
  const auto read = [&](std::string_view line) {
    past_banner(place, line, [&found](std::string_view json) { found = decode_devices(json); });
    return found.has_value();
  };
  const Ending ending = converse(place, {{"devices", "--format", "json"}, "", read}, waiting, stop);
  if (!found && stop.stop_requested()) {
    throw Error(say("cancelled", "Cancelled before {host} answered.", {{"host", place_name(place)}}));
  }
  if (!found) throw_failure(place, ending, false);
  found->cpu.name = tame(found->cpu.name);
  found->cpu.blas = tame(found->cpu.blas);
  for (auto& gpu : found->gpus) gpu.name = tame(gpu.name);
  if (found->no_gpu) found->no_gpu->text = tame(found->no_gpu->text);
  return *found;
}

void run(const Place& place, const Request& request, const Sink& sink, const std::stop_token& stop,
         const std::vector<std::string>& flags) {
  Relay relay(place, sink);
  Call call{{"run", "--request", "-", "--format", "json"},
            encode_request(request),
            [&relay](std::string_view line) {
              relay.add(line);
              return relay.finished();
            }};
  call.arguments.insert(call.arguments.end(), flags.begin(), flags.end());
  // Under srun it is the job that is ended, and not the program's input: see command().
  if (!uses_srun(place)) call.arguments.emplace_back("--until-eof");
  const auto waiting = [&](const Event& event) {
    if (!relay.started()) sink(event);
  };
  const Ending ending = converse(place, call, waiting, stop);
  if (relay.finished()) return;
  if (!stop.stop_requested()) throw_failure(place, ending, relay.started());
  if (relay.started()) sink(Finish{.cancelled = true});
}

}  // namespace warpglass::remote
