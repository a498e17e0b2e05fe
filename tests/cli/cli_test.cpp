#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/cli/expectations.hpp"

namespace {

const QString small_run = "run vector-add --on cpu --size 257";

QJsonObject plan(const QString& arguments) {
  return cli("plan " + arguments + " --gpu h100 --format json").json().object();
}

}  // namespace

class CliTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder;
  Outcome saved;  ///< of the run that wrote saved.jsonl

  QJsonObject saved_request() const { return saved.events("start").value(0).value("request").toObject(); }

 private slots:
  void initTestCase() {
    QVERIFY(QDir::setCurrent(folder.path()));
    saved = cli(small_run + " --format json --out saved.jsonl");
    VERIFY_FINE(saved);
  }

  void every_help_has_an_example_that_works() {
    for (const char* file : {"before.jsonl", "after.jsonl"}) QVERIFY(QFile::copy("saved.jsonl", file));
    // In this order, `show` finds the file that `run` saved.
    for (const QByteArray command : {"list", "devices", "plan", "run", "show", "compare"}) {
      VERIFY_SAYS(cli("--help").out, command);
      const Outcome help = cli(command + " --help");
      VERIFY_FINE(help);
      const QByteArray lead = "Example:\n  warpglass-cli ";
      VERIFY_SAYS(help.out, lead + command);
      const QByteArray example = help.out.mid(help.out.indexOf(lead) + lead.size()).trimmed();
      const Outcome tried = cli(example + (command == "run" ? " --size 33" : ""));
      VERIFY_FINE(tried);
    }
  }

  void every_command_has_every_format() {
    for (const QString& command : QStringList{"list", "devices", "plan vector-add --gpu h100", small_run,
                                              "show saved.jsonl", "compare saved.jsonl saved.jsonl"}) {
      const Outcome table = cli(command);
      const Outcome csv = cli(command + " --format csv");
      const Outcome json = cli(command + " --format json");
      for (const Outcome& outcome : {table, csv, json}) VERIFY_FINE(outcome);
      QVERIFY(!table.out.isEmpty() && table.out != csv.out);
      const auto rows = csv.out.trimmed().split('\n');
      QVERIFY(rows.size() > 1 && rows[0].contains(',') && !rows[0].contains(' '));
      for (const QByteArray& line : json.out.trimmed().split('\n')) {
        QVERIFY2(!QJsonDocument::fromJson(line).isNull(), line.constData());
      }
    }
  }

  void recordings_answer_and_compare() {
    for (const QString card : {"h100", "h200"}) {
      const Outcome run =
          cli("run aos-vs-soa --on recorded:" + card + " --format json --out " + card + ".jsonl");
      VERIFY_FINE(run);
      QCOMPARE(run.events("start").at(0)["origin"].toString(), "recorded");
    }
    const Outcome compared = cli("compare h100.jsonl h200.jsonl --format json");
    VERIFY_FINE(compared);
    QCOMPARE(compared.json().object()["pairs"].toArray().last().toObject()["kernel_call"].toString(),
             "faster");
    QCOMPARE(cli("compare h100.jsonl saved.jsonl").status, 2);

    const Outcome unrecorded = cli("run vector-add --on recorded:h100 --size 15M");
    QCOMPARE(unrecorded.status, 2);
    VERIFY_SAYS(unrecorded.err, "size 16M");
    QVERIFY(unrecorded.out.isEmpty());
  }

  void recording_with_no_gpu_is_refused_and_keeps_the_file() {
    const QByteArray before = contents("saved.jsonl");
    QCOMPARE(cli("record --out saved.jsonl").status, 2);
    QCOMPARE(contents("saved.jsonl"), before);
  }

  void every_listed_experiment_runs_on_the_cpu() {
    QStringList ids;
    for (const QJsonValue entry : cli("list --format json").json().array()) {
      ids << entry["id"].toString();
      QVERIFY(!entry["title"].toString().isEmpty());
      for (const char* key : {"parameters", "variants", "presets"}) QVERIFY(!entry[key].toArray().isEmpty());
      const Outcome run = cli("run " + ids.last() + " --on cpu --size 33 --format json");
      VERIFY_FINE(run);
      QVERIFY(!run.events("measurement").isEmpty());
      for (const QJsonObject& m : run.events("measurement")) {
        QCOMPARE(m["status"].toString(), m["processor"] == "cpu" ? "verified" : "skipped");
      }
    }
    for (const char* id : {"vector-add", "matrix-add", "aos-vs-soa", "zero-copy", "gemv-streams"}) {
      QVERIFY2(ids.contains(id), id);
    }
  }

  void with_no_gpu_it_says_why_and_measures_the_cpu() {
    const QJsonDocument devices = cli("devices --format json").json();
    QVERIFY(devices["cpu"]["threads"].toInt() >= 1);
    QCOMPARE(devices["gpus"], QJsonArray());
    const QString why = devices["no_gpu"]["text"].toString();
    QVERIFY(!why.isEmpty());
    const Outcome run = cli("run vector-add --size 2^20 --variant cpu-serial --variant tuned --format json");
    VERIFY_FINE(run);
    const auto rows = run.events("measurement");
    QCOMPARE(rows.size(), 2);
    QCOMPARE(rows[0]["bytes"].toInteger(), 12'582'912);
    QVERIFY(rows[0]["seconds"]["total"]["median"].toDouble() > 0);
    QCOMPARE(rows[1]["reason"]["text"].toString(), why);
    QVERIFY(!rows[1].contains("seconds"));
    VERIFY_SAYS(cli("run transfer").err, "--on recorded:h100");
    QCOMPARE(cli("run vector-add --size 1K --variant cpu-serial").err, "");
  }

  void plans_fit_the_grid() {
    const QJsonObject matrix = plan("matrix-add --variant stride-2d --size 160x20 --block 32x32");
    QCOMPARE(matrix["size"], (QJsonArray{160, 20}));
    QCOMPARE(matrix["grid"], (QJsonArray{5, 1, 1}));
    QCOMPARE(matrix["block"], (QJsonArray{32, 32, 1}));
    QCOMPARE(matrix["threads"].toInt(), 5120);
    QCOMPARE(matrix["idle_threads"].toInt(), 1920);
    const std::map<int, int> grids{{1, 1}, {255, 1}, {256, 1}, {257, 2}, {16'777'217, 65'537}};
    for (const auto& [size, blocks] : grids) {
      QCOMPARE(plan(QString("vector-add --block 256 --size %1").arg(size)).value("grid"),
               (QJsonArray{blocks, 1, 1}));
    }
    QCOMPARE(plan("matrix-add --variant stride-2d --size 1x1,048,576 --block 16x16").value("grid"),
             (QJsonArray{1, 65'535, 1}));
    QCOMPARE(plan("vector-add --size 2^30 --set precision=double").value("device_bytes").toInteger(),
             25'769'803'776);
  }

  void plans_echo_values_and_carry_notes() {
    const Outcome typed = cli("plan Vector_Add --size 1m --memory Pinned --block 100 --gpu h100");
    VERIFY_FINE(typed);
    for (const char* part : {"1,048,576", "pinned", "28 idle lanes"}) VERIFY_SAYS(typed.out, part);
    const QJsonObject planned = plan("vector-add --block 100");
    QCOMPARE(planned["notes"][0]["args"]["lanes"].toInt(), 28);
  }

  void the_plan_of_a_sweep_is_of_its_first_point() {
    const Outcome swept = cli("plan vector-add --gpu h100 --sweep size=777,888");
    for (const char* part : {" 777\n", "first point"}) VERIFY_SAYS(swept.out, part);
    QVERIFY(!swept.out.contains("16,777,216"));
  }

  void refusals_name_the_cause_data() {
    QTest::addColumn<QStringList>("parts");
    const auto row = [](const char* arguments, const QStringList& parts) {
      QTest::newRow(arguments) << parts;
    };
    row("plan matrix-add --gpu h100 --block 33x32", {"1,056", "1024"});
    row("plan vector-add --gpu h100 --block 1025", {"1,025", "1024"});
    row("plan vector-add --gpu h100 --size 0", {"size", "at least 1"});
    row("plan vector-add --gpu h100 --size -5", {"size", "at least 1"});
    row("plan vector-add --gpu h100 --size abc", {"size", "abc"});
    row("plan vector-add --gpu h100 --size 1.024", {"ambiguous", "1024"});
    row("plan vector-add --gpu h100 --grid 0", {"grid", "at least 1"});
    row("plan matrix-add --gpu h100 --grid 256,256", {"256x256", "256256"});
    row("plan vector-add --gpu h100 --size 10000 --grid 4", {"miss 8,976"});
    row("plan vector-add --gpu t4 --size 2^30 --set precision=double", {"25,769,803,776", "16,106,127,360"});
    row("plan vector-add --gpu voodoo", {"voodoo", "h100"});
    row("run vector-add --on cpu --size 2^36 --set precision=double", {"1,649,267,441,664", "host"});
    row("run vector-add --variant per-element --size 10000 --grid 4", {"miss 8,976"});
    row("run vector-ad", {"Did you mean vector-add"});
    row("run vector-add --memory pined", {"Did you mean pinned"});
    row("run vector-add --variant tunned", {"Did you mean tuned"});
    row("run vector-add --set colour=red", {"colour"});
    row("run vector-add --set precision", {"NAME=VALUE"});
    row("plan vector-add --gpu h100 --on moon", {"moon"});
    row("run vector-add --on moon", {"moon"});
    row("run vector-add --on cpu --size 1 --out absent/a.jsonl", {"absent/a.jsonl"});
    row("run vector-add --request -", {"request"});
    row("run", {"experiment"});
    row("show absent.jsonl", {"absent.jsonl"});
    row("list --format xml", {"xml", "csv"});
    row("list --colour", {"--colour"});
    row("dance", {"“dance” is not a command", "list, devices"});
    row("run vector-add --gpu h100", {"“--gpu h100”", "run --help"});
    row("run vector-add --on h100", {"recorded:h100"});
    row("run vector-add --variant per-element,tunned", {"“tunned”"});
    row("run mine.cu", {"trace FILE"});
    row("compare recorded:h100 recorded:h200", {"--on recorded:h100 --out"});
  }

  void refusals_name_the_cause() {
    QFETCH(QStringList, parts);
    const Outcome refused = cli(QTest::currentDataTag());
    QCOMPARE(refused.status, 2);
    QCOMPARE(refused.out, "");
    for (const QString& part : parts) VERIFY_SAYS(refused.err, part.toUtf8());
  }

  void saved_results_are_the_same_events_and_name_nobody() {
    QCOMPARE(saved.events("start").value(0).value("format").toInt(), 1);
    QCOMPARE(saved.events("start").value(0).value("origin").toString(), "live");
    const Outcome shown = cli("show saved.jsonl --format json");
    for (const char* type : {"start", "measurement", "finish"}) {
      QVERIFY(!shown.events(type).isEmpty());
      QCOMPARE(shown.events(type), saved.events(type));
    }
    QCOMPARE(shown.out, contents("saved.jsonl"));
    QVERIFY(!shown.out.contains(folder.path().toUtf8()) && !shown.out.contains("\"/"));
    QVERIFY(!saved_request().contains("on"));
  }

  void a_refused_run_leaves_the_out_file_alone() {
    const QByteArray before = contents("saved.jsonl");
    QCOMPARE(cli(small_run + " --block 1025 --out saved.jsonl").status, 2);
    QCOMPARE(contents("saved.jsonl"), before);
  }

  void show_tells_of_damage_and_faults() {
    const Outcome cut = cli("show - --format json", "Job 42\n" + contents("saved.jsonl").chopped(5));
    VERIFY_FINE(cut);
    QCOMPARE(cut.events("measurement"), saved.events("measurement"));
    VERIFY_SAYS(cut.err, "incomplete");
    VERIFY_SAYS(cut.err, "passed over");
    QCOMPARE(cli("show -", contents("saved.jsonl").replace("\"verified\"", "\"wrong\"")).status, 1);
    const Outcome newer = cli("show -", contents("saved.jsonl").replace("\"format\":1", "\"format\":2"));
    QCOMPARE(newer.status, 2);
    VERIFY_SAYS(newer.err, "format 2");
  }

  void standard_input_has_a_limit() {
    for (const QString command : {"show -", "run --request -", "run --request - --until-eof"}) {
      const Outcome refused = execute("sh", {"-c", "exec \"$0\" " + command + " </dev/zero", WARPGLASS_CLI});
      QCOMPARE(refused.status, 2);
      VERIFY_SAYS(refused.err, "limit of 256 MiB");
    }
  }

  void unreadable_input_names_the_cause() {
    const Outcome refused = execute("sh", {"-c", "exec \"$0\" show - <.", WARPGLASS_CLI});
    QCOMPARE(refused.status, 2);
    VERIFY_SAYS(refused.err, "Is a directory");
  }

  void a_named_pipe_gets_the_whole_run() {
    QCOMPARE(mkfifo("pipe", 0600), 0);
    QProcess reader;
    reader.start("cat", {"pipe"});
    const Outcome run = cli(small_run + " --out pipe");
    VERIFY_FINE(run);
    QVERIFY(reader.waitForFinished());
    const QByteArray lines = reader.readAll();
    VERIFY_SAYS(lines, "\"finish\"");
  }

  void a_second_ctrl_c_ends_a_run_that_cannot_stop() {
    // The start of a long sweep does not fit into this pipe, which nobody reads.
    QCOMPARE(mkfifo("full", 0600), 0);
    pollfd full{.fd = open("full", O_RDWR | O_CLOEXEC), .events = POLLIN};
    const auto closer = qScopeGuard([&full] { close(full.fd); });
    if (fcntl(full.fd, F_SETPIPE_SZ, 4096) != 4096) QSKIP("A pipe cannot be made small enough here.");
    QProcess run;
    run.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
    run.start(WARPGLASS_CLI, QProcess::splitCommand(small_run + " --sweep size=1..4000:+1 --out full"));
    QVERIFY(run.waitForStarted());
    QCOMPARE(poll(&full, 1, 120'000), 1);

    const auto ends_at_ctrl_c = [&run] {
      kill(static_cast<pid_t>(run.processId()), SIGINT);
      return run.waitForFinished(500);
    };
    QVERIFY(!ends_at_ctrl_c());
    // On a busy machine two may reach it together, and count as one.
    for (int tries = 1; !ends_at_ctrl_c(); ++tries) QVERIFY(tries < 100);
    QCOMPARE(run.exitCode(), 128 + SIGINT);
  }

  void a_stored_request_runs_again() {
    const Outcome again = cli("run --request - --format json", QJsonDocument(saved_request()).toJson());
    VERIFY_FINE(again);
    QCOMPARE(again.events("start").value(0).value("request").toObject(), saved_request());
    QCOMPARE(again.events("measurement").size(), saved.events("measurement").size());
  }

  void a_request_with_anything_unknown_names_both_versions() {
    QJsonObject params = saved_request().value("params").toObject();
    params["novelty"] = 1;
    const QByteArray ours = saved.events("start").value(0).value("version").toString().toUtf8();
    QVERIFY(!ours.isEmpty());
    const std::map<QString, QJsonValue> changes{
        {"novelty", 1}, {"params", params}, {"experiment", "novelty"}, {"variants", QJsonArray{"novelty"}}};
    for (const auto& [key, value] : changes) {
      QJsonObject request = saved_request();
      request["version"] = "99.1.0";
      request[key] = value;
      const Outcome refused = cli("run --request -", QJsonDocument(request).toJson());
      QCOMPARE(refused.status, 2);
      for (const QByteArray& part : QByteArrayList{"novelty", "99.1.0", ours}) VERIFY_SAYS(refused.err, part);
    }
  }

  void one_allowed_core_gives_no_row_for_all_threads() {
    const QStringList pinned{"-c", QString::number(sched_getcpu()), WARPGLASS_CLI};
    const Outcome run = execute("taskset", pinned + QProcess::splitCommand(small_run + " --format json"));
    VERIFY_FINE(run);
    QStringList baselines;
    for (const QJsonObject& m : run.events("measurement")) {
      if (m["processor"] == "cpu") baselines << m["variant"].toString();
    }
    QCOMPARE(baselines, QStringList{"cpu-serial"});
    VERIFY_SAYS(cli("show -", run.out).out, "CPU, 1 thread");
  }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
