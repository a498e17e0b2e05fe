#include <QTest>

#include "cuda/error.hpp"
#include "cuda/timeline.hpp"
#include "cuda/timer.hpp"
#include "tests/support/fake_gpu.hpp"

using namespace warpglass;
using namespace warpglass::cuda;

class CudaTest : public QObject {
  Q_OBJECT

 private slots:
  void errorsAreExplained_data() {
    QTest::addColumn<int>("code");
    QTest::addColumn<int>("driver");
    QTest::addColumn<QString>("words");
    QTest::addColumn<bool>("sticky");
    QTest::newRow("no driver") << 35 << 0 << "no NVIDIA driver" << false;
    QTest::newRow("old driver") << 35 << 12020
                                << "too old: it supports CUDA 12.2, and this build needs CUDA 13" << false;
    QTest::newRow("old card") << 209 << 13000 << "GTX 1080" << false;
    QTest::newRow("new PTX") << 222 << 12040 << "CUDA 12.4 toolkit" << false;
    QTest::newRow("locked") << 46 << 13000 << "locked or busy" << false;
    QTest::newRow("pinned") << 2 << 13000 << "pinned host memory" << false;
    QTest::newRow("address") << 700 << 13000 << "illegal address" << true;
    QTest::newRow("watchdog") << 702 << 13000 << "watchdog" << true;
    QTest::newRow("other") << 716 << 13000 << "cudaHostAlloc failed: odd (CUDA error 716)" << true;
  }

  void errorsAreExplained() {
    QFETCH(int, code);
    QFETCH(int, driver);
    QFETCH(QString, words);
    const CudaError error(code, {"cudaHostAlloc", "odd", driver, 13000, "GTX 1080"});
    QVERIFY2(QString(error.what()).contains(words), error.what());
    QTEST(error.sticky(), "sticky");
  }

  void theReportGivesTheNearestArchitecture() {
    const KernelFile file{.report =
                              "ptxas info    : Compiling entry function '_Z3addIfEvPT_' for 'sm_75'\n"
                              "ptxas info    : Used 12 registers, used 0 barriers\n"
                              "ptxas info    : Compiling entry function '_Z3addIfEvPT_' for 'sm_90'\n"
                              "ptxas info    : Used 14 registers, used 1 barriers, 64 bytes smem\n"};
    QCOMPARE(file.compiled("add<float>", 86).value().registers, 12);
    QCOMPARE(file.compiled("add<float>", 61).value().architecture, 75);
    QCOMPARE(file.compiled("add<float>", 120).value().shared_bytes, 64);
    QVERIFY(!file.compiled("add<double>", 90));
  }

  void theHashFollowsTheTextAndNotTheLineEnds() {
    QCOMPARE(KernelFile{.source = "a\r\nb"}.hash(), KernelFile{.source = "a\nb"}.hash());
    QVERIFY(KernelFile{.source = "a\nb"}.hash() != KernelFile{.source = "a\nc"}.hash());
  }

  void busyTimeCountsOverlapOnce() {
    const std::vector<Span> spans{{"s1", "kernel", "", 2, 5},
                                  {"s0", "kernel", "", 1, 3},
                                  {"s0", "upload", "", 0, 20},
                                  {"s0", "kernel", "", 3, 4},
                                  {"s1", "kernel", "", 7, 8}};
    QCOMPARE(busy_seconds(spans, "kernel"), 5.0);
  }

  void theGateIsLaunchedOnlyForHeldTimings() {
    test::FakeGpu fake;
    const auto api = fake.api();
    Gpu gpu(*api, 0, fake.gpus.front());
    KernelTimer timer(gpu);
    timer.time([] {});
    QCOMPARE(fake.calls["gate"], 0);
    timer.time_held([&] { QCOMPARE(fake.calls["gate"], 1); });
    QCOMPARE(fake.calls["cudaEventRecord"], 4);
  }
};

QTEST_APPLESS_MAIN(CudaTest)
#include "cuda_test.moc"
