// The later experiments, with their kernels run by the simulator.
#include <QTest>

#include "experiments/catalogue/sparse_matrix.hpp"
#include "experiments/edits.hpp"
#include "explain/check.hpp"
#include "explain/variant_launch.hpp"
#include "explain/workload_setup.hpp"
#include "model/text.hpp"
#include "tests/experiments/awkward_settings.hpp"
#include "tests/support/runs.hpp"

using namespace warpglass;
using namespace warpglass::test;

class PatternsTest : public QObject {
  Q_OBJECT

  /// Its tuned product of bf16 is one that the simulator can run.
  static constexpr TargetGpu a100{80, 108};

  static QString fault_of(const explain::LaunchSetup& setup) {
    const explain::Check check = explain::check(setup);
    if (!check.summary.findings.empty()) return check.summary.findings.front().message.text.c_str();
    return check.mismatch ? check.mismatch->text.c_str() : (check.summary.complete ? "" : "incomplete");
  }

  Workload workload_on(TargetGpu gpu, const RunOptions& options) const {
    Job job = job_for(catalogue_, options);
    job.gpu = gpu;
    return job.workload();
  }

  KernelCall call_on(TargetGpu gpu, const RunOptions& options) const {
    return std::get<KernelWork>(workload_on(gpu, options).work).calls.front();
  }

  Catalogue catalogue_ = standard_catalogue();

 private slots:
  void everyKernelAndBaselineIsRightAtAwkwardSettings() {
    Engine engine(catalogue_, Engine::Use::cpu_only);
    engine.hurry(0);
    for (RunOptions options : awkward_pattern_settings()) {
      const Experiment& experiment = catalogue_.find(options.experiment);
      for (const VariantSpec& variant : experiment.spec.variants) {
        options.variants = {variant.id};
        const QString name = QString::fromStdString(options.experiment + ' ' + options.settings.at("size") +
                                                    ' ' + variant.id + ": ");
        if (variant.role == Role::baseline) QCOMPARE(name + unverified(run(engine, options)).c_str(), name);
        if (variant.kernel.empty()) continue;
        QCOMPARE(name + fault_of(explain::VariantLaunch(experiment, request_for(options), variant.id, a100)),
                 name);
      }
    }
  }

  void tunedKernelsAreRightAtTheSmallestSizes() {
    for (const char* id : {"convolution", "histogram", "scan", "spmv", "softmax", "matmul"}) {
      for (const char* size : {"1", "31", "33"})
        QCOMPARE(fault_of(explain::VariantLaunch(catalogue_.find(id), request_for({id, "", {{"size", size}}}),
                                                 "tuned")),
                 "");
    }
  }

  void theWideProductIsRight() {
    const RunOptions options{"matmul", "", {{"size", "260x144"}}, {"tuned"}};
    const explain::VariantLaunch launch(catalogue_.find("matmul"),
                                        request_for({"matmul", "", {{"size", "500x144"}}}), "tuned", {90, 2});
    QCOMPARE(launch.kernel_name, "multiply_blocked<16, true>");
    QCOMPARE(fault_of(launch), "");
    QCOMPARE(call_on({}, options).name, "multiply_blocked<8, true>");
  }

  // Nothing clears their scratch memory between two samples.
  void tunedKernelsLeaveTheirScratchFitForAnotherLaunch() {
    for (const char* id : {"scan", "histogram"}) {
      Workload workload = workload_on({}, {id, "", {{"size", "140007"}}, {"tuned"}});
      auto& calls = std::get<KernelWork>(workload.work).calls;
      // The first launch has other inputs, so anything that it leaves behind is wrong for the second.
      calls.insert(calls.begin(), calls.front());
      calls.front().arguments[0] = Argument::pointer(workload.arrays.size() + workload.scratch.size());
      workload.scratch.push_back(workload.arrays[0].bytes());
      QCOMPARE(fault_of(explain::setup_of(std::make_shared<const Workload>(workload))), "");
    }
  }

