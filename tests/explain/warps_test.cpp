// The teaching kernels, run by the tracer: they are tested here with no GPU.
#include <QTest>

#include "explain/check.hpp"
#include "explain/steps.hpp"
#include "explain/variant_launch.hpp"
#include "tests/experiments/awkward_sizes.hpp"
#include "tests/support/runs.hpp"

using namespace warpglass;
using namespace warpglass::test;

class WarpsTest : public QObject {
  Q_OBJECT

  explain::VariantLaunch subject(const RunOptions& options, const std::string& variant) const {
    return {catalogue_.find(options.experiment), request_for(options), variant};
  }

  /// A line for each finding and wrong answer of the experiment's teaching kernels.
  std::string faults(const RunOptions& options) const {
    std::string lines;
    for (const auto* variant : teaching_variants(catalogue_.find(options.experiment).spec)) {
      const explain::Check check = explain::check(subject(options, variant->id));
      for (const auto& finding : check.summary.findings)
        lines += variant->id + ": " + finding.message.text + "\n";
      if (check.mismatch) lines += variant->id + ": " + check.mismatch->text + "\n";
      if (check.summary.blocks == 0) lines += variant->id + ": nothing ran\n";
    }
    return lines;
  }

  Catalogue catalogue_ = standard_catalogue();

 private slots:
  void everyTeachingKernelIsRightAndHasNoFindings_data() { add_awkward_sizes(); }

  void everyTeachingKernelIsRightAndHasNoFindings() {
    QFETCH(QString, experiment);
    QFETCH(QString, size);
    QCOMPARE(faults({experiment.toStdString(), "", {{"size", size.toStdString()}}}), "");
  }

  void awkwardLaunchesAndSettingsAreRight() {
    for (const RunOptions& options : std::vector<RunOptions>{
             {"vector-add", "classic"},
             {"vector-add", "", {{"size", "1003"}, {"precision", "double"}, {"block", "100"}}},
             {"matrix-add", "", {{"size", "143x41"}, {"block", "32x8"}, {"grid", "2x3"}}},
             {"matrix-add", "", {{"size", "1x300"}, {"block", "3x7"}}},
             {"aos-vs-soa", "", {{"size", "2001"}, {"fields", "3"}, {"iterations", "3"}, {"grid", "3"}}},
             {"zero-copy", "", {{"size", "777"}, {"passes", "3"}}},
             {"stride", "", {{"size", "333"}, {"stride", "64"}, {"offset", "32"}, {"block", "50"}}},
             {"divergence", "", {{"size", "333"}, {"work", "1"}, {"block", "50"}}},
             {"overlap", "", {{"size", "333"}, {"work", "7"}, {"grid", "1"}}},
             {"transpose", "", {{"size", "45x130"}, {"block", "7x5"}}},
             {"transpose", "", {{"size", "70x33"}, {"block", "64x16"}, {"grid", "4x4"}}},
             {"reduction", "", {{"size", "40000"}, {"block", "32"}}},
             {"reduction", "", {{"size", "9001"}, {"block", "1024"}, {"grid", "3"}}},
             {"matmul", "", {{"size", "35x70"}, {"block", "8x8"}}},
             {"matmul", "", {{"size", "130x35"}, {"block", "32x32"}}}}) {
      QCOMPARE(faults(options), "");
    }
  }

  void tunedKernelsAreRightAtSizesThatTakeTheirFastPaths() {
    for (const RunOptions& options : std::vector<RunOptions>{{"vector-add", "", {{"size", "100003"}}},
                                                             {"aos-vs-soa", "", {{"size", "100003"}}},
                                                             {"reduction", "", {{"size", "1000003"}}},
                                                             {"transpose", "", {{"size", "256x128"}}},
                                                             {"matmul", "", {{"size", "256x256"}}}}) {
      const explain::Check check = explain::check(subject(options, "tuned"), {.threads = 3});
      QVERIFY2(check.passed(), options.experiment.c_str());
    }
  }

