#include "backends/remote/command.hpp"

#include <algorithm>

#include "model/message.hpp"
#include "model/text.hpp"
#include "platform/environment.hpp"

namespace warpglass::remote {
namespace {

/// A queued srun reads no input, so it would outlive a cancel or a dropped link. This script passes it the
/// first line, then watches the input in its stead. What the user typed is only ever in "$@".
constexpr std::string_view job_keeper =
    R"(IFS= read -r line || exit 1; exec 3<&0; printf "%s\n" "$line" | "$@" 3<&- & job=$!; )"
    R"({ read -r line <&3; kill $job; } >/dev/null 2>&1 & watcher=$!; )"
    R"(wait $job; status=$?; kill $watcher 2>/dev/null; exit $status)";

bool only_letters_digits_and(std::string_view others, std::string_view text) {
  return std::ranges::all_of(text, [others](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           others.find(c) != std::string_view::npos;
  });
}

/// The user's ProxyCommand may hand the host and the user name to a shell, so they hold nothing it reads.
bool is_destination(std::string_view text) {
  if (text.starts_with("ssh://")) text.remove_prefix(6);
  return text.size() <= 255 && std::ranges::all_of(split(text, "@"), [](const std::string& part) {
           return !part.empty() && part[0] != '-' && only_letters_digits_and("._-+:", part);
         });
}

[[noreturn]] void refuse_option(std::string code, std::string_view pattern, std::string_view typed) {
  throw Refusal(say(std::move(code), pattern, {{"typed", excerpt(typed)}}).about("srun-option"));
}

void check_option(std::string_view word) {
  if (!word.starts_with("--")) {
    // Only letters that take a value, since the others can be run together to hide any option.
    if (word.size() > 2 && std::string_view("ACDGJLMNcdpqtwx").find(word[1]) != std::string_view::npos)
      return;
    refuse_option("srun-short-option", "Write “{typed}” as a long srun option, such as --partition=gpu.",
                  word);
  }
  const auto equals = std::min(word.find('='), word.size());
  const auto name = word.substr(2, equals - 2);
  if (name.empty() || !only_letters_digits_and("-_", name)) {
    refuse_option("not-srun-option", "“{typed}” is not an srun option, such as --gres=gpu:1 or -p gpu.",
                  word);
  }
  const auto abbreviates = [name](std::initializer_list<std::string_view> options) {
    return std::ranges::any_of(options, [name](std::string_view full) { return full.starts_with(name); });
  };
  // Variables such as BASH_ENV and LD_PRELOAD run code too.
  const bool sets_variable = abbreviates({"export"}) && std::ranges::count(word, '=') > 1;
  if (sets_variable || abbreviates({"prolog", "epilog", "task-prolog", "task-epilog", "multi-prog", "bbf"})) {
    refuse_option("srun-option-runs",
                  "“{typed}” could make srun run another command, so it is not passed on.", word);
  }
  if (abbreviates(
          {"input", "output", "error", "label", "pty", "bcast", "test-only", "help", "usage", "version"})) {
    refuse_option("srun-option-diverts", "With “{typed}”, the results would not come back from srun.", word);
  }
}

Words ssh_words(const Backend& backend, std::string_view settings) {
  Words words{"ssh", "-T", "-x", "-oBatchMode=yes", "-oRemoteCommand=none", "-oClearAllForwardings=yes"};
  const Words lines = split(settings, "\n");
  const auto users_own = [&lines](std::string_view key, std::string_view unset) {
    return std::ranges::any_of(lines, [&](const std::string& line) {
      return line.starts_with(key) && trim(std::string_view(line).substr(key.size())) != unset;
    });
  };
  if (!users_own("connecttimeout ", "none")) words.emplace_back("-oConnectTimeout=15");
  if (!users_own("serveraliveinterval ", "0")) words.emplace_back("-oServerAliveInterval=10");
  words.insert(words.end(), {"--", backend.name});
  return words;
}

/// The words before the program's own.
Words launcher_words(const Backend& backend) {
  if (!uses_srun(backend)) return {};
  Words words{"sh", "-c", std::string(job_keeper), "sh", "srun", "--job-name=warpglass"};
  const Words options = srun_words(backend.srun_options);
  words.insert(words.end(), options.begin(), options.end());
  // Ours come last, so that they win; and an option that lacks its value swallows one of them, not the `--`.
  words.insert(words.end(), {"--ntasks=1", "--unbuffered", "--"});
  return words;
}

}  // namespace

void check_backend(const Backend& backend) {
  if (uses_ssh(backend) && !is_destination(backend.name)) {
    throw Refusal(say("bad-host",
                      "“{typed}” is not an ssh destination, such as gpu.example.edu or ada@gpu.example.edu. "
                      "Ports, keys and jump hosts go in ~/.ssh/config.",
                      {{"typed", excerpt(backend.name)}})
                      .about("on"));
  }
  const std::string& program = backend.remote_program;
  if (trim(program).empty() || program[0] == '-' || program == ":" || printable(program) != program) {
    throw Refusal(say("bad-program", "“{typed}” is not the path of a program, such as ~/bin/warpglass-cli.",
                      {{"typed", excerpt(program)}})
                      .about("remote-program"));
  }
  if (uses_srun(backend)) srun_words(backend.srun_options);
}

std::string quote(std::string_view word) {
  std::string text = "'";
  for (const char c : word) {
    // Within single quotes, fish still reads a backslash and csh an exclamation mark.
    if (c == '\'' || c == '\\' || c == '!') {
      text += {'\'', '\\', c, '\''};
    } else {
      text += c;
    }
  }
  return text + "'";
}

Words srun_words(const Words& typed) {
  Words words;
  bool takes_value = false;
  for (const auto& word : split(join(typed, " "), " ")) {
    if (word.empty()) continue;
    const bool is_option = word[0] == '-';
    if (printable(word) != word || (!is_option && !takes_value)) {
      refuse_option("not-srun-option", "“{typed}” is not an srun option, such as --gres=gpu:1 or -p gpu.",
                    word);
    }
    if (is_option) {
      words.push_back(word);
    } else {
      words.back() += (words.back().starts_with("--") ? "=" : "") + word;
    }
    takes_value =
        is_option && (word.starts_with("--") ? word.find('=') == std::string::npos : word.size() == 2);
  }
  for (const auto& word : words) check_option(word);
  return words;
}

Words ssh_settings_command(const Backend& backend) {
  check_backend(backend);
  return {"ssh", "-G", "-T", "--", backend.name};
}

Words command(const Backend& backend, const Words& arguments, std::string_view ssh_settings) {
  check_backend(backend);
  const std::string& program = backend.remote_program;
  const bool in_home = program.starts_with("~/");
  Words words = launcher_words(backend);
  if (!uses_ssh(backend)) {
    const auto home = platform::variable("HOME");
    words.push_back(in_home && home ? *home + program.substr(1) : program);
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
  }
  // ssh joins its arguments for the remote shell. After `exec`, no word can be one of that shell's own.
  std::string line = "exec";
  for (const auto& word : words) line += " " + quote(word);
  line += in_home ? " ~/" + quote(program.substr(2)) : " " + quote(program);
  for (const auto& word : arguments) line += " " + quote(word);
  words = ssh_words(backend, ssh_settings);
  words.push_back(line);
  return words;
}

}  // namespace warpglass::remote
