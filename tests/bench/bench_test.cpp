// How races are run and judged. No speed is asserted here.
#include <QTest>

#include "bench/tracer.hpp"
#include "tests/support/fake_gpu.hpp"

using namespace warpglass;
using namespace warpglass::bench;
using enum Target::Kind;

class BenchTest : public QObject {
  Q_OBJECT

  static Outcome judged(Target target, Stats ours, Stats peer) {
    Outcome outcome{.target = std::move(target), .our_seconds = ours, .peer_seconds = peer};
    judge(outcome);
    return outcome;
  }

  static Outcome race_on(test::FakeGpu& fake) {
    GpuHost host(fake.api());
    const Machine machine = host.prepare();
    Race race = standard_races(machine.cpu).front();
    race.settings["size"] = "1000";
    return run_race(race, standard_catalogue(), host.open(), machine).at(0);
  }

 private slots:
  void targetsAreJudgedByTheirKind() {
    QVERIFY(!judged({time_at_most, 1}, {101, 100, 102}, {100, 99, 101}).met);
    QVERIFY(judged({time_within_spread, 1}, {101, 100, 102}, {100, 99, 101}).met);
    QVERIFY(!judged({time_within_spread, 1}, {103, 102, 104}, {100, 99, 101}).met);
    QVERIFY(!judged({speed_at_least, 3}, {10}, {29}).met);
    QVERIFY(judged({time_over_floor, 1.15}, {57}, {50}).met &&
            !judged({time_over_floor, 1.15}, {58}, {50}).met);
    QVERIFY(!judged({share_of_ceiling, 0.99}, {102}, {100}).met);
    QCOMPARE(judged({speed_at_least, 0.9, {}, {}, 1.5}, {3}, {2}).ratio, 1.0);
  }

  void bothSidesGetTheSameTurnsAndAMissingLibraryIsPassedOver() {
    test::FakeGpu fake;
    fake.has_cublas = false;
    const Outcome outcome = race_on(fake);
    QCOMPARE(outcome.status, Status::verified);
    QCOMPARE(outcome.peer, "CUB");
    QVERIFY(outcome.our_seconds.samples >= 21);
    QCOMPARE(outcome.our_seconds.samples, outcome.peer_seconds.samples);
  }

  void theTracerRacesWithoutAGpu() {
    const Catalogue catalogue = standard_catalogue();
    const auto races = tracer_races(catalogue);
    const Outcome speed = run_race(races.front());
    QCOMPARE(speed.status, Status::verified);
    QCOMPARE(speed.ratio, speed.thread_instructions_per_second.value_or(0) / 200e6);
    const Outcome first = run_race(races.back());
    QCOMPARE(first.status, Status::verified);
    QCOMPARE(first.ratio, first.our_seconds.median / 0.1);
  }

  void aWrongContenderMeetsNoTarget() {
    test::FakeGpu fake;
    fake.kernel = [](const float*, const float*, float*, Count) {};
    const Outcome outcome = race_on(fake);
    QCOMPARE(outcome.status, Status::wrong);
    QVERIFY(!outcome.met && outcome.our_seconds.samples == 0);
  }
};

QTEST_APPLESS_MAIN(BenchTest)
#include "bench_test.moc"
