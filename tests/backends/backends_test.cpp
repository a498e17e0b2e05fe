#include "backends/backends.hpp"

#include <QTemporaryDir>
#include <QTest>
#include <filesystem>

#include "backends/record.hpp"
#include "backends/recorder.hpp"
#include "experiments/planner.hpp"
#include "model/files.hpp"
#include "model/results_file.hpp"
#include "tests/support/fake_gpu.hpp"
#include "tests/support/runs.hpp"

using namespace warpglass;
using namespace warpglass::test;

class BackendsTest : public QObject {
  Q_OBJECT

  Results replay(const Recording& recording, const Request& request) const {
    Results results;
    recording.run(catalogue_.find(request.experiment), request,
                  [&](const Event& event) { results.add(event); });
    return results;
  }

  static Request add(Settings settings, std::vector<std::pair<std::string, std::string>> sweeps = {}) {
    return request_for({"vector-add",
                        "",
                        std::move(settings),
                        {"cpu-serial", "per-element", "tuned"},
                        1,
                        0,
                        std::move(sweeps)});
  }

  const Experiment& vector_add() const { return catalogue_.find("vector-add"); }

  Catalogue catalogue_ = standard_catalogue();
  Results measured_;  ///< on a fake GPU, at sizes 1000 and 4000

 private slots:
  void initTestCase() {
    FakeGpu fake;
    Engine engine(catalogue_, fake.api());
    measured_ = run(engine, add({{"size", "1000"}}, {{"size", "1000,4000"}}));
    QCOMPARE(unverified(measured_), "");
  }

  void aRecordingGivesBackTheVeryTimes() {
    const Results results = replay(Recording({measured_}), add({{"size", "4000"}}));
    QCOMPARE(results.start.origin, Origin::recorded);
    QCOMPARE(results.start.machine, measured_.start.machine);
    QCOMPARE(results.start.date, measured_.start.date);
    QCOMPARE(results.measurements,
             std::vector(measured_.measurements.begin() + 3, measured_.measurements.end()));
  }

  void theSameLaunchSpelledAnotherWayIsRecorded() {
    const Recording recording({measured_});
    QVERIFY(recording.has(vector_add(), add({{"size", "1000"}, {"block", "16x16"}, {"grid", "4"}})));
    QVERIFY(!recording.has(vector_add(), add({{"size", "1000"}, {"grid", "5"}})));
    QVERIFY(!recording.has(vector_add(), add({{"size", "1000"}, {"memory", "pinned"}})));
  }

  void otherSettingsGetASuggestionAndNoTime() {
    const Recording recording({measured_});
    const Request between = add({{"size", "3000"}, {"block", "128"}});
    QCOMPARE(recording.nearest(vector_add(), between).value(), add({{"size", "4000"}}));
    QCOMPARE(refusal_of([&] { replay(recording, between); }).text,
             "These settings were not recorded. The nearest that were: size 4000, block 256.");
    QCOMPARE(recording.values(vector_add(), add({}), "size"), (std::vector<Value>{Size{1000}, Size{4000}}));
    QCOMPARE(refusal_of([&] { replay(recording, request_for({"zero-copy"})); }).code, "not-recorded");

    for (const auto& m : replay(recording, add({}, {{"size", "1000,2000,4000"}})).measurements) {
      QCOMPARE(m.seconds.has_value(), m.params.at("size") != Value(Size{2000}));
    }
  }

  void aPointWhoseKernelHasChangedIsMarked() {
    Results old = measured_;
    old.measurements.at(1).kernel.value().hash = "0123456789abcdef";
    for (const auto& m : replay(Recording({old}), add({{"size", "1000"}})).measurements) {
      QCOMPARE(std::ranges::count(m.notes, "stale", &Message::code), m.variant == "per-element" ? 1 : 0);
    }
  }

  void aFileOfRunsIsARecordingOfOneMachine() {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("mine.jsonl").toStdString();
    write_file(path, write_results(measured_) + write_results(measured_));
    QVERIFY(Recording(path).has(vector_add(), add({{"size", "1000"}})));
    Results elsewhere = measured_;
    elsewhere.start.machine.gpu->name = "Another card";
    QCOMPARE(refusal_of([&] { Recording({measured_, elsewhere}); }).code, "mixed-recording");
    QCOMPARE(refusal_of([&] { Recording(path + "x"); }).code, "no-recording");
  }

  void aRecordingStaysWithinItsManagedMemory() {
    for (const auto& experiment : catalogue_.experiments) {
      for (const Request& request : recording_plan(experiment)) {
        for (const Job& job : list_jobs(experiment, request, {})) {
          if (job.on_gpu() && is_unified(job.memory()))
            QVERIFY(job.workload().array_bytes() < Count{1} << 30);
        }
      }
    }
  }

