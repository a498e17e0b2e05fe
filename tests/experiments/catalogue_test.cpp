// What holds for every experiment, and for each one's traps, with no GPU.
#include <QTest>
#include <set>

#include "experiments/harness/array_set.hpp"
#include "experiments/planner.hpp"
#include "model/sweep.hpp"
#include "tests/experiments/awkward_sizes.hpp"
#include "tests/support/runs.hpp"

using namespace warpglass;
using namespace warpglass::test;

class CatalogueTest : public QObject {
  Q_OBJECT

  Plan planned(const RunOptions& options, const Machine& machine = {.gpu = described_gpu("h100")}) {
    return plan(catalogue_.find(options.experiment), request_for(options), machine);
  }

  Workload workload(const RunOptions& options) { return job_for(catalogue_, options).workload(); }

  static std::vector<std::uint32_t> words(const Array& array) {
    std::vector<std::uint32_t> data(array.count);
    initialize(array, data.data(), 1);
    return data;
  }

  Catalogue catalogue_ = standard_catalogue();

 private slots:
  void cpuVariantsVerify_data() { add_awkward_sizes(); }

  void cpuVariantsVerify() {
    QFETCH(QString, experiment);
    QFETCH(QString, size);
    Engine engine(catalogue_, Engine::Use::cpu_only);
    const Results results =
        run(engine, RunOptions{experiment.toStdString(), "", {{"size", size.toStdString()}}});
    QVERIFY(results.complete());
    const auto& variants = catalogue_.find(experiment.toStdString()).spec.variants;
    QCOMPARE(results.measurements.front().processor, variants.front().processor());
    for (const auto& m : results.measurements) {
      QCOMPARE(m.status, m.processor == Processor::cpu ? Status::verified : Status::skipped);
      QCOMPARE(m.seconds.has_value(), m.status == Status::verified);
    }
  }

  void cpuVariantsVerifyAtOtherSettings() {
    Engine engine(catalogue_, Engine::Use::cpu_only);
    const std::vector<std::string> both{"cpu-serial", "cpu-parallel"};
    for (const RunOptions& options : std::vector<RunOptions>{
             {"vector-add", "classic", {}, both},
             {"vector-add", "", {{"size", "8388611"}}, both},  // streaming stores, with a tail
             {"aos-vs-soa",
              "",
              {{"size", "1027"}, {"fields", "3"}, {"iterations", "5"}},
              {"cpu-parallel-aos", "cpu-parallel-soa"}},
             {"gemv-streams", "", {{"size", "99"}, {"tasks", "1"}, {"alpha", "-2.5"}, {"beta", "0.5"}}, both},
             {"stride", "", {{"size", "1001"}, {"stride", "64"}, {"offset", "32"}}, both},
             {"divergence", "", {{"size", "999"}, {"work", "20000"}}, both},
             {"transpose", "", {{"size", "1x5000"}}, both},
             {"reduction", "", {{"size", "3000001"}}, both},
             {"matmul", "", {{"size", "67x300"}}, both}}) {
      QCOMPARE(unverified(run(engine, options)), "");
    }
  }

  void everyVariantOfEveryPresetNamesAKernelThatExists() {
    for (const auto& experiment : catalogue_.experiments) {
      const ExperimentSpec& spec = experiment.spec;
      QCOMPARE(spec.presets.front().id, "default");
      QVERIFY(!spec.preset("classic").title.empty());
      for (const auto& preset : spec.presets) {
        for (const auto& variant : spec.variants) {
          if (variant.id == "ell" && preset.id.ends_with("power-law")) continue;  // it is refused
          const Workload described = workload({spec.id, preset.id, {}, {variant.id}});
          QVERIFY(described.bytes > 0);
          QVERIFY(variant.builds_on.empty() || &spec.variant(variant.builds_on) < &variant);
          const auto* kernels = std::get_if<KernelWork>(&described.work);
          QCOMPARE(kernels != nullptr, !variant.kernel.empty());
          if (kernels == nullptr) continue;
          const KernelCall& call = kernels->calls.front();
          QVERIFY(call.file->source.find(variant.kernel + "(") != std::string::npos);
          QVERIFY2(call.file->image.empty() || call.file->compiled(call.name, 90), call.name.c_str());
        }
      }
    }
  }

