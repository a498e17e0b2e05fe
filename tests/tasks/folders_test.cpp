// Experiments as folders: what a manifest may say, what is refused, and how their kernels are run.
#include "backends/backends.hpp"
#include "backends/record.hpp"
#include "compiler/declarations.hpp"
#include "compiler/nvcc.hpp"
#include "experiments/folders/shipped_folders.hpp"
#include "experiments/planner.hpp"
#include "explain/check.hpp"
#include "explain/variant_launch.hpp"
#include "model/json.hpp"
#include "model/results_file.hpp"
#include "tests/support/fake_gpu.hpp"
#include "tests/support/runs.hpp"
#include "tests/tasks/example.hpp"

using namespace warpglass;
using namespace warpglass::test;

class FoldersTest : public QObject {
  Q_OBJECT

  Scratch scratch_;

  static Results run_at(const Catalogue& catalogue, const char* place, const RunOptions& options) {
    Results results;
    Backends(catalogue, nullptr, CLI_PROGRAM)
        .run(parse_backend(place), resolve(catalogue.named(options.experiment).spec, options),
             [&](const Event& event) { results.add(event); }, {});
    return results;
  }

  QString refusal_of(const FolderFiles& files) {
    const auto why = failure_of([&] { standard_catalogue().open(scratch_.put(files).string()); });
    return QString::fromStdString(why.value_or(term("It opened.")).text);
  }

 private slots:
  void expressionsCountAsCDoes() {
    const auto value = [](const char* text) {
      return folders::Formula{text}.value({{"size", 1000}, {"K", 3}});
    };
    QCOMPARE(value("(size + 255) / 256 * 256"), 1024);
    QCOMPARE(value("size - 10 - 1"), 989);
    QCOMPARE(value("-7 / 2"), -3);
    QCOMPARE(value("2 + size % 7 * K"), 20);
    QCOMPARE(value("ceil_div(size, 3) + min(1, 2) + max(3, 4)"), 339);
    QCOMPARE(value("4M"), 4 << 20);
    for (const char* bad : {"size / 0", "size +", "1, 2", "size = 3", "sin(1)", "", "4M * 4M * 4M"})
      QVERIFY2(failure_of([&] { value(bad); }), bad);
  }

  void aMistakeIsNamedWithItsFileLineAndKey_data() {
    for (const char* column : {"file", "old", "text", "named"}) QTest::addColumn<QString>(column);
    const auto row = [](const char* old, const char* text, const char* named,
                        const char* file = "experiment.toml") {
      QTest::newRow(named) << file << old << text << named;
    };
    row("format = 1", "format = 2", "experiment.toml, line 1, format: This folder is in format 2");
    row("id = \"gather\"", "id = gather", "experiment.toml, line 2: This is not TOML");
    row("title", "titel", "line 3, titel: “titel” is not known. Did you mean title?");
    row("\"kernels.cu\"", "\"lost.cu\"", "line 4, source: The folder has no file “lost.cu”");
    row("\"kernels.cu\"", "\"../1/kernels.cu\"", "line 4, source: “../1/kernels.cu” leads out");
    row("\"64K\"", "\"lots\"", "line 7, parameters.size.default: ");
    row("default = 7", "default = 100", "line 8, parameters.step.default: ");
    row("step = {", "width = {", "line 8, parameters.width: “width” is taken");
    row("\"f32\"", "\"float\"", "line 11, arrays.in.type: ");
    row("length = \"size\"", "length = \"sise\"",
        "line 11, arrays.in.length: “sise” is not known. Did you mean size?");
    row("length = \"size\"", "length = \"size - 64K\"",
        "arrays.in.length: With these settings, “size - 64K” is 0");
    row("weights.csv", "/etc/hostname", "line 13, arrays.weights.fill.file: “/etc/hostname” leads out");
    row("3;", "three;", "On line 2 of weights.csv, “three” is not a number", "weights.csv");
    row("3;", "3,5;", "On line 2 of weights.csv, a comma could be part of a number", "weights.csv");
    row("1.5,-2", "1,5", "On line 1 of weights.csv, a comma could be part of a number", "weights.csv");
    row("3;", "3;;", "On line 2 of weights.csv, a cell is empty", "weights.csv");
    row("\"i32\"", "\"f32\"",
        "arrays.from.fill.args: Parameter 1 of spread has the type int*, and from holds f32");
    row(", output = true", "", "line 14, arrays.out: An array needs a fill");
    row("\"private_reference\"", "\"private_referee\"", "line 17, reference.kernel: ");
    row("\"size\", 0.5]", "\"size\"]", "line 18, reference.args: private_reference takes 5 parameters");
    row("[\"in\", \"from\", \"out\"", "[\"in\", 3, \"out\"", "Parameter 2 of private_reference is a pointer");
    row("0.5]\nthreads = \"size\"", "0.5]", "line 16, reference.threads: This key is missing");
    row("id = \"solution\"", "id = \"Plain\"", "line 29, variant.id: “Plain” is taken");
    row("variant = \"solution\"", "variant = \"none\"", "line 36, task.variant: ");
    row("block = 96", "block = 2048", "line 44, task.case: That block has 2,048 threads");
    row("global_store_requests", "global_stores", "line 53, task.goal.count: ");
    row("i % n;", "i % n", "kernels.cu, line 5: expected a \";\"", "kernels.cu");
    row("helper.cuh", "../1/helper.cuh", "kernels.cu, line 1: ", "kernels.cu");
  }

