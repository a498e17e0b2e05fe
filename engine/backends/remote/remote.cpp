#include "backends/remote/remote.hpp"

#include "backends/remote/link.hpp"
#include "model/json.hpp"
#include "model/json_devices.hpp"
#include "model/text.hpp"

namespace warpglass::remote {
namespace {

/// Gives `accept` the JSON that ends the line, if there is any. A login banner with no last line end leaves
/// its words in front of it.
void past_banner(const Backend& backend, std::string_view line,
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
      throw_unreadable(backend, refusal.message(), stated_version(line.substr(at)));
    }
  }
}

/// Passes on one run, from its Start to its Finish, whatever else is printed around it.
class Relay {
 public:
  Relay(const Backend& backend, const Sink& sink) : backend_(backend), sink_(sink) {}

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
      past_banner(backend_, line, [&event](std::string_view json) { event = decode_event(json); });
    } else if (trim(line).starts_with('{')) {
      try {
        event = decode_event(line);
      } catch (const Refusal& refusal) {
        throw_unreadable(backend_, refusal.message(), *version_);
      }
    }
    return event;
  }

  const Backend& backend_;
  const Sink& sink_;
  std::optional<std::string> version_;  ///< theirs, from the Start
  bool finished_ = false;
};

}  // namespace

Devices devices(const Backend& backend, const Sink& waiting, const std::stop_token& stop) {
  std::optional<Devices> found;
  const auto read = [&](std::string_view line) {
    past_banner(backend, line, [&found](std::string_view json) { found = decode_devices(json); });
    return found.has_value();
  };
  const Ending ending = converse(backend, {{"devices", "--format", "json"}, "", read}, waiting, stop);
  if (!found && stop.stop_requested()) {
    throw Error(say("cancelled", "Cancelled before {host} answered.", {{"host", backend_name(backend)}}));
  }
  if (!found) throw_failure(backend, ending, false);
  found->cpu.name = tame(found->cpu.name);
  found->cpu.blas = tame(found->cpu.blas);
  for (auto& gpu : found->gpus) gpu.name = tame(gpu.name);
  if (found->no_gpu) found->no_gpu = tame(*found->no_gpu);
  return *found;
}

void run(const Backend& backend, const Request& request, const Sink& sink, const std::stop_token& stop,
         const std::vector<std::string>& flags, const FolderFiles& folder) {
  Relay relay(backend, sink);
  Call call{{"run", "--request", "-", "--format", "json"},
            encode_request(request, folder),
            [&relay](std::string_view line) {
              relay.add(line);
              return relay.finished();
            }};
  call.arguments.insert(call.arguments.end(), flags.begin(), flags.end());
  // Under srun it is the job that is ended, and not the program's input: see command().
  if (!uses_srun(backend)) call.arguments.emplace_back("--until-eof");
  const auto waiting = [&](const Event& event) {
    if (!relay.started()) sink(event);
  };
  const Ending ending = converse(backend, call, waiting, stop);
  if (relay.finished()) return;
  if (!stop.stop_requested()) throw_failure(backend, ending, relay.started());
  if (relay.started()) sink(Finish{.cancelled = true});
}

}  // namespace warpglass::remote
