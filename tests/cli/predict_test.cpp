#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include "tests/cli/expectations.hpp"

class PredictTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder;

  static void write(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
  }

 private slots:
  void initTestCase() { QVERIFY(QDir::setCurrent(folder.path())); }

  void predict_gives_a_time_its_range_and_its_unit() {
    write("scale.cu", "__global__ void scale(float* x) { x[blockIdx.x * blockDim.x + threadIdx.x] *= 2; }\n");
    const QString command = "predict scale.cu --kernel scale --grid 65536 --block 512 --format json --arg ";
    const Outcome outcome = cli(command + "f32[33554432]");
    if (outcome.status == 2 && outcome.err.contains("toolkit"))
      QSKIP("Compiling a file needs the CUDA toolkit.");
    VERIFY_FINE(outcome);
    const QJsonObject answer = outcome.json().object();
    QCOMPARE(answer["origin"], "predicted");
    QCOMPARE(answer["unit"], "dram");
    const double seconds = answer["seconds"].toDouble();
    QVERIFY(answer["low"].toDouble() < seconds && seconds < answer["high"].toDouble());
    QVERIFY(answer["units"]["dram"].toDouble() > 2 * 4 * 33554432 / 3.35e12);
    QVERIFY(cli(command + "f32[33554432] --gpu h200").json()["seconds"].toDouble() < seconds);
    VERIFY_SAYS(cli(command + "f32[100]").err, "A trace finds a fault");
  }

  void a_predicted_run_says_so_and_can_be_saved() {
    const Outcome outcome =
        cli("run vector-add --size 1000 --block 96 --memory all --variant per-element,cub "
            "--on predicted:h100 --format json --out run.jsonl");
    VERIFY_FINE(outcome);
    QCOMPARE(outcome.events("start").value(0)["origin"], "predicted");
    QStringList modes;
    for (const QJsonObject& each : outcome.events("measurement")) {
      QCOMPARE(each["status"] == "predicted", each.contains("seconds"));
      QCOMPARE(each["status"] == "skipped", each.contains("reason"));
      if (each["status"] == "predicted") modes << each["params"]["memory"].toString();
    }
    QCOMPARE(modes.join(' '), "pageable pinned mapped registered resident");
    VERIFY_SAYS(cli("show run.jsonl").out, "predicted by the timing model");
    // Its first line has the card's profile.
    VERIFY_FINE(cli("run stride --size 77 --variant strided --on predicted:run.jsonl"));
  }

  void a_recording_that_is_named_answers_only_with_measurements() {
    QCOMPARE(cli("run vector-add --size 1000 --block 96 --on recorded:h100").status, 2);
  }

  void a_card_that_cannot_be_had_is_refused() {
    write("empty.json", "{}");
    for (const auto& [card, words] : {std::pair("t4", "calibrate"), {"empty.json", "not a card's profile"}}) {
      const Outcome outcome = cli(QString("run vector-add --on predicted:") + card);
      QCOMPARE(outcome.status, 2);
      VERIFY_SAYS(outcome.err, words);
    }
    QVERIFY(cli("calibrate --out card.json").status > 0 && !QFile::exists("card.json"));
  }
};

QTEST_GUILESS_MAIN(PredictTest)
#include "predict_test.moc"
