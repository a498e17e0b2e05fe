#include "tasks/grader.hpp"

#include "compiler/source_outline.hpp"
#include "cuda/error.hpp"
#include "model/files.hpp"
#include "model/json_node.hpp"
#include "model/json_parse.hpp"
#include "model/stopwatch.hpp"
#include "model/text.hpp"
#include "platform/process.hpp"

namespace warpglass::tasks {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_feedback_bytes = 1000;

/// A process that waits, and so uses no processor, is ended after this many times its limit.
constexpr int patience = 6;

void add_mark(Marks& marks, const folders::TaskTest& test, bool passed, const std::string& text) {
  marks.tests.push_back({test.name, passed, test.points, test.is_hidden, excerpt(text, most_feedback_bytes)});
}

void fail_rest(Marks& marks, const Judge& judge, const Message& why) {
  const auto& tests = judge.task().tests;
  while (marks.tests.size() < tests.size()) add_mark(marks, tests[marks.tests.size()], false, why.text);
}

std::string read_submission(const fs::path& file) {
  std::error_code absent;
  // A link could lead to the solution.
  if (!fs::is_regular_file(fs::symlink_status(file, absent)))
    throw Refusal(say("submission-not-file", "A submission must be a plain file, and not a link."));
  if (fs::file_size(file, absent) > most_source_bytes) {
    throw Refusal(
        say("submission-too-long", "A submission may have {limit:bytes}.", {{"limit", most_source_bytes}}));
  }
  return decode_text(read_file(file)).text;
}

/// A file that lies among others' may still have a header with its own name.
folders::ReadFile own_headers(const fs::path& file, const fs::path& own_folder) {
  const auto read = folders::reader_of(file.has_parent_path() ? file.parent_path() : ".");
  return [=](const std::string& name) -> std::optional<std::string> {
    const fs::path header = name;
    std::error_code absent;
    const bool is_own = !own_folder.empty() || (!header.has_parent_path() && header.stem() == file.stem());
    if (!is_own || lower_case(header.extension().string()) == ".cu" ||
        fs::is_symlink(file.parent_path() / header, absent))
      return std::nullopt;
    return read(name);
  };
}

/// nvcc takes a second, so it is used only for what NVRTC cannot compile: host code, and the headers for
/// that.
compiler::Options options_for(const std::string& source, const folders::ReadFile& headers) {
  compiler::Options options{.preprocessing = folders::including_from(headers)};
  if (compiler::SourceOutline(source).has_host_code() || source.find("include") != std::string::npos) {
    options.nvcc = compiler::Nvcc{platform::find_nvcc(), std::chrono::hours(1)};  // the process has the limit
  }
  return options;
}

}  // namespace

Marks no_marks(const Judge& judge, const std::string& submission, const Message& why) {
  Marks marks{submission};
  fail_rest(marks, judge, why);
  return marks;
}

Marks grade(const Judge& judge, const Submission& submission, const std::string& program, Limits limits,
            const std::stop_token& stop) {
  // The paths are arguments, since a file's name need not be the UTF-8 that JSON takes.
  platform::Process child({program, "mark-one", "--", submission.file, submission.own_folder},
                          {{"OPENBLAS_NUM_THREADS", "1"}, {"OMP_NUM_THREADS", "1"}});
  child.send(dump({{"folder", encode_folder(judge.folder().files)},
                   {"seconds", limits.seconds},
                   {"bytes", limits.bytes}}) +
             '\n');
  std::string said;
  std::string complaint;
  const Stopwatch clock;
  while (!child.status() && !stop.stop_requested() &&
         clock.seconds() < static_cast<double>(patience * limits.seconds)) {
    const auto output = child.exchange(std::chrono::milliseconds(100));
    said += output.out;
    if (complaint.size() < most_feedback_bytes) complaint += output.err;
  }
  child.terminate();

  std::vector<std::string> lines = split(said, "\n");
  lines.pop_back();  // what follows the last line end
  if (!stop.stop_requested() && (lines.empty() || child.status() == unable_status)) {
    throw Error(say(
        "cannot-grade", "{name} could not be marked. {cause}",
        {{"name", printable(submission.name)}, {"cause", excerpt(trim(complaint), most_feedback_bytes)}}));
  }
  Marks marks{submission.name};
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const Json outcome = parse_json(lines[i]);
    add_mark(marks, judge.task().tests.at(i - 1), outcome.at("passed"), outcome.at("text"));
  }
  fail_rest(
      marks, judge,
      say("over-grading-limits",
          "Compiling and running it took more than the limit of {seconds} s or of {bytes:bytes} of memory.",
          {{"seconds", limits.seconds}, {"bytes", limits.bytes}}));
  return marks;
}

void mark_here(std::string_view order, const Submission& submission,
               const std::function<void(const std::string&)>& send) {
  const Json json = parse_json(order);
  const Catalogue catalogue = standard_catalogue();
  const folders::Folder& folder = catalogue.open(decode_folder(Node(json).at("folder")), 0);
  const Judge judge(folder, catalogue.find(folder.experiment()));
  platform::limit_this_process(json.at("seconds"), json.at("bytes"));
  send("ready");  // whatever goes wrong from here on is the submission's doing

  std::size_t told = 0;
  const auto tell = [&](const Outcome& outcome) {
    send(dump({{"passed", outcome.passed}, {"text", outcome.message.text}}));
    ++told;
  };
  try {
    const std::string source = read_submission(submission.file);
    judge.attempt(source, options_for(source, own_headers(submission.file, submission.own_folder)), {}, tell);
  } catch (const Refusal& refusal) {
    while (told < judge.task().tests.size()) tell({false, refusal.message()});
  } catch (const cuda::Unavailable& failure) {
    // NVRTC also says this when it runs out of memory.
    if (failure.message().code != "nvrtc-error") throw;
  } catch (const std::bad_alloc&) {
    // The tests that are left go unanswered, as they do when the system ends this process.
  }
}

}  // namespace warpglass::tasks
