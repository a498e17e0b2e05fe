#include "tasks/student_copy.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>

#include "compiler/declarations.hpp"
#include "experiments/folders/entry.hpp"
#include "experiments/folders/folder_work.hpp"
#include "explain/variant_launch.hpp"
#include "explain/workload_setup.hpp"

namespace warpglass::tasks {
namespace {

constexpr const char* starter_file = "starter.cu";
constexpr const char* given_file =
    "data/starter-as-given.cu";  ///< the starter again, so that the folder opens whatever is typed

toml::table only(const toml::table& table, std::initializer_list<const char*> keys) {
  toml::table kept;
  for (const char* key : keys) {
    if (const toml::node* value = table.get(key)) kept.insert(key, *value);
  }
  return kept;
}

std::string without_template_arguments(const std::string& kernel) {
  return kernel.substr(0, kernel.find('<'));
}

std::string right_bytes(const Array& array) {
  std::vector<Expected> expected(array.count);
  array.expect(0, expected);
  std::string bytes(array.bytes(), '\0');
  with_type(array.element, [&]<class T>(T) {
    for (std::size_t i = 0; i < expected.size(); ++i) {
      const auto value = static_cast<T>(expected[i].value);
      std::memcpy(&bytes[i * sizeof value], &value, sizeof value);
    }
  });
  return bytes;
}

class StudentCopy {
 public:
  explicit StudentCopy(const Judge& judge)
      : judge_(judge),
        folder_(judge.folder()),
        task_(judge.task()),
        whole_(folders::parse_toml(folder_.files.at(folders::manifest_name), folders::manifest_name)),
        top_(whole_, folders::manifest_name, {}),
        copy_(only(whole_,
                   {"format", "id", "title", "summary", "unit", "based_on", "parameters", "bytes", "flops"})),
        seed_(task_.tests.front().point.seed == 1 ? 2 : 1) {}

  FolderFiles make() {
    files_[starter_file] = folder_.text(task_.starter);
    if (folder_.manifest.based_on.empty()) {
      add_variant();
      add_arrays();
    }
    add_task();
    std::ostringstream text;
    text << toml::toml_formatter(copy_, toml::format_flags::allow_unicode_strings |
                                            toml::format_flags::relaxed_float_precision)
         << '\n';
    files_[folders::manifest_name] = text.str();
    return files_;
  }

 private:
  void add_variant() {
    const edits::Built built = judge_.build(files_[starter_file], task_.tests.front());
    const std::string kernel = task_.starter.place.blame([&] {
      return explain::VariantLaunch(edits::experiment_of(built), task_.tests.front().point, edits::edited_id)
          .kernel_name;
    });
    for (const folders::Entry& entry : top_.items("variant")) {
      if (entry.at("id").text() != task_.variant) continue;
      toml::table variant =
          only(*entry.node().as_table(), {"args", "threads", "shared_bytes", "block", "tile", "stride_loop"});
      variant.insert("id", "starter");
      variant.insert("label", "Starter");
      variant.insert("kernel", kernel);
      copy_.insert("variant", toml::array{variant});
    }
    copy_.insert("source", given_file);
    files_[given_file] = files_[starter_file];
  }

  void add_arrays() {
    toml::table arrays = *whole_["arrays"].as_table();
    for (const folders::ArrayEntry& entry : folder_.manifest.arrays) {
      toml::table* fill = arrays[entry.name]["fill"].as_table();
      if (entry.fill == folders::ArrayEntry::Fill::file) {
        const std::string name =
            "data/input-" + entry.name + std::filesystem::path(entry.file.name).extension().string();
        files_[name] = folder_.files.at(entry.file.name);
        fill->insert_or_assign("file", name);
      } else if (entry.fill == folders::ArrayEntry::Fill::kernel) {
        const std::string name = "data/fill-" + entry.name + ".cu";
        files_[name] = filling_source(entry.filler);
        fill->insert_or_assign("source", name);
      }
    }
    copy_.insert("arrays", arrays);
  }

  std::string filling_source(const folders::LaunchEntry& filler) const {
    for (const auto& [id, variant] : folder_.manifest.variants) {
      if (filler.kernel == variant.launch.kernel || filler.kernel == variant.reference.value().kernel)
        filler.place.refuse(
            say("filler-is-private",
                "Students get the kernels that fill arrays, so this cannot be a variant or the reference."));
    }
    const std::string source =
        compiler::declarations_for(folder_.text(filler.source), {without_template_arguments(filler.kernel)});
    if (!OwnKernelFile("fill.cu", source, {filler.kernel}, {}).compiled().failure && !source.empty())
      return source;
    filler.place.refuse(
        say("filler-not-alone",
            "This kernel could not be taken out of its file for students. Put it, and what it uses, "
            "outside all namespaces and headers of your own."));
  }

  void add_answer(const folders::TaskTest& test, const folders::Entry& entry) {
    Request point = test.point;
    point.seed = seed_;
    const auto is_known = [&](const Request& known) {
      return folders::is_answer_for({known}, point.params, seed_);
    };
    if (!folder_.manifest.based_on.empty() || std::ranges::any_of(answered_, is_known)) return;
    answered_.push_back(point);

    const explain::VariantLaunch launch(judge_.experiment(), point, task_.variant);
    launch.workload().preparation->make_answers(explain::simulated_runner());
    toml::table names;
    for (const Array& array : launch.workload().arrays) {
      if (!array.is_output()) continue;
      const std::string name = "data/answer-" + std::to_string(answered_.size()) + '-' + array.name + ".bin";
      files_[name] = right_bytes(array);
      names.insert(array.name, name);
    }
    toml::table answer = only(*entry.node().as_table(), {"set"});
    answer.insert("seed", seed_);
    answer.insert("files", names);
    copy_.emplace<toml::array>("answer").first->second.as_array()->push_back(answer);
  }

  void add_task() {
    const folders::Entry whole_task = top_.at("task");
    toml::table task = only(*whole_task.node().as_table(), {"text", "hint", "set"});
    task.insert("variant", folder_.manifest.based_on.empty() ? "starter" : task_.variant);
    task.insert("starter", starter_file);
    task.insert("seed", seed_);
    auto test = task_.tests.begin();
    for (const char* kind : {"case", "goal"}) {
      for (const folders::Entry& entry : whole_task.items(kind)) {
        const folders::TaskTest& own = *test++;
        if (own.is_hidden) continue;
        task.emplace<toml::array>(kind).first->second.as_array()->push_back(*entry.node().as_table());
        add_answer(own, entry);
      }
    }
    if (!task.contains("case"))
      whole_task.place().refuse(say("all-hidden", "Students need at least one case that is not hidden."));
    copy_.insert("task", task);
  }

  const Judge& judge_;
  const folders::Folder& folder_;
  const folders::TaskEntry& task_;
  const toml::table whole_;
  const folders::Entry top_;
  toml::table copy_;
  const Count seed_;
  FolderFiles files_;
  std::vector<Request> answered_;
};

}  // namespace

FolderFiles student_copy(const Judge& judge) {
  if (judge.folder().is_for_students())
    throw Refusal(say("already-for-students", "This folder is a copy for students already."));
  judge.check_solution();
  judge.check_starter();
  FolderFiles files = StudentCopy(judge).make();
  standard_catalogue().open(files);  // for its refusal, so that no student meets one
  return files;
}

}  // namespace warpglass::tasks
