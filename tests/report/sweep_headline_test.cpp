#include <QTest>

#include "report/crossover.hpp"
#include "report/launch_map.hpp"
#include "tests/report/constructed_sweeps.hpp"
#include "tests/report/told.hpp"

using namespace warpglass;
using namespace warpglass::constructed;

namespace {

/// Against a CPU that takes 10 ms at every size.
Results against_cpu(std::vector<double> totals) {
  return by_size({on_cpu(16, {10, 10, 10, 10}), on_gpu("Plain", "pinned", std::move(totals))});
}

QString beats(const char* words) {
  return QString("The GPU %1, transfers included").arg(QString(words).arg("“CPU, 16 threads”"));
}

}  // namespace

class SweepHeadlineTest : public QObject {
  Q_OBJECT

 private slots:
  void says_where_the_gpu_leads_data() {
    QTest::addColumn<Results>("results");
    QTest::addColumn<QString>("expected");
    QTest::newRow("overtakes") << against_cpu({30, 20, 5, 4}) << beats("beats %1 from size 4M on");
    QTest::newRow("never") << against_cpu({30, 20, 20, 20}) << beats("never beats %1 up to size 8M");
    QTest::newRow("always") << against_cpu({5, 5, 5, 5}) << beats("beats %1 at every point measured");
    QTest::newRow("within noise") << against_cpu({30, 20, 9.6, 9.5}) << beats("never beats %1 up to size 8M");
    QTest::newRow("level") << against_cpu({10, 10, 9.6, 10})
                           << beats("takes about the same time as %1 at every point");
    QTest::newRow("lost again") << against_cpu({30, 5, 5, 20}) << beats("beats %1 only at size 2M to 4M");
    QTest::newRow("won back") << against_cpu({5, 20, 5, 5}) << beats("beats %1 from size 4M on");
    QTest::newRow("at the end") << against_cpu({30, 20, 20, 5})
                                << beats("overtakes %1 at the last point, size 8M");
    QTest::newRow("gap") << against_cpu({30, 0, 5, 4}) << beats("beats %1 from size 4M on");
    QTest::newRow("unfinished") << against_cpu({30, 20}) << beats("never beats %1 up to size 2M");
  }

  void says_where_the_gpu_leads() {
    QFETCH(Results, results);
    QTEST(title(results), "expected");
  }

  void names_only_measured_points() {
    QVERIFY(details(against_cpu({30, 0, 5, 4})).contains("between size 1M and 4M"));
    QVERIFY(details(against_cpu({5, 20, 5, 5})).contains("also leads at size 1M."));
    QVERIFY(details(against_cpu({30, 20, 9.6, 9.5})).contains("about the same at size 4M to 8M"));
  }

  void tells_it_with_and_without_transfers() {
    const Results results = by_size({on_cpu(1, {10, 20, 40, 80}), on_cpu(16, {30, 30, 30, 30}),
                                     on_gpu("Plain", "pinned", {50, 50, 50, 50}, {15, 15, 15, 15}),
                                     on_gpu("Plain", "resident", {16, 16, 16, 16}, {15, 15, 15, 15})});
    const QString without = "The GPU beats the fastest CPU variant from size 2M on, by kernel time alone";
    QCOMPARE(title(results), "The GPU never beats the fastest CPU variant up to size 8M, transfers included");
    QVERIFY(details(results).contains(without));
    QCOMPARE(title(results, Measure::kernel), without);
  }

  void a_gap_in_the_best_baseline_is_no_win() {
    const Results results = by_size({on_cpu(1, {90, 90, 90, 90}), on_cpu(16, {10, 10, 0, 0}),
                                     on_gpu("Plain", "pinned", {20, 20, 20, 20})});
    QVERIFY(title(results).contains("never beats the fastest CPU variant up to size 2M"));
  }

  void ranks_the_cpu_alone() {
    QCOMPARE(title(by_size({on_cpu(1, {1, 2, 4, 8}), on_cpu(16, {3, 3, 3, 3})})),
             "“CPU, 16 threads” beats “CPU, 1 thread” from size 4M on");
    QCOMPARE(title(by_size({on_cpu(1, {1, 2, 4, 8})})), "“CPU, 1 thread” takes 8.00 ms at size 8M");
    QCOMPARE(title(by_size({on_cpu(1, {0, 0})})), "Nothing was measured");
  }

  void finds_where_copying_pays() {
    const Results results =
        sweep_of({"passes", {Count{1}, Count{2}, Count{4}}},
                 {on_gpu("Plain", "pinned", {4, 4.1, 4.2}), on_gpu("Plain", "mapped", {3, 6, 12}),
                  on_gpu("Plain", "resident", {0.1, 0.2, 0.3})});
    QCOMPARE(title(results), "The fastest copy beats zero-copy from passes = 2 on, transfers included");
  }

  void finds_the_best_value_of_a_steered_line() {
    const Sweep blocks{"block", {Dim3{256}, Dim3{32}, Dim3{1024}}};
    const Series tuned = on_gpu("Tuned", "resident", {0.5, 0.5, 0.5});
    QCOMPARE(title(sweep_of(blocks, {tuned, on_gpu("Plain", "resident", {1, 4, 2})})),
             "“GPU, Plain” is best at block 256: 4.0× faster than at 32, launch included");
    QVERIFY(title(sweep_of(blocks, {on_gpu("Plain", "resident", {1, 1.02, 1})})).contains("about the same"));
  }

  void finds_the_edge_of_the_cache() {
    const Results results = against_cpu({1, 1, 1, 1});
    const Curves curves(results);
    QCOMPARE(curves.label(find_cache_edge(curves, Processor::gpu, 52'428'800).value().after).text, "8M");
    QVERIFY(!find_cache_edge(curves, Processor::gpu, 1000));
    QVERIFY(!find_cache_edge(curves, Processor::gpu, 1'000'000'000));
  }

  void holds_the_best_launch_against_the_current_and_the_worst() {
    const Results results = map_of({4, 8, 2, 1, 0, 0});
    QCOMPARE(best_launch(results), &results.measurements[3]);
    QCOMPARE(title(results), "The best launch, block 256, grid auto, is 4.0× faster than the current one");
    QVERIFY(details(results).contains("The worst launch, block 32, grid auto, is 8.0× slower"));
    QCOMPARE(title(map_of({1, 8})), "The current launch, block 32, grid 16, is the best");
    QVERIFY(
        title(map_of({1.01, 8, 1})).startsWith("The current launch takes about the same time as the best"));
    QCOMPARE(title(map_of({1, 1.01, 1})), "All 3 launches take about the same time");
  }

  void says_why_a_map_is_empty() {
    Results results = map_of({0, 0});
    results.start.machine.gpu.reset();
    results.start.machine.no_gpu = say("no-driver", "No NVIDIA driver was found.");
    QVERIFY(!best_launch(results));
    QVERIFY(title(results).contains("needs a GPU"));
    QCOMPARE(details(results), "No NVIDIA driver was found.");
  }
};

QTEST_APPLESS_MAIN(SweepHeadlineTest)
#include "sweep_headline_test.moc"