  void theTensorProductFallsBackOnOtherCards() {
    const RunOptions tuned{"tensor-cores", "", {}, {"tuned"}};
    QCOMPARE(call_on({90, 132}, tuned).name, "multiply_wgmma");
    QCOMPARE(call_on({120, 170}, tuned).name, "multiply_wmma_tiled");
    QCOMPARE(call_on({75, 40}, tuned).name, "multiply_cores");
    QCOMPARE(refusal_of([&] { call_on({75, 40}, {"tensor-cores", "", {}, {"wmma"}}); }).code, "no-bf16");
    const Message untraced = refusal_of(
        [&] { explain::VariantLaunch(catalogue_.find("tensor-cores"), request_for(tuned), "tuned"); });
    QVERIFY2(untraced.text.find("does not support") != std::string::npos, untraced.text.c_str());
  }

  void sharedMemoryHoldsAnSmToTheChosenWarps() {
    for (const int architecture : {75, 80, 86, 90, 120}) {
      const SmLimits sm = sm_limits(architecture / 10, architecture % 10);
      for (int warps = 4; warps * warp_size <= sm.threads; warps += 4) {
        const Launch launch =
            call_on({architecture, 40}, {"latency-hiding", "", {{"warps", std::to_string(warps)}}})
                .launch.value();
        QCOMPARE(occupancy(sm, block_needs(sm, launch.block.x, 32, launch.shared_bytes)).blocks_per_sm,
                 warps / 4);
        QCOMPARE(launch.grid.x, 40 * warps / 4);
      }
    }
    QCOMPARE(refusal_of([&] { call_on({75, 40}, {"latency-hiding", "classic"}); }).code, "too-many-warps");
    QCOMPARE(refusal_of([&] {
               call_on({}, {"latency-hiding", "", {{"warps", "6"}}});
             }).code,
             "warps-not-blocks");
  }

  void everyRowOfASparseMatrixHasRisingColumnsWithinIt() {
    using enum SparseMatrix::Pattern;
    const Random random(7, 0);
    for (Count round = 0; round < 300; ++round) {
      const SparseMatrix a(std::array{banded, uniform, power_law}.at(round % 3),
                           1 + static_cast<Count>(random.bits(round) % 3000),
                           Count{1} << random.bits(-round) % 11, round);
      QCOMPARE(a.start(a.rows()), a.nonzeros());
      for (Count row = 0; row < a.rows(); ++row) {
        const Count length = a.start(row + 1) - a.start(row);
        QVERIFY(length >= 0 && length <= a.longest());
        for (Count j = 0, before = -1; j < length; ++j) {
          const Count column = a.column(row, j, length);
          QVERIFY(column > std::exchange(before, column) && column < a.columns());
        }
      }
    }
  }

  void ellRefusesAMatrixThatItWouldPadBeyondReason() {
    QCOMPARE(refusal_of([&] { call_on({}, {"spmv", "power-law", {}, {"ell"}}); }).code, "ell-too-large");
  }

  void anEditTakesThePlaceOfTheFurtherKernelsThatItHas() {
    if (kernel_files().front().image.empty()) QSKIP("Compiling an edit needs the CUDA toolkit.");
    const Experiment& scan = catalogue_.find("scan");
    const auto edited = [&](const std::string& old, const std::string& text) {
      Request request = request_for({"scan", "", {{"size", "1000"}}, {"shuffle"}});
      request.edit = edits::copy_of(scan, "shuffle");
      request.edit->source = replace_all(request.edit->source, old, text);
      const edits::Built built = edits::build(scan, request, 90);
      return built.experiment ? fault_of(explain::VariantLaunch(*built.experiment, request, edits::edited_id))
                              : built.diagnostics.back().message.code.c_str();
    };
    QVERIFY(edited("y[i] += totals", "y[i] -= totals").startsWith("y[256] is"));
    QCOMPARE(edited("void add_totals", "void unused"), "");
    QCOMPARE(edited("totals, size_t n) {\n  const size_t i", "totals, int n) {\n  const size_t i"),
             "other-width");
  }
};

QTEST_APPLESS_MAIN(PatternsTest)
#include "patterns_test.moc"
