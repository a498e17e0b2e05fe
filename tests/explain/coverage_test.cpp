// The coverage map, and the counts for each source line.
#include "explain/coverage.hpp"

#include <QTest>
#include <algorithm>

#include "experiments/catalogue/add.hpp"
#include "explain/lines.hpp"
#include "tests/support/runs.hpp"

namespace warpglass {
std::span<const KernelFile> wrong_kernel_files();
std::span<const KernelFile> coverage_kernel_files();
}  // namespace warpglass

using namespace warpglass;
using namespace warpglass::test;
using namespace warpglass::explain;

namespace {

constexpr const char* no_ptx = "Only a build with the CUDA toolkit has PTX for the test's own kernels.";

Workload test_workload(const Configuration& point) {
  const Size size = point.size();
  const std::string& kernel = point.variant.kernel;
  if (kernel == "pitch_from_y" || kernel == "guard_one_too_far") {
    Workload workload = add_workload<float>(point);
    workload.coverage = {size, kernel == "pitch_from_y" ? 2 : 1, true};
    workload.work =
        KernelWork{{{wrong_kernel_files().data(), kernel, add_arguments({size.width, size.height})}}};
    return workload;
  }
  const Count n = size.elements();
  const auto value = [](Count i) { return static_cast<float>(i + 1); };
  const auto zero = [](Count) { return 0.0F; };
  const bool turns = kernel == "turn";
  Array out = output<float>("out", n, [=](Count i) {
    return Expected{value(turns ? i % size.height * size.width + i / size.height : i)};
  });
  if (kernel == "every_fourth")
    out =
        expecting(input<float>("out", n, zero), [=](Count i) { return Expected{i % 4 == 0 ? value(i) : 0}; });
  if (kernel == "sum") {
    out = expecting(input<float>("out", 1, zero),
                    [=](Count) { return Expected{static_cast<double>(n * (n + 1)) / 2}; });
  }
  return {.arrays = {input<float>("in", n, value), out},
          .coverage = Coverage{size},
          .work = KernelWork{{{coverage_kernel_files().data(),
                               kernel,
                               {Argument::pointer(0), Argument::pointer(1), Argument::value(size.width),
                                Argument::value(size.height)}}}}};
}

VariantLaunch own(const std::string& kernel, const Settings& settings) {
  Experiment experiment{standard_catalogue().find("matrix-add").spec, test_workload};
  experiment.spec.variants = {{.id = kernel, .kernel = kernel}};
  return {experiment, resolve(experiment.spec, {"matrix-add", "", settings}), kernel};
}

VariantLaunch standard(const std::string& experiment, const std::string& variant, const Settings& settings) {
  return {standard_catalogue().find(experiment), request_for({experiment, "", settings}), variant};
}

LineCost cost_of(const VariantLaunch& subject, const std::string& start) {
  for (const auto& [line, cost] : trace_lines(subject).lines) {
    if (subject.line(line).starts_with(start)) return cost;
  }
  return {};
}

}  // namespace

class CoverageTest : public QObject {
  Q_OBJECT

 private slots:
  void eachBlockOwnsItsTiles() {
    std::vector<double> progress;
    const CoverageMap map = trace_coverage(
        standard("matrix-add", "stride-2d", {{"size", "101x37"}, {"block", "16x4"}, {"grid", "3x2"}}), {},
        [&](double done) { progress.push_back(done); });
    QCOMPARE(map.written, 101 * 37);
    QCOMPARE(map.writing_blocks, 6);
    for (Count y = 0; y < 37; ++y) {
      for (Count x = 0; x < 101; ++x) QCOMPARE(Count{map.whole.at(x, y).block}, y / 4 % 2 * 3 + x / 16 % 3);
    }
    QCOMPARE(coverage_headline({map}).code, "coverage-exact");
    QVERIFY(progress.size() > 2 && std::ranges::is_sorted(progress) && progress.back() == 1);
  }

  void aRecordIsOneElementHoweverOftenItsThreadWritesIt() {
    for (const char* variant : {"aos", "soa", "aos-aligned"}) {
      const CoverageMap map = trace_coverage(
          standard("aos-vs-soa", variant, {{"size", "1001"}, {"fields", "2"}, {"iterations", "3"}}));
      QVERIFY(map.wrapped);
      QCOMPARE(map.elements, 1001);
      QCOMPARE(map.written, 1001);
      QCOMPARE(map.missed + map.twice + map.spare, 0);
    }
  }

