// The engine and its harness, on a fake GPU.
#include <QRegularExpression>
#include <QTest>
#include <cmath>

#include "experiments/harness/pilot.hpp"
#include "tests/experiments/awkward_sizes.hpp"
#include "tests/experiments/failing_calls.hpp"
#include "tests/support/fake_gpu.hpp"
#include "tests/support/runs.hpp"

using namespace warpglass;
using namespace warpglass::test;

class EngineTest : public QObject {
  Q_OBJECT

  static RunOptions small_add(const std::string& memory,
                              std::vector<std::string> variants = {"per-element"}) {
    return {"vector-add", "", {{"size", "1000"}, {"memory", memory}}, std::move(variants)};
  }

  static Results run_on(FakeGpu& fake, const RunOptions& options) {
    Engine engine(standard_catalogue(), fake.api());
    return run(engine, options);
  }

 private slots:
  void everyKernelVerifiesOnTheSimulator_data() { add_awkward_sizes(); }

  // The tuned kernels too. On the fake GPU, any finding fails the run.
  void everyKernelVerifiesOnTheSimulator() {
    QFETCH(QString, experiment);
    QFETCH(QString, size);
    RunOptions options{experiment.toStdString(), "", {{"size", size.toStdString()}}};
    const Catalogue catalogue = standard_catalogue();
    for (const VariantSpec& variant : catalogue.find(options.experiment).spec.variants) {
      if (!variant.kernel.empty()) options.variants.push_back(variant.id);
    }
    FakeGpu fake;
    fake.gpus = {described_gpu("a100")};  // the simulator cannot run the kernel that is only for Hopper
    QCOMPARE(unverified(run_on(fake, options)), "");
  }

  void everyModeVerifiesAndReportsItsOwnSteps() {
    FakeGpu fake;
    const Results results = run_on(fake, {"zero-copy", "", {{"size", "1000"}}, {"plain"}});
    QCOMPARE(unverified(results), "");
    QCOMPARE(results.measurements.size(), memory_modes.size());
    for (const auto& m : results.measurements) {
      const MemoryMode mode = m.memory().value();
      const bool steps =
          mode == MemoryMode::pageable || mode == MemoryMode::pinned || mode == MemoryMode::prefetched;
      QVERIFY(m.seconds->kernel && m.seconds->total.samples >= 5 && !m.spans.empty());
      QCOMPARE(m.seconds->upload && m.seconds->download, steps);
      QCOMPARE(m.seconds->setup.has_value(), mode == MemoryMode::registered);
      QCOMPARE(m.figures.at("error_l2"), 0.0);
      QCOMPARE(m.launch.value(), (Launch{{4}, {256}}));
    }
    QCOMPARE(fake.calls["cudaHostRegister"], 3);  // both ways to zero-copy were reached
    QVERIFY(fake.held.empty());
  }

  void managedPagesGoHomeBeforeEverySample() {
    FakeGpu fake;
    const Results results = run_on(fake, small_add("managed"));
    QVERIFY(fake.calls["prefetch home"] >= 3 * results.measurements.at(0).seconds->total.samples);
    QCOMPARE(fake.calls["prefetch"], 0);
  }

  void theCacheIsFlushedUnlessWarm() {
    for (const std::string cache : {"cold", "warm"}) {
      FakeGpu fake;
      RunOptions options = small_add("mapped");
      options.settings["cache"] = cache;
      QCOMPARE(unverified(run_on(fake, options)), "");
      QCOMPARE(fake.calls["flush"] > 0, cache == "cold");
    }
  }

  void theTunedPipelinesVerifyWithARaggedLastChunk() {
    for (const char* memory : {"pageable", "pinned"}) {
      FakeGpu fake;
      const Results results =
          run_on(fake, {"vector-add", "", {{"size", "1000003"}, {"memory", memory}}, {"pipelined", "tuned"}});
      QCOMPARE(unverified(results), "");
      const Seconds& seconds = results.measurements[0].seconds.value();
      QVERIFY(seconds.kernel && !seconds.upload);
      QVERIFY(results.measurements[1].seconds.value().upload);  // it copies as its peers do
    }
  }