  void aMistakeIsNamedWithItsFileLineAndKey() {
    NEEDS_NVRTC();
    QFETCH(QString, file);
    QFETCH(QString, old);
    QFETCH(QString, text);
    QFETCH(QString, named);
    const QString said = refusal_of(gather_files(file.toStdString(), old.toStdString(), text.toStdString()));
    QVERIFY2(said.contains(named), qPrintable(said));
  }

  void aSourceMayIncludeCudasHeaders() {
    NEEDS_NVRTC();
    const std::string headers =
        "#include <cstdint>\n#include <cooperative_groups/reduce.h>\n#include <cuda_fp16.h>\n#define FIRST";
    QCOMPARE(refusal_of(gather_files("kernels.cu", "#define FIRST", headers)), "It opened.");
  }

  void aLinkCannotLeadOutOfTheFolder() {
    NEEDS_NVRTC();
    const auto other = scratch_.put(gather_files());
    for (const char* name : {"experiment.toml", "kernels.cu", "helper.cuh", "weights.csv", "starter.cu"}) {
      const auto path = scratch_.put(gather_files());
      std::filesystem::remove(path / name);
      std::filesystem::create_symlink(other / name, path / name);
      QVERIFY2(failure_of([&] { standard_catalogue().open(path.string()); }), name);
    }
  }

  void eachFillReachesTheKernel() {
    NEEDS_NVRTC();
    const Catalogue catalogue = standard_catalogue();
    const Experiment& experiment = catalogue.named(scratch_.put(gather_files()));
    const explain::VariantLaunch launch(experiment, resolve(experiment.spec, {.settings = {{"size", "100"}}}),
                                        "solution");
    explain::Simulation simulation(launch);
    QVERIFY(explain::check(simulation).passed());
    const auto element = [&](std::size_t array, int index) {
      float value = 0;
      std::memcpy(&value, simulation.read(array).data() + index * sizeof value, sizeof value);
      return value;
    };
    QCOMPARE(element(2, 21), 0.5F - 2 * element(0, (1 + 21 * 7) % 100));
  }

  void aWrongOrFaultyVariantGetsNoTime() {
    NEEDS_NVRTC();
    const auto statuses = [&](const char* old, const char* text) {
      const Results results = run_at(standard_catalogue(), "predicted:h100",
                                     {scratch_.put(gather_files("kernels.cu", old, text))});
      return std::pair(results.measurements.at(0).status, results.measurements.at(1).status);
    };
    QCOMPARE(statuses("i & 3", "i % 4"), std::pair(Status::predicted, Status::predicted));
    QCOMPARE(statuses("i & 3", "i & 1"), std::pair(Status::predicted, Status::wrong));
    QCOMPARE(statuses("private_index()", "private_index() - 1"),
             std::pair(Status::predicted, Status::failed));
    QCOMPARE(statuses("if (i < n) from", "if (i <= n + 300) from[n] = 0, from"),
             std::pair(Status::failed, Status::failed));
  }