  void refusesTooMuchAndStopsWhenAsked() {
    QCOMPARE(refusal_of([] {
               trace_coverage(standard("matrix-add", "stride-2d", {{"size", "4097x4096"}}));
             }).code,
             "coverage-too-large");
    std::stop_source stop;
    const VariantLaunch subject = standard("matrix-add", "stride-2d", {{"size", "512"}});
    QVERIFY(
        trace_coverage(subject, stop.get_token(), [&](double) { stop.request_stop(); }).whole.cells.empty());
  }

  void aPitchFromTheWrongAxisMissesMostOfTheMatrix() {
    if (wrong_kernel_files().front().ptx.empty()) QSKIP(no_ptx);
    const CoverageMap map =
        trace_coverage(own("pitch_from_y", {{"size", "1043x1041"}, {"block", "32x8"}, {"grid", "8x8"}}));
    QCOMPARE(map.missed, 798'467);
    QVERIFY(map.whole.columns <= 512 && map.whole.rows <= 512);
    Count missed = 0;
    for (const CoverageCell& cell : map.whole.cells) missed += cell.missed;
    QCOMPARE(missed, map.missed);
    QCOMPARE(coverage_headline({map}).code, "coverage-missed-twice");
  }

  void faultsAreCountedExactly() {
    if (coverage_kernel_files().front().ptx.empty()) QSKIP(no_ptx);
    const CoverageMap pairs = trace_coverage(own("pairs_collide", {{"size", "33x31"}, {"block", "64"}}));
    QCOMPARE(pairs.missed, 511);
    QCOMPARE(pairs.twice, 511);

    const CoverageMap last = trace_coverage(own("skips_the_last", {{"size", "1100x30"}, {"block", "256"}}));
    QCOMPARE(last.missed, 1);
    QVERIFY(last.whole.cell_side > 1);
    QCOMPARE(last.whole.cells.back().missed, 1U);
    QCOMPARE(last.close_up.cells.back().missed, 1U);

    const CoverageMap outside =
        trace_coverage(own("guard_one_too_far", {{"size", "1000x1"}, {"block", "256"}}));
    QCOMPARE(outside.findings.at(0).kind, "out-of-bounds");
  }

  void aFirstLaunchMayWriteNoOutput() {
    const CoverageMap partial = trace_coverage(standard("reduction", "sequential", {{"size", "4096"}}));
    QCOMPARE(coverage_headline({partial}).code, "coverage-later");
  }

  void theExpectedAnswerDecidesShapeAndNeed() {
    if (coverage_kernel_files().front().ptx.empty()) QSKIP(no_ptx);
    const Settings settings{{"size", "50x20"}, {"block", "64"}};
    const CoverageMap strided = trace_coverage(own("every_fourth", settings));
    QCOMPARE(strided.missed, 0);
    QCOMPARE(strided.spare, 750);
    QCOMPARE(strided.width, 50);

    const CoverageMap sum = trace_coverage(own("sum", settings));
    QCOMPARE(coverage_headline({sum}).code, "coverage-single");
    QVERIFY(sum.whole.cells.at(0).several);
    QCOMPARE(sum.writing_blocks, 16);

    const CoverageMap turned = trace_coverage(own("turn", settings));
    QCOMPARE(turned.width, 20);
    QCOMPARE(turned.written, 1000);
  }

  void linesCountSectorsAndSplits() {
    const auto loads = [](const char* block) {
      return cost_of(standard("matrix-add", "stride-2d", {{"block", block}}), "c[i]")
          .global.at(simulator::Operation::load);
    };
    const explain::Requests rows = loads("32x8");
    QCOMPARE(rows.sectors, 4 * rows.count);
    QVERIFY(!rows.wasteful());
    const explain::Requests columns = loads("1x32");
    QCOMPARE(columns.sectors, 32 * columns.count);
    QVERIFY(columns.wasteful());
    QCOMPARE(
        cost_of(standard("matrix-add", "stride-1d", {{"size", "40x1"}, {"block", "64"}}), "for").divergent,
        1);
  }

  void linesCountConflicts() {
    if (coverage_kernel_files().front().ptx.empty()) QSKIP(no_ptx);
    const LineCost cost = cost_of(own("one_bank", {{"size", "32x1"}, {"block", "32"}}), "tile[");
    QCOMPARE(cost.shared.at(simulator::Operation::store).conflicts, 31);
  }

  void aLongBlockIsCutShortWithoutAFinding() {
    const LineCosts costs = trace_lines(standard("aos-vs-soa", "soa", {{"iterations", "1000000"}}));
    QVERIFY(!costs.whole_block && costs.findings.empty() && !costs.lines.empty());
  }
};

QTEST_GUILESS_MAIN(CoverageTest)
#include "coverage_test.moc"
