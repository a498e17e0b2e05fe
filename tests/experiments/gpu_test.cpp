// The real kernels on a real GPU.
#include "cuda/gpu.hpp"

#include <QTest>

#include "cuda/memory.hpp"
#include "experiments/catalogue/add.hpp"
#include "tests/experiments/awkward_settings.hpp"
#include "tests/experiments/awkward_sizes.hpp"
#include "tests/support/runs.hpp"

namespace warpglass {
std::span<const KernelFile> wrong_kernel_files();
}

using namespace warpglass;
using namespace warpglass::test;

namespace {

/// matrix-add, with its teaching kernels swapped for wrong ones.
Catalogue wrong_catalogue() {
  Experiment wrong = standard_catalogue().find("matrix-add");
  wrong.spec.variants.clear();
  for (const char* kernel : {"guard_one_too_far", "pitch_from_y", "reads_a_neighbour"}) {
    wrong.spec.variants.push_back({.id = kernel, .kernel = kernel});
  }
  wrong.workload = [](const Configuration& point) {
    const Size size = point.size();
    Workload workload = add_workload<float>(point);
    workload.coverage = {size, point.variant.id == "pitch_from_y" ? 2 : 1, true};
    workload.work = KernelWork{
        {{wrong_kernel_files().data(), point.variant.kernel, add_arguments({size.width, size.height})}}};
    return workload;
  };
  return {{wrong}};
}

}  // namespace

class GpuTest : public QObject {
  Q_OBJECT

  /// A mode, a library or a feature that this machine lacks is no fault of the kernels.
  std::string faults(const RunOptions& options) {
    Results results = run(engine_, options);
    std::erase_if(results.measurements, [&](const Measurement& m) {
      return m.status == Status::skipped &&
             (m.reason->code == "no-cub" || m.reason->code == "no-bf16" ||
              m.reason->code == "too-many-warps" || m.reason->code == "ell-too-large" ||
              (m.memory() && why_unavailable(results.start.machine, *m.memory())));
    });
    return unverified(results);
  }

  static Measurement run_wrong(const std::string& kernel, const Settings& settings) {
    const Catalogue catalogue = wrong_catalogue();
    Engine engine(catalogue);
    return run(engine, resolve(catalogue.experiments[0].spec, {"", "", settings, {kernel}}))
        .measurements.at(0);
  }

  Engine engine_;

 private slots:
  void initTestCase() {
    if (const auto why = engine_.devices().no_gpu) QSKIP(why->text.c_str());
    engine_.hurry();
  }

  void everyVariantVerifiesInEveryMode_data() { add_awkward_sizes(); }

  void everyVariantVerifiesInEveryMode() {
    QFETCH(QString, experiment);
    QFETCH(QString, size);
    QCOMPARE(faults({experiment.toStdString(), "", {{"size", size.toStdString()}, {"memory", "all"}}}), "");
  }

  void everyPresetVerifies() {
    for (const auto& experiment : standard_catalogue().experiments) {
      for (const auto& preset : experiment.spec.presets) {
        if (!preset.settings.empty()) QCOMPARE(faults({experiment.spec.id, preset.id}), "");
      }
    }
  }