  void aWrongKernelIsReportedAsWrongInEveryMode() {
    const std::map<std::string, std::function<void(float*, Count)>> faults{
        {"z[999] is NaN", [](float* z, Count n) { z[n - 1] = NAN; }},
        {"z[7] is 5", [](float* z, Count) { z[7] = 5; }},
        {"z[1000] was written", [](float* z, Count n) { z[n] = 0; }}};
    for (const auto& fault : faults) {
      FakeGpu fake;
      fake.kernel = [&](const float* x, const float* y, float* z, Count n) {
        for (Count i = 0; i < n; ++i) z[i] = x[i] + y[i];
        fault.second(z, n);
      };
      const Results results = run_on(fake, small_add("all"));
      QVERIFY(results.has_faults());
      for (const auto& m : results.measurements) {
        QVERIFY(m.status == Status::wrong && !m.seconds);
        QVERIFY2(m.reason->text.starts_with(fault.first), m.reason->text.c_str());
      }
    }
  }

  void aKernelCannotPassOnTheLastOnesOutput() {
    FakeGpu fake;
    fake.kernel = [](const float*, const float*, float*, Count) {};
    for (const auto& m : run_on(fake, small_add("all", {"cub", "per-element"})).measurements) {
      QCOMPARE(m.status, m.variant == "cub" ? Status::verified : Status::wrong);
    }
  }

  void eachTaskRunsOnceWhereTheThresholdSays() {
    for (const int tasks : {10, 3}) {
      FakeGpu fake;
      const Results results = run_on(fake, {"gemv-streams",
                                            "",
                                            {{"size", "120"},
                                             {"tasks", std::to_string(tasks)},
                                             {"alpha", "2"},
                                             {"beta", "3"},
                                             {"memory", "all"}},
                                            {"one-stream", "openmp", "pthreads"}});
      QCOMPARE(unverified(results), "");
      for (const auto& m : results.measurements) {
        std::multiset<std::string> done;
        for (const auto& span : m.spans) {
          if (span.kind != "cpu" && span.kind != "kernel") continue;
          const int n = std::stoi(span.label.substr(span.label.rfind(' ')));
          QCOMPARE(span.kind == "cpu", n < 100 && m.memory() != MemoryMode::resident);
          QCOMPARE(done.count(span.label), 0U);
          done.insert(span.label);
        }
        QCOMPARE(std::ssize(done), tasks);
      }
      QVERIFY(fake.calls["attach single"] > 0 && fake.calls["cublasCreate"] == 4);
    }
  }

  void aModeThatTheDeviceLacksIsSkippedAndNotReplaced() {
    FakeGpu fake;
    fake.gpus[0].concurrent_managed = false;
    for (const auto& m : run_on(fake, small_add("all")).measurements) {
      QCOMPARE(m.reason ? m.reason->code : "", m.memory() == MemoryMode::prefetched ? "cannot-prefetch" : "");
    }
    QCOMPARE(fake.calls["prefetch"] + fake.calls["prefetch home"], 0);
  }

  void onlyWhatNeedsAMissingLibraryIsSkipped() {
    FakeGpu fake;
    fake.has_cublas = false;
    const Results results = run_on(fake, small_add("pinned", {"cublas", "tuned"}));
    QCOMPARE(results.measurements.at(0).status, Status::skipped);
    QCOMPARE(results.measurements.at(1).status, Status::verified);
  }

  void aFailedAllocationFreesTheOthersAndKeepsTheRest() {
    FakeGpu fake;
    // The timer's flags take the first.
    fake.error = [](const std::string& call, int number) {
      return call == "cudaHostAlloc" && number == 4 ? 2 : 0;
    };
    for (const auto& m : run_on(fake, small_add("all")).measurements) {
      QCOMPARE(m.status, m.memory() == MemoryMode::pinned ? Status::failed : Status::verified);
      QVERIFY(!m.reason || m.reason->code == "out-of-pinned-memory");
    }
    QVERIFY(fake.held.empty());
  }

  void aStickyErrorIsBlamedOnItsOwnVariant() {
    FakeGpu fake;
    fake.error = [](const std::string& call, int) { return call == "cuLaunchKernel" ? 700 : 0; };
    const auto results = run_on(fake, small_add("pinned", {"cub", "per-element", "cublas"})).measurements;
    QCOMPARE(results.at(0).status, Status::verified);
    QCOMPARE(results.at(1).reason->code, "illegal-address");
    QCOMPARE(results.at(2).reason->code, "gpu-lost");
  }

