#include "model/results_file.hpp"

#include <algorithm>
#include <set>

#include "model/encoding.hpp"
#include "model/files.hpp"
#include "model/json.hpp"
#include "model/text.hpp"

namespace warpglass {
namespace {

constexpr Count most_lines = 2'000'000;
constexpr std::size_t most_other_lines = 100'000;
constexpr std::size_t most_columns = 64;

Refusal at_line(std::size_t line, const Message& cause) {
  Message message = say(cause.code, "Line {line:plain}: {cause}", {{"line", line}, {"cause", cause}});
  message.args.insert(cause.args.begin(), cause.args.end());
  return Refusal(message);
}

Message passed_over(const std::vector<std::string>& lines) {
  constexpr std::size_t shown = 8;
  std::vector<std::string> first(lines.begin(), lines.begin() + std::min(shown, lines.size()));
  if (lines.size() > shown) first.emplace_back("and more");
  return say("lines-passed-over", "Lines that are not results were passed over: {lines} ({count} in all).",
             {{"lines", join(first, ", ")}, {"count", lines.size()}});
}

/// Spares each line of a long log the cost of a failed parse. Files that were joined may have a byte order
/// mark within.
bool may_be_json(std::string_view line) {
  return line.starts_with('{') || line.starts_with("[[") || line.starts_with("\uFEFF");
}

/// Each parameter and figure that any measurement of a run has becomes a column of all its rows.
void check_columns(const Results& run) {
  std::set<std::string_view> names;
  for (const Measurement& each : run.measurements) {
    for (const auto& entry : each.params) names.insert(entry.first);
    for (const auto& entry : each.figures) names.insert(entry.first);
    if (names.size() <= most_columns) continue;
    throw Refusal(say("too-many-columns", "A run has more than {limit} different parameters and figures.",
                      {{"limit", most_columns}}));
  }
}

/// Reads a file, and names it in a Refusal.
auto read_named(const std::filesystem::path& path, auto read) {
  const std::string bytes = read_file(path);
  try {
    return read(bytes);
  } catch (const Refusal& refusal) {
    throw Refusal(cannot_open(path.string(), refusal.message()));
  }
}

}  // namespace

std::string write_results(const Results& results) {
  std::string text;
  results.replay([&](const Event& event) { text += encode_event(event) + "\n"; });
  return text;
}

std::vector<Results> read_runs(std::string_view bytes) {
  if (std::ranges::count(bytes, '\n') > most_lines)
    throw Refusal(say("too-many-lines", "It has more than {limit} lines.", {{"limit", most_lines}}));
  const DecodedText decoded = decode_text(bytes);
  std::vector<Results> runs = parse_runs(decoded.text);
  if (const auto note = decoded.note("The file"))
    runs.front().notes.insert(runs.front().notes.begin(), *note);
  return runs;
}

std::vector<Results> parse_runs(std::string_view text) {
  std::vector<Results> runs;
  std::vector<std::string> others;
  // A broken event is forgiven only as the last one, where a killed job leaves it.
  std::optional<Refusal> broken;
  auto count_unread = [unread = std::size_t{0}]() mutable {
    if (++unread <= most_other_lines) return;
    throw Refusal(say("too-many-other-lines", "More than {limit} of its lines are not results.",
                      {{"limit", most_other_lines}}));
  };
  for (std::size_t number = 1, from = 0; from < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', from), text.size());
    const std::string_view line = trim(text.substr(from, end - from));
    from = end + 1;
    if (line.empty()) continue;
    if (!may_be_json(line)) {
      count_unread();
      others.push_back(std::to_string(number));
      continue;
    }
    std::optional<Event> event;
    try {
      event = decode_event(line);
    } catch (const NotJson& error) {
      count_unread();
      const bool event_like =
          line.starts_with("{\"") && (line.size() < 8 || line.find("\"type\"") != std::string::npos);
      if (!event_like) {
        others.push_back(std::to_string(number));
      } else if (!broken) {
        broken = at_line(number, error.message());
      }
    } catch (const Refusal& refusal) {
      throw at_line(number, refusal.message());
    }
    if (!event) continue;
    if (broken) throw Refusal(*broken);
    if (std::holds_alternative<Start>(*event)) runs.emplace_back();
    if (runs.empty()) throw at_line(number, say("no-start", "This event comes before any start event."));
    runs.back().add(*event);
  }
  if (runs.empty() && broken) throw Refusal(*broken);
  if (runs.empty())
    throw at_line(1, say("not-results", "There is no start event, so these are not Warpglass results."));
  if (!others.empty()) runs.front().notes.push_back(passed_over(others));
  for (auto& run : runs) {
    check_columns(run);
    if (!run.finish)
      run.notes.push_back(say("incomplete", "The results are incomplete: they end before the run finished."));
  }
  return runs;
}

Results read_results(std::string_view bytes) {
  auto runs = read_runs(bytes);
  if (runs.size() == 1) return std::move(runs.front());
  throw Refusal(say("several-runs",
                    "It holds {runs} runs, so it is a recording: use it with --on recorded:FILE.",
                    {{"runs", runs.size()}}));
}

std::vector<Results> load_runs(const std::filesystem::path& path) {
  return read_named(path, read_runs);
}

Results load_results(const std::filesystem::path& path) {
  return read_named(path, read_results);
}

void save_results(const std::filesystem::path& path, const Results& results) {
  write_file(path, write_results(results));
}

Message cannot_open(const std::string& file, const Message& cause) {
  return cause.inside("Cannot open {file}. {message}", {{"file", file}});
}

}  // namespace warpglass
