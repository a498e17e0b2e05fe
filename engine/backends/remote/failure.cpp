#include "backends/remote/failure.hpp"

#include <optional>

#include "backends/remote/command.hpp"
#include "model/events.hpp"
#include "model/text.hpp"

namespace warpglass::remote {
namespace {

/// A login banner may come first, so each search is for the last line that fits.
class Complaints {
 public:
  explicit Complaints(std::string_view errors) : lines_(split(errors, "\n")) {}

  /// From `marker` to the end of its line; empty if no line has it.
  std::string from(std::string_view marker) const {
    for (auto line = lines_.rbegin(); line != lines_.rend(); ++line) {
      if (const auto at = line->find(marker); at != std::string::npos) return tame(line->substr(at));
    }
    return {};
  }

  bool has(std::string_view marker) const { return !from(marker).empty(); }

  /// The last few lines that have `marker`.
  std::string last(std::size_t count, std::string_view marker = {}) const {
    Words found;
    for (auto line = lines_.rbegin(); line != lines_.rend() && found.size() < count; ++line) {
      if (!trim(*line).empty() && line->find(marker) != std::string::npos)
        found.insert(found.begin(), tame(*line));
    }
    return join(found, " ");
  }

 private:
  Words lines_;
};

std::optional<Message> ssh_failure(const std::string& host, const Complaints& said) {
  if (said.has("HOST IDENTIFICATION HAS CHANGED") || said.has("REVOKED HOST KEY")) {
    return say(
        "host-key-changed",
        "The host key of {host}, or of a jump host, has changed, so it may be another computer. Ask its "
        "administrator; “ssh {host}” in a terminal shows the details.",
        {{"host", host}});
  }
  if (said.has("Host key verification failed")) {
    return say(
        "host-key-unknown",
        "The host key of {host}, or of a jump host, is not known yet. Run “ssh {host}” once in a terminal, "
        "and check the fingerprint that it shows.",
        {{"host", host}});
  }
  // ssh lists the ways of logging in that are left. Once the key has been accepted, it is not among them.
  if (const std::string ways = said.from("Permission denied (");
      !ways.empty() && (ways.find("publickey") == std::string::npos || said.has("with partial success"))) {
    return say(
        "second-factor",
        "{host}, or a jump host, wants a password or a second factor, which Warpglass cannot ask for. In "
        "~/.ssh/config, give that host “ControlMaster auto” and “ControlPath ~/.ssh/%C”. Then run “ssh "
        "{host}” in a terminal and stay logged in: Warpglass shares that connection.",
        {{"host", host}});
  }
  if (said.has("Permission denied (") || said.has("Too many authentication failures")) {
    return say(
        "key-refused",
        "{host}, or a jump host, refused your ssh key. Warpglass cannot ask for a password: install a key "
        "with ssh-copy-id, and unlock it with ssh-add.",
        {{"host", host}});
  }
  if (said.has("srun: ")) return std::nullopt;
  return say("host-unreachable", "Cannot reach {host}. {words}", {{"host", host}, {"words", said.last(2)}});
}

/// warpglass-cli prints a refusal as `warpglass-cli: FIELD: TEXT`, or with no field.
Message refusal_in(std::string words) {
  std::string field;
  const auto end = words.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_");
  if (end != std::string::npos && words.compare(end, 2, ": ") == 0) {
    field = words.substr(0, end);
    words.erase(0, end + 2);
  }
  return say("remote-refused", "{words}", {{"words", words}}).about(field);
}

Message failure_to_start(const Backend& backend, int status, const Complaints& said) {
  const std::string host = backend_name(backend);
  if (uses_ssh(backend) && status == 255) {
    if (const auto message = ssh_failure(host, said)) return message->about("on");
  }
  // csh and tcsh give status 1 where other shells give 126 or 127.
  const bool csh_cannot_run =
      status == 1 && !said.has("warpglass-cli: Cannot") &&
      (said.last(1).ends_with(": Command not found.") || said.last(1).ends_with(": Permission denied."));
  const bool shell_cannot_run =
      csh_cannot_run || ((status == 126 || status == 127) && !said.has("while loading shared libraries"));
  if (said.has("execve(): ") || (shell_cannot_run && !uses_srun(backend))) {
    return say("no-remote-program",
               "There is no program “{program}” to run on {host}. Build Warpglass there, and give the path "
               "of its warpglass-cli as the remote program.",
               {{"program", tame(backend.remote_program)}, {"host", host}})
        .about("remote-program");
  }
  if (shell_cannot_run && !said.has("task 0")) {
    return say("no-srun", "Slurm's srun was not found on {host}.",
               {{"host", uses_ssh(backend) ? host : "this computer"}})
        .about("on");
  }
  if (said.has("srun: ") && !said.has("task 0")) {
    return say("srun-failed", "Slurm did not run the job. {words}", {{"words", said.last(3, "srun: ")}})
        .about("srun-option");
  }
  if (status == 0) {
    return say("no-answer", "“{program}” on {host} did not answer as warpglass-cli does.",
               {{"program", tame(backend.remote_program)}, {"host", host}})
        .about("remote-program");
  }
  return say("remote-failed", "“{program}” on {host} ended with status {status}. {words}",
             {{"program", tame(backend.remote_program)},
              {"host", host},
              {"status", status},
              {"words", said.last(3)}});
}

[[noreturn]] void fail(Message message) {
  message.text = std::string(trim(message.text));  // the other side may have had no words
  throw Error(std::move(message));
}

}  // namespace

std::string backend_name(const Backend& backend) {
  if (uses_ssh(backend)) return backend.name;
  return uses_srun(backend) ? "the cluster" : "this computer";
}

std::string tame(std::string_view text) {
  return excerpt(trim(text), 400);
}

Message tame(const Message& message) {
  const std::string text = tame(message.text);
  return text == message.text ? message : Message{message.code, message.args, text, message.field};
}

void throw_failure(const Backend& backend, const Ending& ending, bool started) {
  const Complaints said(ending.errors);
  // A task that srun cannot find also has status 2, from ENOENT.
  constexpr std::string_view prefix = "warpglass-cli: ";
  if (ending.status == 2 && said.has(prefix) && !said.has("execve(): ")) {
    const std::string line = said.from(prefix);
    throw Refusal(refusal_in(line.substr(std::min(prefix.size(), line.size()))));
  }
  // Slurm's word that the job is queued or allocated is no complaint: ssh had connected, and was cut off.
  const bool cut_off = ending.status > 128 && said.has("srun: job ") && !said.has("srun: error");
  if (uses_ssh(backend) && !started && cut_off) {
    fail(say("link-dropped", "The link to {host} dropped before the job started.", {{"host", backend.name}}));
  }
  if (!started) fail(failure_to_start(backend, ending.status, said));
  if (uses_ssh(backend) && ending.status > 128 && !said.has("srun: error")) {
    fail(say("link-dropped",
             "The link to {host} dropped, or the program there was ended. The finished points are kept.",
             {{"host", backend.name}}));
  }
  fail(say("run-broke-off",
           "The run on {host} broke off with status {status}. The finished points are kept. {words}",
           {{"host", backend_name(backend)}, {"status", ending.status}, {"words", said.last(3)}}));
}

void throw_unreadable(const Backend& backend, const Message& cause, std::string_view theirs) {
  const bool newer = cause.code == "newer-format";
  const Message message =
      say(newer ? "remote-newer-format" : "remote-unreadable",
          "Warpglass {ours} cannot read the answer of Warpglass {theirs} on {host}. {cause}",
          {{"ours", version()},
           {"theirs", theirs.empty() ? "of an unknown version" : excerpt(theirs)},
           {"host", backend_name(backend)},
           {"cause", tame(cause)}});
  if (newer) throw Refusal(message);
  throw Error(message);
}

}  // namespace warpglass::remote