  void aStickyErrorInAPilotIsBlamedOnItsOwnVariant() {
    FakeGpu fake;
    fake.gpus[0].watchdog = true;
    fake.error = [broken = false](const std::string& call, int) mutable {
      broken = broken || call == "cuLaunchKernel";
      return broken ? 702 : 0;
    };
    RunOptions options = small_add("pinned", {"cub", "one-thread"});
    options.settings["size"] = "4M";
    const auto results = run_on(fake, options).measurements;
    for (const auto& m : results) {
      QCOMPARE(m.status, m.variant == "cub" ? Status::skipped : Status::failed);
      QCOMPARE(m.reason.value().code, m.variant == "cub" ? "gpu-lost" : "watchdog");
    }
    QCOMPARE(fake.calls["cuLaunchKernel"], 1);
  }

  void aStickyErrorWhileWarmingUpIsNotLeftForARun() {
    FakeGpu fake;
    fake.error = [](const std::string& call, int) { return call == "cublasCreate" ? 700 : 0; };
    Engine engine(standard_catalogue(), fake.api());
    engine.warm_up();
    QVERIFY(engine.lost_gpu());
  }

  void theErrorAfterASuspendGetsAdviceAndANewProcess() {
    for (const std::string failing : {"cudaGetDeviceCount", "cuLaunchKernel"}) {
      FakeGpu fake;
      fake.error = [&](const std::string& call, int) { return call == failing ? 999 : 0; };
      Engine engine(standard_catalogue(), fake.api());
      VERIFY_SAYS(run(engine, small_add("pinned")).measurements.at(0).reason.value().text, "nvidia_uvm");
      QVERIFY(engine.lost_gpu());
    }
  }

  void theHostMustHaveRoomForTheProductsReference() {
    const Catalogue catalogue = standard_catalogue();
    const Job job = job_for(catalogue, {"matmul", "", {{"size", "1000"}}, {"cpu-serial"}});
    const auto check = [&](Count bytes) {
      return refusal_of([&] { job.check_memory(job.workload(), {.cpu = {.memory_bytes = bytes}}); }).code;
    };
    QCOMPARE(check(35'999'999), "over-host-memory");
    QCOMPARE(check(36'000'000), "accepted");
  }

  void eachCallMayFail_data() {
    QTest::addColumn<RunOptions>("options");
    QTest::newRow("opening and ceilings") << small_add("resident");
    for (const auto& mode : memory_modes) {
      const std::string memory(mode.id);
      QTest::addRow("kernel, %s", memory.c_str()) << small_add(memory);
    }
    for (const char* library : {"cub", "cublas"}) QTest::newRow(library) << small_add("pinned", {library});
    for (const char* copy : {"up", "down", "many", "both"}) {
      QTest::addRow("copy, %s", copy)
          << RunOptions{"transfer", "", {{"size", "1000"}, {"copies", "2"}, {"memory", "pinned"}}, {copy}};
    }
    QTest::newRow("chunked") << small_add("pageable", {"pipelined"});
    QTest::newRow("in place") << small_add("pinned", {"pipelined"});
    QTest::newRow("staged") << RunOptions{"vector-add", "", {{"size", "512K"}}, {"pipelined"}};
    for (const char* variant : {"openmp", "pthreads"}) {
      for (const char* memory : {"managed", "pinned"}) {
        const Settings settings{{"size", "12"}, {"smallest", "4"}, {"threshold", "8"},
                                {"tasks", "3"}, {"threads", "2"},  {"memory", memory}};
        QTest::addRow("tasks, %s, %s", variant, memory)
            << RunOptions{"gemv-streams", "", settings, {variant}};
      }
    }
  }