  void defaultsLeaveTheCacheAndKeepManagedMemorySmall() {
    for (const auto& experiment : catalogue_.experiments) {
      const Plan plan = planned({experiment.spec.id});
      const Workload work = workload({experiment.spec.id});
      const bool arithmetic_decides = work.flops > 100 * work.bytes;
      QVERIFY(arithmetic_decides ||
              std::max(plan.moved_bytes, plan.device_bytes) > described_gpu("h200").l2_bytes);
      QVERIFY(plan.device_bytes < Count{1} << 30);
    }
  }

  void everyDefaultSweepAndLaunchMapIsARequestThatStands() {
    for (const auto& experiment : catalogue_.experiments) {
      const Request request = request_for({experiment.spec.id});
      const Request sweep = default_sweep(experiment, request);
      QCOMPARE(kind_of(sweep), RunKind::sweep);
      check_request(experiment, sweep, {.gpu = described_gpu("t4")});
      if (!has_launch_map(experiment)) continue;
      const Request map = launch_map(experiment, request);
      QCOMPARE(kind_of(map), RunKind::launch_map);
      QCOMPARE(std::ranges::count(map.sweeps[0].values, map.params.at("block")), 1);
      check_request(experiment, map, {.gpu = described_gpu("t4")});
    }
  }

  void aPlanHasTheKernelsRealRegistersAndOccupancy() {
    if (kernel_files().front().image.empty()) QSKIP("This build has no compiled kernels.");
    const Plan plan = planned({"vector-add", "", {{"block", "32"}}});
    QVERIFY(plan.registers > 4 && plan.registers <= 32);
    QCOMPARE(plan.occupancy.value(), (Occupancy{32, 0.5, "blocks"}));
  }

  void theGridHasNoSpareBlockAndIsNotComputedInFloat() {
    for (const char* experiment : {"vector-add", "zero-copy"}) {
      QCOMPARE(planned({experiment, "", {{"size", "256"}}}).launch->grid, Dim3{1});
      QCOMPARE(planned({experiment, "", {{"size", "16777217"}}}).launch->grid, Dim3{65537});
    }
  }

  void classicMatrixAddIsMostlyIdle() {
    const Plan flat = planned({"matrix-add", "classic", {}, {"stride-1d"}});
    QCOMPARE(flat.launch.value(), (Launch{{65536}, {256}}));
    QCOMPARE(planned({"matrix-add", "classic", {}, {"stride-2d"}}).launch.value(),
             (Launch{{256, 256}, {16, 16}}));
    QCOMPARE(flat.notes.at(0).text, "93.5% of the threads have nothing to do.");
    QCOMPARE(flat.moved_bytes, 13'029'156);
  }

