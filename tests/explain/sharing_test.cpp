#include "explain/sharing.hpp"

#include <QTest>

#include "explain/variant_launch.hpp"
#include "tests/support/runs.hpp"

using namespace warpglass;
using namespace warpglass::explain;

class SharingTest : public QObject {
  Q_OBJECT

  using Element = SharedTile::Element;

  Sharing traced(const std::string& experiment, const std::string& variant,
                 const Settings& settings = {}) const {
    return trace_sharing(
        VariantLaunch(catalogue_.find(experiment), test::request_for({experiment, "", settings}), variant));
  }

  /// Does the additions on ones, a step at a time, and returns what each place then holds.
  static std::vector<int> replayed(const Sharing& sharing) {
    std::vector<int> sums(sharing.launch.block.x, 1);
    for (int step = 0; step < sharing.steps; ++step) {
      const std::vector<int> before = sums;
      for (const Addition& each : sharing.additions) {
        if (each.step == step) sums[each.to] = before[each.to] + before[each.from];
      }
    }
    return sums;
  }

  Catalogue catalogue_ = standard_catalogue();

 private slots:
  void aScansAdditionsAreThoseOfTheTextbookAndMakeTheScan() {
    for (const auto& [variant, additions, steps] :
         {std::tuple("kogge-stone", 321U, 6), {"brent-kung", 120U, 11}, {"shuffle", 290U, 6}}) {
      const Sharing sharing = traced("scan", variant, {{"block", "64"}});
      QCOMPARE(sharing.additions.size(), additions);
      QCOMPARE(sharing.steps, steps);
      const std::vector<int> sums = replayed(sharing);
      for (int i = 0; i < 64; ++i) QCOMPARE(sums[i], i + 1);
    }
  }

  void aReductionsAdditionsMeetAtThreadZero() {
    for (const char* variant : {"interleaved", "strided", "sequential", "shuffle"}) {
      const Sharing sharing = traced("reduction", variant, {{"block", "128"}});
      QCOMPARE(sharing.additions.size(), 127U);
      QCOMPARE(replayed(sharing)[0], 128);
      const auto is_by_a_later_warp = [](const Addition& each) {
        return each.step == 0 && each.thread >= 64;
      };
      QCOMPARE(std::ranges::any_of(sharing.additions, is_by_a_later_warp),
               variant == std::string("interleaved") || variant == std::string("shuffle"));
    }
  }

  void aTileIsFetchedOnceWithItsHalo() {
    const Settings settings{{"block", "16x8"}, {"radius", "2"}};
    const SharedTile tile = traced("convolution", "tiled", settings).tile;
    QCOMPARE(std::pair(tile.columns, tile.rows), std::pair(20, 12));
    QCOMPARE(tile.halo(), 20 * 12 - 16 * 8);
    QCOMPARE(tile.total(&Element::global_reads), 20 * 12);
    QCOMPARE(tile.total(&Element::shared_reads), 25 * 16 * 8);
    QCOMPARE(tile.elements[0].shared_reads, 1);
    QVERIFY(tile.elements[16].fetcher == 0 && tile.elements[16].is_further_fetch);

    const SharedTile direct = traced("convolution", "direct", settings).tile;
    QCOMPARE(direct.array, "in");
    QCOMPARE(direct.total(&Element::global_reads), 25 * 16 * 8);
  }

  void onlyTheFirstOfManyTilesIsShown() {
    const SharedTile tile = traced("matmul", "tiled", {{"size", "256"}}).tile;
    QVERIFY(tile.goes_on && tile.halo() == 0);
    QCOMPARE(tile.elements.size(), 256U);
    QCOMPARE(tile.total(&Element::shared_reads), 16 * 256);
  }

  void threadsThatShareNothingAreSaidTo() {
    QCOMPARE(sharing_headline({traced("vector-add", "per-element")}).title.text,
             "Each thread of “Thread per element” reads its own elements of x[]");
    QVERIFY(
        sharing_headline({traced("histogram", "private")}).title.text.ends_with("atomics on shared memory"));
  }
};

QTEST_APPLESS_MAIN(SharingTest)
#include "sharing_test.moc"