  void eachCallMayFail() {
    QFETCH(RunOptions, options);
    const QString row = QTest::currentDataTag();
    Experiment experiment = standard_catalogue().find(options.experiment);
    // An add stands in for the kernel that has these two pipelines.
    experiment.workload = [row, usual = experiment.workload](const Configuration& point) {
      Workload workload = usual(point);
      if (row == "chunked") std::get<KernelWork>(workload.work).chunking = {.chunks = 2, .streams = 2};
      return workload;
    };
    FailingRun failing{{{experiment}}, request_for(options), request_for(options), row.startsWith("opening")};
    if (options.experiment == "vector-add") failing.next.params["size"] = Size{1000};
    for (const int code : {1, 700}) {
      int number = 1;
      // Calibration makes the same few calls thousands of times.
      const auto next = [&] { return number + 1 + (row.startsWith("opening") ? number / 32 * 12 : 0); };
      for (; const auto faults = fail_call(failing, number, code); number = next())
        QVERIFY2(faults->empty(), faults->c_str());
      QVERIFY(number > 40);
    }
  }

  void aGpuThatWillNotOpenLeavesTheCpu_data() {
    QTest::addColumn<QString>("call");
    QTest::addColumn<int>("code");
    QTest::addColumn<int>("driver");
    QTest::addColumn<QString>("words");
    QTest::newRow("no driver") << "cudaGetDeviceCount" << 35 << 0 << "no NVIDIA driver";
    QTest::newRow("old driver") << "cudaGetDeviceCount" << 35 << 12020 << "too old.*CUDA 13.*driver 580";
    QTest::newRow("old card") << "cuModuleLoadData" << 209 << 13000 << "T4.*CUDA 12 toolkit";
    QTest::newRow("new PTX") << "cuModuleLoadData" << 222 << 12040 << "T4.*CUDA 12.4 toolkit";
    QTest::newRow("hidden") << "cudaGetDeviceCount" << 100 << 13000 << "No NVIDIA GPU.*CUDA_VISIBLE_DEVICES";
    QTest::newRow("locked") << "cudaSetDevice" << 46 << 13000 << "T4 is locked or busy";
  }

  void aGpuThatWillNotOpenLeavesTheCpu() {
    QFETCH(QString, call);
    QFETCH(int, code);
    QFETCH(int, driver);
    QFETCH(QString, words);
    FakeGpu fake{.driver_version = driver};
    fake.error = [&](const std::string& made, int) { return made == call.toStdString() ? code : 0; };
    Engine engine(standard_catalogue(), fake.api());
    const Devices devices = engine.devices();
    const std::string why = devices.no_gpu.value().text;
    QVERIFY2(devices.gpus.empty() && QString::fromStdString(why).contains(QRegularExpression(words)),
             why.c_str());
    const Results results = run(engine, small_add("pinned", {"cpu-serial", "tuned"}));
    QCOMPARE(results.measurements.at(0).status, Status::verified);
    QCOMPARE(results.measurements.at(1).status, Status::skipped);
    QCOMPARE(results.measurements.at(1).reason->text, why);
    fake.error = {};
    QCOMPARE(unverified(run(engine, small_add("pinned"))), "");
  }

  void eachOfSeveralGpusCanBeChosen() {
    FakeGpu fake{.gpus = {described_gpu("t4"), described_gpu("a100")}};
    Engine engine(standard_catalogue(), fake.api());
    QCOMPARE(engine.devices().gpus.size(), 2U);
    RunOptions options = small_add("pinned");
    for (const int device : {1, 0}) {
      options.device = device;
      QCOMPARE(run(engine, options).start.machine.gpu.value().name, fake.gpus[device].name);
      QCOMPARE(fake.selected, device);
    }
    options.device = 2;
    QCOMPARE(refusal_of([&] { run(engine, options); }).field, "device");
  }

  // The fake makes such a touch a segmentation fault, as WSL does.
  void withoutConcurrentAccessTheHostKeepsOffManagedMemory() {
    FakeGpu fake;
    fake.gpus[0].concurrent_managed = false;
    QCOMPARE(unverified(run_on(fake, small_add("managed", {"per-element", "tuned", "cublas", "cub"}))), "");
    QCOMPARE(
        unverified(run_on(
            fake,
            {"gemv-streams", "", {{"size", "120"}, {"tasks", "10"}}, {"one-stream", "openmp", "pthreads"}})),
        "");
  }