  void awkwardLaunchesAndSettingsVerify() {
    for (const RunOptions& options : std::vector<RunOptions>{
             {"vector-add", "", {{"size", "16777217"}, {"memory", "pinned"}}},
             {"vector-add",
              "",
              {{"size", "1000003"}, {"precision", "double"}, {"block", "100"}, {"memory", "all"}}},
             {"matrix-add", "", {{"size", "1x1048576"}, {"block", "16x16"}}},
             {"matrix-add", "", {{"size", "1043x1041"}, {"block", "32x8"}, {"grid", "8x8"}}},
             {"aos-vs-soa", "", {{"size", "600001"}, {"fields", "3"}, {"iterations", "3"}, {"grid", "7"}}},
             {"aos-vs-soa", "", {{"size", "1027"}, {"fields", "2"}, {"memory", "all"}}},
             {"gemv-streams",
              "",
              {{"size", "700"}, {"tasks", "10"}, {"alpha", "-2"}, {"beta", "0.5"}, {"memory", "all"}}},
             {"gemv-streams", "", {{"size", "130"}, {"tasks", "3"}}},
             {"gemv-streams", "", {{"size", "90"}, {"tasks", "70"}, {"memory", "resident"}}},
             {"gemv-streams", "", {{"size", "8195"}, {"tasks", "1"}, {"memory", "resident"}}},
             {"vector-add", "opening", {{"size", "1001"}, {"precision", "double"}, {"memory", "all"}}},
             {"stride", "", {{"size", "100003"}, {"stride", "64"}, {"offset", "32"}, {"block", "50"}}},
             {"divergence", "", {{"size", "1001"}, {"work", "20000"}}},
             {"transfer", "", {{"size", "1000003"}, {"copies", "7"}}},
             {"overlap", "", {{"size", "1000003"}, {"chunks", "7"}, {"streams", "3"}, {"memory", "all"}}},
             {"transpose", "", {{"size", "1x100000"}}},
             {"transpose", "", {{"size", "1028x68"}, {"block", "7x5"}}},
             {"reduction", "", {{"size", "20000003"}, {"block", "32"}}},
             {"reduction", "", {{"size", "100003"}, {"block", "1024"}, {"grid", "3"}}},
             {"matmul", "", {{"size", "128x384"}, {"block", "8x8"}}},
             {"matmul", "", {{"size", "1043x1041"}, {"block", "32x32"}}},
             {"matmul", "", {{"size", "1x8388737"}}, {"tuned", "cublas"}}}) {
      QCOMPARE(faults(options), "");
    }
  }

  void thePatternsVerifyAtAwkwardSettings() {
    for (const RunOptions& options : awkward_pattern_settings()) QCOMPARE(faults(options), "");
  }

  // These have more tiles than the GPU holds at once.
  void tunedPatternsVerifyAtLargeRaggedSizes() {
    for (const auto& [experiment, size] : Settings{{"convolution", "4099x2051"},
                                                   {"histogram", "40000003"},
                                                   {"scan", "40000003"},
                                                   {"spmv", "9000001"},
                                                   {"softmax", "4099x2051"},
                                                   {"tensor-cores", "4099x2310"},
                                                   {"matmul", "4004x2064"}})
      QCOMPARE(faults({experiment, "", {{"size", size}, {"memory", "resident"}}, {"tuned"}}), "");
  }

  void everyGpuMeasurementStatesItsLaunch() {
    for (const auto& m : run(engine_, RunOptions{"matrix-add", "classic"}).measurements) {
      if (m.status == Status::verified) QCOMPARE(m.launch.has_value(), m.processor == Processor::gpu);
    }
  }

  void wrongKernelsAreReportedAsWrong() {
    const Measurement too_far = run_wrong("guard_one_too_far", {{"size", "1000x1"}});
    QCOMPARE(too_far.status, Status::wrong);
    QCOMPARE(too_far.reason->code, "wrote-outside");
    QCOMPARE(run_wrong("reads_a_neighbour", {{"size", "1000x1"}}).status, Status::wrong);
    QCOMPARE(run_wrong("pitch_from_y", {{"size", "1043x1041"}, {"block", "16x16"}, {"grid", "8x8"}}).status,
             Status::verified);
    const Measurement pitch =
        run_wrong("pitch_from_y", {{"size", "1043x1041"}, {"block", "32x8"}, {"grid", "8x8"}});
    QCOMPARE(std::get<Count>(pitch.reason.value().args.at("wrong")), 798'467);
  }

  // With src the same array as dst, each real iteration doubles it. A folded loop would give 11 times.
  void theRepeatLoopIsNotFolded() {
    const Catalogue catalogue = standard_catalogue();
    const auto api = cuda::system_api();
    cuda::Gpu gpu(*api, 0, api->gpus().front());
    for (const char* variant : {"aos", "soa", "aos-aligned", "tuned", "tuned-aos"}) {
      std::vector<std::uint32_t> data(256, 1);
      const auto array = cuda::allocate(*api, cuda::Memory::device, 1024);
      const Workload workload =
          job_for(catalogue, {"aos-vs-soa", "", {{"size", "64"}, {"iterations", "10"}}, {variant}})
              .workload();
      api->copy(array.get(), data.data(), 1024, gpu.stream());
      gpu.bind(std::get<KernelWork>(workload.work).calls[0], std::vector<void*>(8, array.get()))
          .launch(gpu.stream());
      api->copy(data.data(), array.get(), 1024, gpu.stream());
      api->synchronize(gpu.stream());
      QCOMPARE(data[0], 1024U);
    }
  }
};

QTEST_APPLESS_MAIN(GpuTest)
#include "gpu_test.moc"
