// This program's own functions stand in for those of a serial build of OpenBLAS.
#include <QTest>
#include <set>
#include <thread>

#include "measure/openblas.hpp"

namespace {

/// What the stand-in leaves in each element of the product: a number for the thread that worked it out.
float mark_of_this_thread() {
  return static_cast<float>(1 + std::hash<std::thread::id>()(std::this_thread::get_id()) % 16'000'000);
}

}  // namespace

extern "C" int openblas_get_num_threads() {
  return 1;
}

extern "C" void cblas_sgemm(int, int, int, int rows, int columns, int, float, const float*, int, const float*,
                            int, float, float* c, int) {
  std::fill_n(c, rows * columns, mark_of_this_thread());
}

class SerialBlasTest : public QObject {
  Q_OBJECT

 private slots:
  void aProductOnThreeThreadsUsesThree() {
    const std::vector<float> operand(96 * 96);
    std::vector<float> product(operand.size());
    warpglass::cpu_multiply(operand.data(), operand.data(), product.data(), {96, 96}, 96, 3);
    const std::set<float> marks(product.begin(), product.end());
    QVERIFY(!marks.contains(0));
    QCOMPARE(marks.size(), 3);
  }
};

QTEST_GUILESS_MAIN(SerialBlasTest)
#include "serial_blas_test.moc"