  void eachRungRemovesTheCostThatItClaimsTo() {
    const auto conflicts = [&](const char* experiment, const char* variant) {
      return explain::check(subject({experiment, "", {{"size", "64x64"}}}, variant))
          .summary.tally.total(simulator::Space::shared, simulator::Operation::load)
          .conflicts;
    };
    QCOMPARE(conflicts("transpose", "tiled"), 31 * 64 * 64 / 32);
    QCOMPARE(conflicts("transpose", "padded"), 0);
    QVERIFY(conflicts("reduction", "strided") > 0);
    QCOMPARE(conflicts("reduction", "sequential"), 0);

    const auto splits = [&](const char* variant) {
      const auto steps = explain::trace_warp(subject({"divergence"}, variant), 0, 1, 100).steps;
      return std::ranges::count(steps, explain::WarpStep::Kind::branch, &explain::WarpStep::kind);
    };
    QCOMPARE(splits("by-lane"), 1);
    QCOMPARE(splits("by-warp") + splits("no-branch"), 0);
  }

  void aWrongAnswerFailsTheCheck() {
    Experiment wrong = catalogue_.find("vector-add");
    wrong.workload = [](const Configuration& point) {
      Workload workload = standard_catalogue().find("vector-add").workload(point);
      std::get<KernelWork>(workload.work).calls[0].arguments[1] = Argument::pointer(0);
      return workload;
    };
    const auto check = explain::check(
        explain::VariantLaunch(wrong, request_for({"vector-add", "", {{"size", "40"}}}), "per-element"));
    QVERIFY(!check.passed());
    QCOMPARE(check.mismatch.value().code, "wrong-value");
  }

  void aLaterLaunchAddsOnlyItsNewFindings() {
    std::vector<simulator::Finding> known{{"race", 4}};
    simulator::add_new(known, {{"race", 4}, {"out-of-bounds", 4}, {"race", 9}});
    QCOMPARE(known.size(), 3U);
    QCOMPARE(known[1].kind, "out-of-bounds");
  }

  void theLastWarpOfAFullLaunchIsTraced() {
    const RunOptions options{"aos-vs-soa", "", {{"size", "2^30"}, {"iterations", "1000000"}}};
    for (const auto& [variant, sectors, record_bytes] : {std::tuple{"aos", 16, 16}, {"soa", 4, 4}}) {
      const explain::VariantLaunch kernel = subject(options, variant);
      const auto traced = explain::trace_warp(kernel, kernel.launch().grid.x - 1, 7, 3);
      QVERIFY(traced.more);
      QCOMPARE(traced.steps.size(), 3U);
      const explain::WarpStep& first = traced.steps[0];
      QCOMPARE(first.sectors, sectors);
      QCOMPARE(first.useful_bytes, 128);
      QCOMPARE(first.offsets[31], ((Count{1} << 30) - 1) * record_bytes);
      QVERIFY(kernel.line(first.line).find("+=") != std::string::npos);
    }
  }

  void aBlockDownAColumnScattersTheSectors() {
    const auto sectors = [&](const char* block) {
      return explain::trace_warp(subject({"matrix-add", "", {{"block", block}}}, "stride-2d"), 0, 0, 1)
          .steps.at(0)
          .sectors;
    };
    QCOMPARE(sectors("32x8"), 4);
    QCOMPARE(sectors("1x32"), 32);
  }

  void shrinkingKeepsTheBlockAndALegalLaunch() {
    const Experiment& matrix = catalogue_.find("matrix-add");
    const Request small = explain::shrunk(matrix, request_for({"matrix-add", "classic"}), "stride-2d", 5000);
    const explain::VariantLaunch kernel(matrix, small, "stride-2d");
    QVERIFY(param<Size>(small.params, "size").elements() <= 5000);
    QVERIFY(kernel.launch().threads() <= 16 * 5000);
    QCOMPARE(kernel.launch().block, (Dim3{16, 16}));
    QVERIFY(explain::check(kernel).passed());
  }

  void whatCannotBeTracedIsRefused() {
    QCOMPARE(refusal_of([&] { subject({"vector-add"}, "cub"); }).code, "not-traceable");
    QCOMPARE(refusal_of([&] { explain::trace_warp(subject({"aos-vs-soa"}, "aos"), 0, 8, 1); }).code,
             "no-such-warp");
    QCOMPARE(refusal_of([&] {
               subject({"aos-vs-soa", "", {{"size", "2^30"}}}, "aos").check_length();
             }).code,
             "too-long-to-trace");
  }
};

QTEST_APPLESS_MAIN(WarpsTest)
#include "warps_test.moc"