  void resultsSayWhyThereIsNoCpuAndHoldNoSource() {
    NEEDS_NVRTC();
    const Results results = run_at(standard_catalogue(), "predicted:h100",
                                   {.experiment = scratch_.put(gather_files()), .sweeps = {{"step", "1,8"}}});
    QCOMPARE(results.measurements.size(), 4);
    QCOMPARE(results.measurements[0].notes.back().code, "no-cpu-baseline");
    const std::string saved = write_results(results);
    QVERIFY(saved.find("Private case") == std::string::npos && saved.find("\"folder\"") == std::string::npos);
    QCOMPARE(read_runs(saved).at(0).measurements.size(), 4);
  }

  void theHarnessVerifiesItInEachMemoryMode() {
    NEEDS_NVRTC();
    // The fake GPU has no constant memory, and takes PTX.
    FolderFiles files = gather_files("experiment.toml", "weights = {", "# {");
    files["kernels.cu"] = replace_all(files["kernels.cu"], "weights[4];", "weights[4] = {1, 2, 3, 4};");
    for (const char* index : {"i & 3", "i & 1"}) {
      files["kernels.cu"] = replace_all(files["kernels.cu"], "i & 3", index);
      const Catalogue catalogue = standard_catalogue();
      catalogue.open(files);
      FakeGpu fake;
      Engine engine(catalogue, fake.api());
      engine.hurry(0);
      const Results results =
          run(engine, resolve(catalogue.find("gather").spec,
                              {{}, {}, {{"size", "300"}, {"memory", "all"}}, {"solution"}}));
      QCOMPARE(results.measurements.size(), memory_modes.size());
      QCOMPARE(std::ranges::count(results.measurements, Status::wrong, &Measurement::status) > 0,
               index[4] == '1');
      QCOMPARE(results.measurements[0].status, index[4] == '1' ? Status::wrong : Status::verified);
    }
  }

  void aLaunchMapIsOfAVariantThatTheBlockSteers() {
    NEEDS_NVRTC();
    const Catalogue catalogue = standard_catalogue();
    const Experiment& experiment = catalogue.named("task-transpose");
    const Request request = resolve(experiment.spec, {});
    QCOMPARE(launch_map(experiment, request).variants.at(0), "direct");
    QCOMPARE(failure_of([&] { launch_map(experiment, request, "solution"); }).value().code, "no-launch-map");
  }

  void aFolderHasAPlanForARecording() {
    NEEDS_NVRTC();
    const Catalogue catalogue = standard_catalogue();
    FolderFiles files = gather_files();
    files["experiment.toml"] = replace_all(files["experiment.toml"], "0.5]", "0.5]\nblock = 64");
    for (const Experiment* each :
         {&catalogue.named("task-transpose"), &catalogue.named(scratch_.put(files))}) {
      const auto steps = recording_steps({each});
      QVERIFY(steps.size() > 1);
      for (const auto& step : steps) check_against(each->spec, step.request);
    }
  }

  void aFolderNeverPassesForAShippedExperiment() {
    NEEDS_NVRTC();
    const Catalogue catalogue = standard_catalogue();
    QCOMPARE(catalogue.open(gather_files("experiment.toml", "gather", "transpose")).experiment(),
             "transpose-folder");
    QVERIFY(!catalogue.find("transpose").folder);
  }

  void aChangedFolderIsCompiledAgainAndAnUnchangedOneIsNot() {
    NEEDS_NVRTC();
    const Catalogue catalogue = standard_catalogue();
    const auto path = scratch_.put(gather_files());
    const Experiment* first = &catalogue.named(path);
    QCOMPARE(&catalogue.named(path / "experiment.toml"), first);
    write_file(path / "helper.cuh", "__device__ int private_index() { return 0; }\n");
    QVERIFY(&catalogue.named(path) != first);
    QCOMPARE(&Catalogue(catalogue).find("gather"), &catalogue.named(path));
  }

