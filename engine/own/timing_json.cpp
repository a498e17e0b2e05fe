#include <nlohmann/json.hpp>

#include "own/timing.hpp"
#include "remote/failure.hpp"

namespace warpglass::own {
namespace {

constexpr std::array outcome_names{"timed", "skipped", "failed"};

Dim3 shape_from_json(const Json& json) {
  return {json.at(0).get<Count>(), json.at(1).get<Count>(), json.at(2).get<Count>()};
}

Message message_from_json(const Json& json) {
  Message message{.code = json.at("code"), .text = remote::tame(json.at("text").get<std::string>())};
  const Json args = json.value("args", Json::object());
  for (auto arg = args.begin(); arg != args.end(); ++arg) {
    if (arg->is_string()) message.args[arg.key()] = arg->get<std::string>();
    if (arg->is_number_integer()) message.args[arg.key()] = arg->get<Count>();
    if (arg->is_number_float()) message.args[arg.key()] = arg->get<double>();
  }
  return message;
}

}  // namespace

std::string encode_job(const TimingJob& job) {
  const auto& [grid, block, shared_bytes] = job.launch;
  return dump({{"ptx", job.ptx},
               {"symbol", job.symbol},
               {"grid", {grid.x, grid.y, grid.z}},
               {"block", {block.x, block.y, block.z}},
               {"shared_bytes", shared_bytes},
               {"arguments", job.arguments},
               {"time_limit", job.time_limit},
               {"device", job.device}});
}

TimingJob decode_job(std::string_view line) {
  try {
    const Json json = Json::parse(line);
    TimingJob job{
        json.at("ptx"),
        json.at("symbol"),
        {shape_from_json(json.at("grid")), shape_from_json(json.at("block")), json.at("shared_bytes")},
        json.at("arguments").get<std::vector<std::string>>(),
        json.at("time_limit"),
        json.at("device")};
    check_time_limit(job.time_limit);
    return job;
  } catch (const Json::exception& error) {
    throw Refusal(
        say("bad-job", "This is no kernel to time: {cause}", {{"cause", remote::tame(error.what())}}));
  }
}

Json encode_timing(const Timing& timing) {
  Json json{{"status", outcome_names.at(static_cast<std::size_t>(timing.outcome))}};
  if (timing.outcome != Timing::Outcome::timed) {
    json["reason"] = encode(timing.reason);
    return json;
  }
  json.update({{"origin", "live"},
               {"verified", false},
               {"gpu", timing.gpu},
               {"registers", timing.registers},
               {"seconds", encode(timing.seconds)},
               {"notes", Json::array()}});
  for (const Message& note : timing.notes) json["notes"].push_back(encode(note));
  return json;
}

std::optional<Timing> decode_timing(std::string_view line) {
  try {
    const Json json = Json::parse(line);
    const std::string status = json.at("status");
    if (status != "timed") {
      return not_timed(status == "skipped" ? Timing::Outcome::skipped : Timing::Outcome::failed,
                       message_from_json(json.at("reason")));
    }
    const Json& seconds = json.at("seconds");
    Timing timing{
        .outcome = Timing::Outcome::timed,
        .seconds = {seconds.at("median"), seconds.at("q1"), seconds.at("q3"), seconds.at("samples")},
        .gpu = remote::tame(json.at("gpu").get<std::string>()),
        .registers = json.at("registers")};
    for (const Json& note : json.at("notes")) timing.notes.push_back(message_from_json(note));
    return timing;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

}  // namespace warpglass::own