  void memoryIsCheckedAgainstWhatIsFree() {
    const RunOptions huge{"vector-add", "", {{"size", "2^30"}, {"precision", "double"}}};
    QCOMPARE(planned(huge).device_bytes, 25'769'803'776);
    const Message small_card = refusal_of([&] { planned(huge, {.gpu = described_gpu("t4")}); });
    QCOMPARE(small_card.field, "size");
    QVERIFY(QString::fromStdString(small_card.text)
                .contains(QRegularExpression("25,769,803,776.*16,106,127,360")));
    QCOMPARE(refusal_of([&] { planned(huge, {.cpu = {.memory_bytes = 1 << 30}}); }).code, "over-host-memory");
    const RunOptions managed{"vector-add", "", {{"size", "2^30"}, {"memory", "managed"}}};
    QCOMPARE(refusal_of([&] { planned(managed, {.gpu = described_gpu("t4")}); }).code, "over-managed-memory");
  }

  void theOpeningLessonRunsOnlyWhenAskedFor() {
    const Request usual = request_for({"vector-add"});
    QCOMPARE(std::ranges::count(usual.variants, "one-thread"), 0);
    QCOMPARE(planned({"vector-add", "opening"}).launch.value(), (Launch{{1}, {1}}));
    QCOMPARE(planned({"vector-add", "opening", {}, {"one-block"}}).launch.value(), (Launch{{1}, {256}}));
  }

  void tiledKernelsGetABlockForEachTile() {
    const Plan tiles = planned({"transpose", "", {{"size", "100x33"}}});
    QCOMPARE(tiles.launch.value().grid, (Dim3{4, 2}));
    QCOMPARE(tiles.idle_threads, 8 * 256 - 100 * 9);
    QCOMPARE(refusal_of([&] { planned({"transpose", "", {{"grid", "4x4"}}}); }).code, "grid-too-small");
    QCOMPARE(refusal_of([&] { planned({"matmul", "", {{"block", "32x8"}}, {"tiled"}}); }).field, "block");
    QCOMPARE(refusal_of([&] {
               planned({"reduction", "", {{"block", "96"}}, {"sequential"}});
             }).field,
             "block");
  }

  void aSumThatLacksOneElementIsWrong() {
    const Workload described = workload({"reduction", "", {{"size", "1M"}}, {"tuned"}});
    Expected sum;
    described.arrays[1].expect(0, {&sum, 1});
    const auto rounded = static_cast<float>(sum.value);
    const float lacking = rounded - 0.01F;
    QVERIFY(!compare_output(described.arrays[1], &rounded, 1).mismatch);
    QVERIFY(compare_output(described.arrays[1], &lacking, 1).mismatch);
  }

  void inputsAreRandomByDefault() {
    const auto x = words(workload({"vector-add", "", {{"size", "100"}}}).arrays[0]);
    QCOMPARE(std::set(x.begin(), x.end()).size(), 100U);
  }

  void bothLayoutsStartFromTheSameInitializedRecords() {
    const Workload aos = workload({"aos-vs-soa", "", {{"size", "9"}}, {"aos"}});
    const Workload soa = workload({"aos-vs-soa", "", {{"size", "9"}}, {"soa"}});
    for (std::size_t side = 0; side < 2; ++side) {
      QVERIFY(aos.arrays[side].is_input());
      for (std::size_t word = 0; word < 36; ++word) {
        QCOMPARE(words(aos.arrays[side])[word], words(soa.arrays[word % 4 * 2 + side])[word / 4]);
      }
    }
  }

  // With src the same array as dst, each real iteration doubles it. A folded loop would give 11 times.
  void theCpuRepeatLoopIsNotFolded() {
    for (const char* variant : {"cpu-serial-aos", "cpu-serial-soa"}) {
      std::vector<std::uint32_t> data(256, 1);
      const std::vector<void*> arrays(8, data.data());
      const Workload described =
          workload({"aos-vs-soa", "", {{"size", "64"}, {"iterations", "10"}}, {variant}});
      std::get<CpuWork>(described.work).run({arrays});
      QCOMPARE(data[0], 1024U);
    }
  }

  void classicTasksRangeFrom64To1000AndStartFromNan() {
    const Workload described = workload({"gemv-streams", "classic"});
    std::set<Count> sizes;
    for (std::size_t y = 2; y < described.arrays.size(); y += 3) {
      QVERIFY(!described.arrays[y].is_input());
      sizes.insert(described.arrays[y].count);
    }
    QCOMPARE(described.arrays.size(), 120U);
    QVERIFY(*sizes.begin() >= 64 && *sizes.rbegin() == 1000);
    QVERIFY2(*sizes.begin() < 100, "the classic tasks must include one for the host");
  }
};

QTEST_APPLESS_MAIN(CatalogueTest)
#include "catalogue_test.moc"
