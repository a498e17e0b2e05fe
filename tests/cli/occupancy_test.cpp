#include <QTest>

#include "tests/cli/program.hpp"

class OccupancyTest : public QObject {
  Q_OBJECT

  static QJsonObject ask(const QString& flags) {
    return cli("occupancy --format json " + flags).json().object();
  }

 private slots:
  void agrees_with_nvidia_data() {
    QTest::addColumn<int>("blocks");
    QTest::addColumn<double>("fraction");
    QTest::addColumn<QString>("limiter");
    QTest::newRow("--cc 7.0 --block 128 --registers 37") << 12 << 0.75 << "registers";
    QTest::newRow("--cc 7.0 --block 320 --registers 37") << 4 << 0.625 << "registers";
    QTest::newRow("--cc 7.5 --block 32 --registers 16") << 16 << 0.5 << "blocks";
    QTest::newRow("--cc 9.0 --block 32 --registers 8 --shared-bytes 12,288")
        << 17 << 17.0 / 64 << "shared-memory";
    QTest::newRow("--cc 9.0 --block 1024 --registers 72") << 0 << 0.0 << "registers";
    QTest::newRow("--cc sm_90a --block 16x16 --registers 32") << 8 << 1.0 << "warps";
    QTest::newRow("--cc 86 --block 1024 --registers 32") << 1 << 2.0 / 3 << "warps";
    QTest::newRow("--cc 9 --block 33 --registers 32") << 32 << 1.0 << "warps";
    QTest::newRow("--cc 90 --block 64 --registers 8 --shared-bytes 227KB")
        << 1 << 1.0 / 32 << "shared-memory";
    QTest::newRow("--cc 90 --block 64 --registers 8 --shared-bytes 232449") << 0 << 0.0 << "shared-memory";
    QTest::newRow("--cc 90 --block 64 --registers 8 --shared-bytes 2^32") << 0 << 0.0 << "shared-memory";
  }

  void agrees_with_nvidia() {
    QFETCH(int, blocks);
    QFETCH(double, fraction);
    QFETCH(QString, limiter);
    const QJsonObject found = ask(QTest::currentDataTag());
    QCOMPARE(found["blocks_per_sm"].toInt(-1), blocks);
    QVERIFY(qAbs(found["occupancy"].toDouble(-1) - fraction) < 1e-5);
    QCOMPARE(found["limited_by"].toString(), limiter);
  }

  void a_light_kernel_fills_every_capability() {
    for (const QString& cc :
         QString("50 52 53 60 61 62 70 72 75 80 86 87 88 89 90 100 101 103 110 120 121").split(' ')) {
      const Outcome tried = cli("occupancy --format json --block 256 --registers 16 --cc " + cc);
      QVERIFY2(tried.json()["occupancy"].toDouble() == 1, qPrintable(cc));
    }
  }

  void says_in_words_that_it_cannot_launch() {
    const QString impossible = "occupancy --cc 9.0 --block 1024 --registers 72";
    QVERIFY(cli(impossible).out.contains("cannot launch: one block needs more registers"));
    QCOMPARE(cli(impossible + " --format csv").out, "blocks_per_sm,occupancy,limited_by\n0,0.0,registers\n");
  }

  void refusals_name_the_field_and_the_limit_data() {
    QTest::addColumn<QString>("field");
    QTest::addColumn<QString>("limit");
    QTest::newRow("--cc 3.5 --block 32 --registers 8") << "cc"
                                                       << "5.0";
    QTest::newRow("--cc hopper --block 32 --registers 8") << "cc"
                                                          << "sm_90";
    QTest::newRow("--cc 9.0 --block 64x32 --registers 8") << "block"
                                                          << "1,024";
    QTest::newRow("--cc 9.0 --block 0 --registers 8") << "block"
                                                      << "at least 1";
    QTest::newRow("--cc 9.0 --block 32 --registers 256") << "registers"
                                                         << "255";
    QTest::newRow("--cc 9.0 --block 32 --registers 8 --shared-bytes lots") << "shared-bytes"
                                                                           << "lots";
  }

  void refusals_name_the_field_and_the_limit() {
    QFETCH(QString, field);
    QFETCH(QString, limit);
    const Outcome refused = cli(QString("occupancy ") + QTest::currentDataTag());
    QCOMPARE(refused.status, 2);
    QVERIFY(refused.out.isEmpty());
    QVERIFY2(refused.err.contains(field.toUtf8() + ":") && refused.err.contains(limit.toUtf8()),
             refused.err.constData());
  }
};

QTEST_GUILESS_MAIN(OccupancyTest)
#include "occupancy_test.moc"