  void nothingIsRecordedAfterAttachingButMoreOfIt() {
    FakeGpu fake;
    Engine engine(catalogue_, fake.api());
    engine.hurry(0);
    const Experiment& tasks = catalogue_.find("gemv-streams");
    const auto steps = recording_steps({&tasks, &vector_add()});
    const auto first = std::ranges::find(steps, Engine::Part::attaching, &RecordingStep::part);
    QCOMPARE(std::prev(first)->request.experiment, "vector-add");
    QCOMPARE(std::ranges::count(first, steps.end(), Engine::Part::others, &RecordingStep::part), 0);

    const QTemporaryDir folder;
    const std::string path = folder.filePath("tasks.jsonl").toStdString();
    Recorder recorder(engine, path);
    const Request request = request_for({"gemv-streams", "", {{"size", "8"}, {"memory", "all"}}, {"openmp"}});
    recorder.add(request, {}, Engine::Part::others);
    QVERIFY(fake.calls["attach host"] == 0 && !Recording(path).has(tasks, request));
    recorder.add(request, {}, Engine::Part::attaching);
    QVERIFY(Recording(path).has(tasks, request));
  }

  void onAGpuTasksAttachInAnotherProcess() {
    Backends backends(catalogue_, nullptr, CLI_PROGRAM);
    if (const auto why = backends.devices({}, {}, {}).no_gpu) QSKIP(why->text.c_str());
    Results results;
    const Sink keep = [&](const Event& event) { results.add(event); };
    backends.run({},
                 request_for({"gemv-streams", "", {{"size", "128"}, {"memory", "all"}}, {"openmp", "tuned"}}),
                 keep, {});
    QCOMPARE(unverified(results), "");
    for (const auto& m : results.measurements)
      QCOMPARE(std::ranges::count(m.notes, "after-tasks", &Message::code), 0);
  }

  void theShippedRecordingsAreWholeAndCurrent() {
    std::uintmax_t bytes = 0;
    for (const auto& name : shipped_recordings()) {
      bytes += std::filesystem::file_size(SOURCE_FOLDER "/resources/recordings/" + name + ".jsonl.gz");
      const Recording recording(name);
      QVERIFY(QString::fromStdString(recording.machine().gpu.value().name)
                  .contains(name.c_str(), Qt::CaseInsensitive));
      for (const auto& experiment : catalogue_.experiments) {
        for (const Request& request : recording_plan(experiment)) {
          for (const auto& m : replay(recording, request).measurements) {
            QVERIFY2(m.status == Status::verified || m.reason->code == "block-too-large" ||
                         m.reason->code == "grid-too-small" || m.reason->code == "ell-too-large" ||
                         m.reason->code == "atomics-over-bus",
                     m.reason ? m.reason->text.c_str() : "");
            QVERIFY2(std::ranges::count(m.notes, "stale", &Message::code) == 0,
                     "A kernel has changed: record again.");
          }
        }
      }
    }
    QVERIFY(bytes < 5'000'000);
  }

  void withNoGpuTheDefaultIsTheRecordingWhereItHasOrPredictsTheSettings() {
    FakeGpu fake;
    Backends with_gpu(catalogue_, fake.api(), "");
    QCOMPARE(to_string(with_gpu.default_for(add({}))), "local");
    FakeGpu absent;
    absent.error = [](const std::string&, int) { return 35; };
    Backends without(catalogue_, absent.api(), "");
    QCOMPARE(to_string(without.default_for(add({}))), "recorded:h100");
    QVERIFY(without.default_for(add({{"size", "777"}})).predicts_gaps);
    QCOMPARE(to_string(without.default_for(add({{"size", "777"}, {"memory", "managed"}}))), "local");
  }

  void afterAStickyErrorTheNextRunIsInANewProcess() {
    FakeGpu fake;
    fake.error = [](const std::string& call, int) { return call == "cuLaunchKernel" ? 700 : 0; };
    Backends backends(catalogue_, fake.api(), CLI_PROGRAM);
    Results results;
    const auto run_here = [&] {
      backends.run({}, add({{"size", "1000"}}), [&](const Event& event) { results.add(event); }, {});
    };
    run_here();
    QVERIFY(results.has_faults());
    run_here();
    QVERIFY(results.complete() && !results.has_faults());
    QVERIFY(results.measurements.at(1).reason.value_or(Message{}).code != "gpu-lost");
  }

  void placesAreReadAsTyped() {
    for (const char* text :
         {"local", "cpu", "recorded:a:b.jsonl", "slurm", "ssh:me@host", "ssh+slurm:host"}) {
      QCOMPARE(to_string(parse_backend(text)), text);
    }
    for (const char* text : {"ssh", "recorded:", "slurm:host", "cloud"})
      QCOMPARE(refusal_of([&] { parse_backend(text); }).field, "on");
  }

  // Released files must open, whole, for ever. The sample is never to be regenerated.
  void theSampleOfFormat1Opens() {
    const std::string text = read_file(SOURCE_FOLDER "/tests/backends/format_1.jsonl");
    const Results results = read_results(text);
    QVERIFY(results.complete() && results.notes.empty());
    QCOMPARE(results.start.machine.gpu.value().multiprocessors, 132);
    QCOMPARE(results.start.request.params.at("size"), Value(Size{1043, 1041}));
    QCOMPARE(results.measurements.at(3).bytes, 13'029'156);
    QCOMPARE(results.measurements.at(3).launch.value(), (Launch{{256, 256}, {16, 16}}));
    QCOMPARE(write_results(results), text);
  }
};

QTEST_GUILESS_MAIN(BackendsTest)
#include "backends_test.moc"
