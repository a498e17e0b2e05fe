#include "backends/remote/link.hpp"

#include <system_error>

#include "model/files.hpp"
#include "platform/process.hpp"

namespace warpglass::remote {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using platform::Process;

constexpr auto tick = 50ms;  // between looks at the stop token
constexpr auto time_to_leave = 3s;
constexpr std::size_t most_line_bytes = std::size_t{16} << 20;
constexpr std::size_t most_kept_bytes = std::size_t{16} << 10;

Process start(const Backend& backend, const Words& words) {
  try {
    // BatchMode does not reach the ssh of a jump host. With no terminal and no askpass, it cannot ask either.
    return Process(words, {{"SSH_ASKPASS_REQUIRE", "never"}, {"SSH_ASKPASS", "false"}});
  } catch (const std::system_error& error) {
    if (uses_ssh(backend) && error.code() == std::errc::no_such_file_or_directory) {
      throw Error(say("no-ssh", "There is no ssh on this computer. Install OpenSSH's client.").about("on"));
    }
    throw Error(say("cannot-start", "Cannot start “{program}”: {cause}.",
                    {{"program", tame(words.front())}, {"cause", error.code().message()}})
                    .about(backend.is_remote() ? "on" : "remote-program"));
  }
}

/// If this fails, so will the connection, which then says why.
std::string ssh_settings(const Backend& backend, const std::stop_token& stop) {
  Process ssh = start(backend, ssh_settings_command(backend));
  ssh.close_input();
  std::string settings;
  const auto deadline = Clock::now() + 10s;
  while (!ssh.status() && !stop.stop_requested() && Clock::now() < deadline &&
         settings.size() < most_line_bytes) {
    settings += ssh.exchange(tick).out;
  }
  ssh.terminate();
  return settings;
}

/// Cuts the other side's output into lines, and bounds it.
class Lines {
 public:
  explicit Lines(const Backend& backend) : host_(backend_name(backend)) {}

  std::vector<std::string> add(std::string_view bytes) {
    total_ += bytes.size();
    if (total_ > most_input_bytes || partial_.size() > most_line_bytes) {
      throw Error(
          say("answer-too-long", "The answer from {host} is too long to be results.", {{"host", host_}}));
    }
    std::vector<std::string> lines;
    for (auto end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
      lines.push_back(partial_.append(bytes.substr(0, end)));
      partial_.clear();
      bytes.remove_prefix(end + 1);
    }
    partial_ += bytes;
    return lines;
  }

 private:
  std::string host_;
  std::string partial_;
  std::size_t total_ = 0;
};

bool says_queued(std::string_view errors) {
  return errors.find("queued and waiting for resources") != std::string_view::npos ||
         errors.find("step creation temporarily disabled") != std::string_view::npos;
}

}  // namespace

Ending converse(const Backend& backend, const Call& call, const Sink& waiting, const std::stop_token& stop) {
  check_backend(backend);
  if (backend.is_remote()) {
    waiting(Progress{.label = uses_ssh(backend) ? clause("connecting to {host}", {{"host", backend.name}})
                                                : term("asking Slurm for a job")});
  }
  const std::string settings = uses_ssh(backend) ? ssh_settings(backend, stop) : "";
  if (stop.stop_requested()) return {};

  Process process = start(backend, command(backend, call.arguments, settings));
  process.send(call.input + "\n");
  Lines lines(backend);
  Ending ending;
  bool whole = false;
  bool queued = false;
  auto deadline = Clock::time_point::max();
  while (!process.status() && Clock::now() < deadline) {
    const Process::Output output = process.exchange(tick);
    ending.errors += output.err;
    if (uses_srun(backend) && !queued && !whole && says_queued(ending.errors)) {
      queued = true;
      waiting(Progress{.label = term("waiting in the queue")});
    }
    if (ending.errors.size() > most_kept_bytes)
      ending.errors.erase(0, ending.errors.size() - most_kept_bytes);
    for (const auto& line : lines.add(output.out)) whole = whole || call.on_line(line);

    // The end of its input is what stops the other side, so a dropped link stops it too. A job that has
    // answered is left to end by itself, or Slurm would record it as cancelled.
    if (whole ? !uses_srun(backend) : stop.stop_requested()) process.close_input();
    if (whole || stop.stop_requested()) deadline = std::min(deadline, Clock::now() + time_to_leave);
  }
  ending.status = process.status().value_or(0);
  return ending;
}

}  // namespace warpglass::remote
