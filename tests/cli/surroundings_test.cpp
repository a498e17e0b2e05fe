// What warpglass-cli does to the files around it, and what it makes of a cluster's environment.
#include <QTemporaryDir>
#include <QTest>
#include <csignal>

#include "tests/cli/expectations.hpp"

namespace {

const QString small_run = "run vector-add --on cpu --size 257";

/// As `env` would run it.
Outcome cli_with(const QString& variables, const QString& arguments) {
  return execute("env", variables.split(' ') + QStringList{WARPGLASS_CLI} + arguments.split(' '));
}

QJsonObject cpu_in(const Outcome& run) {
  return run.events("start").value(0).value("machine").toObject().value("cpu").toObject();
}

}  // namespace

class SurroundingsTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder;
  QByteArray kept;

 private slots:
  void initTestCase() { QVERIFY(QDir::setCurrent(folder.path())); }

  void init() {
    VERIFY_FINE(cli(small_run + " --out kept.jsonl"));
    kept = contents("kept.jsonl");
  }

  void a_run_that_measures_nothing_keeps_the_old_file() {
    const Outcome outcome = cli("run transfer --out kept.jsonl");
    VERIFY_SAYS(outcome.err, "kept.jsonl is left as it was");
    QCOMPARE(contents("kept.jsonl"), kept);
    VERIFY_FINE(cli("run transfer --out new.jsonl"));
    VERIFY_SAYS(contents("new.jsonl"), "skipped");
    VERIFY_FINE(cli("run vector-add --on cpu --size 259 --out kept.jsonl"));
    VERIFY_SAYS(contents("kept.jsonl"), "[259,1]");
  }

  void an_early_interrupt_keeps_the_old_file() {
    // The other side starts a run, and then waits for its input to end.
    QFile script("slow");
    QVERIFY(script.open(QIODevice::WriteOnly));
    script.write("#!/bin/sh\n[ $1 = -G ] && exit\nhead -n 1 kept.jsonl\ncat >/dev/null\n");
    script.close();
    QVERIFY(script.setPermissions(QFile::ReadOwner | QFile::ExeOwner) && QFile::link("slow", "ssh"));
    QProcess run;
    run.start("env", QStringList{"PATH=" + folder.path() + ":/usr/bin:/bin", WARPGLASS_CLI} +
                         QString("run vector-add --on ssh:gpu --format json --out kept.jsonl").split(' '));
    QVERIFY(run.waitForReadyRead(60'000));
    kill(static_cast<pid_t>(run.processId()), SIGINT);
    QVERIFY(run.waitForFinished(60'000));
    QCOMPARE(run.exitCode(), 1);
    QCOMPARE(contents("kept.jsonl"), kept);
  }

  void an_output_is_never_an_input() {
    QVERIFY(QFile::link("kept.jsonl", "link.jsonl"));
    for (const char* reader :
         {"run vector-add --variant per-element --source kept.jsonl",
          "run vector-add --size 257 --on recorded:./kept.jsonl", "run --request link.jsonl"}) {
      const Outcome outcome = cli(reader + QString(" --out kept.jsonl"));
      QCOMPARE(outcome.status, 2);
      VERIFY_SAYS(outcome.err, "would destroy it");
      QCOMPARE(contents("kept.jsonl"), kept);
    }
  }

  void a_whole_number_may_be_written_as_a_real_one() {
    const Outcome first = cli("run stride --on cpu --size 1000 --set offset=1 --format json");
    const QByteArray request =
        QJsonDocument(first.events("start").value(0).value("request").toObject()).toJson();
    const auto with = [&](const char* offset) {
      return cli("run --request - --on cpu", QByteArray(request).replace("\"offset\": 1", offset));
    };
    VERIFY_FINE(with("\"offset\": 1.0"));
    VERIFY_SAYS(with("\"offset\": 1.5").err, "must be a whole number");
  }

  void binding_openmp_threads_hides_no_core() {
    const QJsonObject usual = cpu_in(cli(small_run + " --format json"));
    if (usual["threads"].toInt() < 2) QSKIP("This needs two cores.");
    QVERIFY(!usual["affinity"].toString().isEmpty());
    QCOMPARE(usual.contains("numa_nodes"), QFile::exists("/sys/devices/system/node/node0"));
    for (const char* variable : {"OMP_PROC_BIND=true", "OMP_PLACES=cores", "OMP_PROC_BIND=master"}) {
      const Outcome bound = cli_with(variable, small_run + " --format json");
      QCOMPARE(cpu_in(bound)["threads"], usual["threads"]);
      QCOMPARE(cpu_in(bound)["affinity"], usual["affinity"]);
      VERIFY_SAYS(bound.out, "\"variant\":\"cpu-parallel\"");
    }
  }

  void a_slurm_job_names_the_options_that_it_lacks() {
    const QString job = "SLURM_JOB_ID=7 SLURM_CPUS_ON_NODE=1";
    const Outcome plain = cli_with(job, "run vector-add --size 257");
    VERIFY_SAYS(plain.out, "--gres=gpu:1");
    VERIFY_SAYS(plain.out, "--cpus-per-task");
    const Outcome asked =
        cli_with(job + " SLURM_CPUS_PER_TASK=1 SLURM_GPUS_ON_NODE=1", "run vector-add --size 257");
    QVERIFY(!asked.out.contains("Slurm"));
  }
};

QTEST_GUILESS_MAIN(SurroundingsTest)
#include "surroundings_test.moc"