  void aFolderTravelsWithItsRequest() {
    NEEDS_NVRTC();
    FolderFiles files = gather_files("experiment.toml", "weights.csv", "weights.bin");
    files["weights.bin"] = std::string("\0\0\x80\xBF", 4);
    const Catalogue catalogue = standard_catalogue();
    const folders::Folder& folder = catalogue.open(files);
    const std::string request = encode_request(resolve(folder.manifest.spec, {}), folder.files);
    QCOMPARE(decode_request(request).folder, folder.files);
    const Ran ran = run_program(
        CLI_PROGRAM,
        {"run", "--request", scratch_.put({{"request", request}}) / "request", "--on", "predicted:h100"});
    QVERIFY2(ran.status == 0 && ran.out.find("2 predicted") != std::string::npos,
             (ran.out + ran.err).c_str());
  }

  void aNewExperimentWorksAndReplacesNothing() {
    NEEDS_NVRTC();
    const auto path = scratch_.put({}) / "My Squares";
    QCOMPARE(run_program(CLI_PROGRAM, {"new", path}).status, 0);
    QCOMPARE(standard_catalogue().open(path.string()).experiment(), "my-squares");
    QCOMPARE(run_program(CLI_PROGRAM, {"warps", path, "--size", "5000"}).status, 0);
    for (const char* command : {"run", "program"})
      QCOMPARE(run_program(CLI_PROGRAM, {command, path, "--out", path / "kernels.cu"}).status, 2);
    write_file(path / "kernels.cu", "mine");
    QCOMPARE(run_program(CLI_PROGRAM, {"new", path}).status, 2);
    QCOMPARE(read_file(path / "kernels.cu"), "mine");
  }

  void itsSavedProgramChecksItsAnswer() {
    NEEDS_NVRTC();
    if (platform::find_nvcc().empty()) QSKIP("Whole programs need nvcc, which was not found.");
    for (const std::string index : {"i & 3", "i & 1"}) {
      const auto path = scratch_.put(gather_files("kernels.cu", "i & 3", index));
      const std::string file = path / "program.cu";
      QCOMPARE(
          run_program(CLI_PROGRAM, {"program", path, "--variant", "solution", "--size", "999", "--out", file})
              .status,
          0);
      const Ran ran = run_program(CLI_PROGRAM, {"exec", file});
      QVERIFY2(ran.out.find(index == "i & 3" ? "Passed" : "Failed") != std::string::npos,
               (ran.out + ran.err).c_str());
      QCOMPARE(ran.status, index == "i & 3" ? 0 : 1);
    }
  }

  void declarationsAreTakenWithWhatTheyUseAndNoMore() {
    const std::string source = R"(#include <cstdint>
#include "own.h"
#define USED(x) \
  (x + 1)
#define UNUSED 2
struct Pair { int a, b; };  // a comment
constexpr int table[] = {1, 2};
template <int N = 4> __device__ int helper(Pair p) { return USED(p.a) + table[0]; }
__global__ void __launch_bounds__(32) wanted(int* x) { *x = helper({}); /* } */ }
__global__ void other(int* x) { *x = UNUSED; }
)";
    QCOMPARE(compiler::kernel_names(source), (std::vector<std::string>{"wanted", "other"}));
    const QString taken = QString::fromStdString(compiler::declarations_for(source, {"wanted"}));
    for (const char* kept : {"<cstdint>", "(x + 1)", "int a, b; };", "{1, 2};", "helper(Pair"})
      QVERIFY2(taken.contains(kept), kept);
    for (const char* left : {"own.h", "UNUSED", "comment", "other"}) QVERIFY2(!taken.contains(left), left);
  }

  void onAGpuItIsVerifiedAndAFaultyVariantIsHeldBack() {
    NEEDS_NVRTC();
    if (const auto why = Engine().devices().no_gpu) QSKIP(why->text.c_str());
    const Catalogue catalogue = standard_catalogue();
    QCOMPARE(unverified(run_at(catalogue, "local", {scratch_.put(gather_files()), {}, {{"memory", "all"}}})),
             "");
    const auto second = [&](const char* old, const char* text) {
      const Results results =
          run_at(catalogue, "local", {scratch_.put(gather_files("kernels.cu", old, text))});
      return std::pair(results.measurements.at(0).status, results.measurements.at(1).status);
    };
    QCOMPARE(second("i & 3", "i & 1"), std::pair(Status::verified, Status::wrong));
    QCOMPARE(second("private_index()", "private_index() - 1"), std::pair(Status::verified, Status::failed));
  }
};

QTEST_GUILESS_MAIN(FoldersTest)
#include "folders_test.moc"