  void aFailedPinnedAllocationCostsASweepOnePoint() {
    FakeGpu fake;
    Engine engine(standard_catalogue(), fake.api());
    engine.devices();
    const std::size_t kept = fake.held.size();
    // Each point has three arrays, so this is the third of the second point.
    fake.error = [sixth = fake.calls["cudaHostAlloc"] + 6](const std::string& call, int number) {
      return call == "cudaHostAlloc" && number == sixth ? 2 : 0;
    };
    RunOptions options = small_add("pinned");
    options.sweeps = {{"size", "100,200,400"}};
    std::vector<Measurement> points;
    engine.run(request_for(options),
               [&](const Event& event) {
                 if (const auto* point = std::get_if<Measurement>(&event)) points.push_back(*point);
                 if (points.size() == 2) QCOMPARE(fake.held.size(), kept + 1);  // and a stream
               },
               {});
    QVERIFY(points.at(0).seconds && !points.at(1).seconds && points.at(2).seconds);
    QVERIFY(points[1].reason.value().text.find("pinned host memory") != std::string::npos);
  }

  void aGridThatMissesElementsGetsNoTime() {
    FakeGpu fake;
    RunOptions options = small_add("pinned", {"per-element", "grid-stride"});
    options.settings["grid"] = "2";
    const Results results = run_on(fake, options);
    QVERIFY(results.measurements.at(0).reason->text.find("miss 488 of the 1,000") != std::string::npos);
    QCOMPARE(results.measurements.at(1).status, Status::verified);
    options.variants = {"per-element", "tuned"};
    QCOMPARE(refusal_of([&] { run_on(fake, options); }).field, "grid");
  }

  void aLongLaunchIsRefusedFromAPilot() {
    const Catalogue catalogue = standard_catalogue();
    Machine machine{.gpu = described_gpu("t4")};
    machine.gpu->watchdog = true;
    const auto lone_thread = [&](const std::string& size) {
      return job_for(catalogue,
                     {"vector-add", "", {{"size", size}, {"block", "1"}, {"grid", "1"}}, {"grid-stride"}});
    };
    Count piloted = 0;
    const auto ninety_ns_each = [&](const Job& pilot) {
      piloted = param<Size>(pilot.params, "size").width;
      return 90e-9 * piloted;
    };
    const Message why = too_slow(lone_thread("2^25"), machine, ninety_ns_each).value();
    QVERIFY(piloted <= 1 << 18);
    QVERIFY2(why.text.ends_with("Try size 4M.") && why.text.find("about 3.02 s") != std::string::npos,
             why.text.c_str());
    QVERIFY(!too_slow(lone_thread("4M"), machine, ninety_ns_each));
  }

  void aThrottledGpuIsFlagged() {
    FakeGpu fake;
    fake.throttled_by = "heat";
    for (const auto& m : run_on(fake, small_add("pinned", {"cpu-serial", "tuned"})).measurements) {
      QCOMPARE(std::ranges::count(m.notes, "throttled", &Message::code),
               m.processor == Processor::gpu ? 1 : 0);
    }
  }

  void sweepsMultiplyAndSkipOnlyTheIllegalPoints() {
    FakeGpu fake;
    RunOptions options = small_add("resident", {"grid-stride"});
    options.sweeps = {{"size", "100..400"}, {"block", "512..2048"}};
    const Results results = run_on(fake, options);
    QCOMPARE(results.measurements.size(), 9U);
    QCOMPARE(results.measurements[4].params.at("size"), Value(Size{200}));
    for (const auto& m : results.measurements) {
      QCOMPARE(m.reason ? m.reason->code : "",
               param<Dim3>(m.params, "block").x > 1024 ? "block-too-large" : "");
    }
  }

  void aStopKeepsTheFinishedPoints() {
    FakeGpu fake;
    Engine engine(standard_catalogue(), fake.api());
    std::stop_source stop;
    Results results;
    const auto sink = [&](const Event& event) {
      results.add(event);
      if (results.measurements.size() == 2) stop.request_stop();
    };
    engine.run(request_for(small_add("all")), sink, stop.get_token());
    QCOMPARE(results.measurements.size(), 2U);
    QVERIFY(results.finish.value().cancelled);
  }
};

QTEST_APPLESS_MAIN(EngineTest)
#include "engine_test.moc"
