// Through a real sshd and a real Slurm. .ci/with-cluster starts them, and defines the hosts named here.
#include <QProcess>
#include <QTest>
#include <csignal>
#include <utility>

#include "backends/backends.hpp"
#include "tests/remote/outcome.hpp"
#include "tests/tasks/example.hpp"

using namespace warpglass;
using namespace warpglass::test;
using Texts = std::vector<std::string>;

class ClusterTest : public QObject {
  Q_OBJECT

  static constexpr int patience_ms = 30000;
  std::filesystem::path folder_;
  std::string program_;  ///< warpglass-cli, behind a script that notes its process id

  Backend at(const QString& name, std::vector<std::string> options = {}) const {
    Backend backend = parse_backend(name.toStdString());
    backend.remote_program = program_;
    backend.srun_options = std::move(options);
    return backend;
  }

  static QString output_of(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    const bool worked = process.waitForFinished() && process.exitCode() == 0;
    return worked ? QString(process.readAllStandardOutput()).trimmed() : program + " failed";
  }

  static QString jobs() { return output_of("squeue", {"--noheader", "--format=%i"}); }

  int process_id(const char* file) const {
    int id = 0;
    std::ifstream(folder_ / file) >> id;
    return id;
  }

  bool program_runs() const { return kill(process_id("program.pid"), 0) == 0; }

  static bool is_queued(const Event& event) {
    const auto* progress = std::get_if<Progress>(&event);
    return progress != nullptr && progress->label.text == "waiting in the queue";
  }

  /// The ssh that the run under test started.
  void kill_link() const {
    const int id = process_id("ssh.pid");
    QVERIFY(id > 0);
    kill(id, SIGKILL);
  }

  static void rows(const QStringList& backends = {"ssh:node", "slurm", "ssh+slurm:node"}) {
    QTest::addColumn<QString>("on");
    for (const auto& backend : backends) QTest::newRow(qPrintable(backend)) << backend;
  }

 private slots:
  void initTestCase() {
    folder_ = qgetenv("WARPGLASS_TEST_CLUSTER").toStdString();
    if (folder_.empty()) QSKIP("These need an sshd and Slurm, which .ci/with-cluster starts.");
    program_ =
        write_script(folder_ / "home" / "the cli's path",
                     "echo $$ >" + (folder_ / "program.pid").string() + "\nexec '" WARPGLASS_CLI "' \"$@\"");
    qputenv("HOME", (folder_ / "home").c_str());
  }

  void runs_data() {
    rows({"ssh:node", "slurm", "ssh+slurm:node", "ssh:jump", "ssh:banner", "ssh+slurm:banner"});
  }
  void runs() {
    QFETCH(QString, on);
    Backend backend = at(on, {"-p class", "--time=5"});
    backend.remote_program = "~/the cli's path";
    const Outcome outcome = run_on(backend);
    QCOMPARE(outcome.error.text, "");
    QVERIFY(outcome.results.complete());
    QVERIFY(outcome.results.start.request == small_request());
    QCOMPARE(unverified(outcome.results), "");
    QCOMPARE(remote::devices(backend, [](const Event&) {}, {}).cpu.name,
             outcome.results.start.machine.cpu.name);
  }

  void a_folder_travels_with_its_request() {
    NEEDS_NVRTC();
    const Catalogue catalogue = standard_catalogue();
    const folders::Folder& folder = catalogue.open(gather_files("kernels.cu", "i & 3", "i & 1"));
    Results results;
    Backends(catalogue).run(at("ssh:node"), resolve(folder.manifest.spec, {}),
                            [&](const Event& event) { results.add(event); }, {});
    QVERIFY(results.complete());
    QCOMPARE(results.start.title, "Weighted gather");
    QVERIFY(!is_fault(results.measurements.at(0).status));
    QCOMPARE(results.measurements.at(1).status, Status::wrong);
  }

  void says_what_slurm_gives_by_default() {
    Backend backend = at("slurm");
    backend.remote_program = "~/the cli's path";
    const Results results = run_on(backend).results;
    QCOMPARE(results.start.machine.no_gpu.value().code, "slurm-no-gpu");
    QCOMPARE(results.start.machine.cpu.threads, 1);
    QCOMPARE(results.measurements.at(0).notes.back().code, "slurm-one-core");
  }

  void says_why_it_cannot_connect() {
    const std::map<QString, std::string> codes{
        {"refused-key", "key-refused"},          {"unknown-key", "host-key-unknown"},
        {"changed-key", "host-key-changed"},     {"unreachable", "host-unreachable"},
        {"second-factor", "second-factor"},      {"jump-refused-key", "key-refused"},
        {"jump-unknown-key", "host-key-unknown"}};
    const auto asked = folder_ / "asked";
    qputenv("SSH_ASKPASS", write_script(folder_ / "askpass", "touch " + asked.string()).c_str());
    qputenv("SSH_ASKPASS_REQUIRE", "force");
    for (const auto& [host, code] : codes) QCOMPARE(run_on(at("ssh+slurm:" + host)).error.code, code);
    QVERIFY(!std::filesystem::exists(asked));
  }

  void passes_on_a_refusal_data() { rows({"ssh:banner", "slurm", "ssh+slurm:node"}); }
  void passes_on_a_refusal() {
    QFETCH(QString, on);
    Request request = small_request();
    request.experiment = "from-the-future";
    const Outcome outcome = run_on(at(on), request);
    QVERIFY2(outcome.refused, outcome.error.text.c_str());
    QCOMPARE(outcome.error.field, "experiment");
    QVERIFY(outcome.error.text.find("from-the-future") != std::string::npos);
  }

  void bad_srun_options_get_slurms_words_data() { rows({"slurm", "ssh+slurm:node"}); }
  void bad_srun_options_get_slurms_words() {
    QFETCH(QString, on);
    for (const char* option : {"--nowhere", "-p nowhere"}) {
      const Message error = run_on(at(on, {option})).error;
      QCOMPARE(error.code, "srun-failed");
      QVERIFY2(error.text.find("nowhere") != std::string::npos, error.text.c_str());
    }
  }

  void typed_text_runs_nothing_data() { rows(); }
  void typed_text_runs_nothing() {
    QFETCH(QString, on);
    const std::string mark = folder_ / "mark";
    const std::string script = write_script(folder_ / "marker", "touch " + mark);
    Backend backend = at(on);
    for (const auto& program :
         Texts{"no-such-cli", "x';" + script + ";'$(" + script + ")", "~/`" + script + "`;" + script}) {
      backend.remote_program = program;
      QCOMPARE(run_on(backend).error.code, "no-remote-program");
    }
    QVERIFY(run_on(at(on, {"--comment=';" + script + ";'$(" + script + ")"})).results.complete());
    if (on.contains("slurm")) {
      QVERIFY(run_on(at(on, {"--task-prolog=" + script})).refused);
      QCOMPARE(run_on(at(on, {"--overcommit", script})).error.code, "srun-failed");
    }
    QVERIFY(run_on({Backend::Kind::ssh, "-oProxyCommand=" + script}).refused);
    QVERIFY(!std::filesystem::exists(mark));
  }

  void waits_in_the_queue() {
    const Outcome outcome =
        run_on(at("ssh+slurm:node", {"--hold"}), small_request(), [](const Event& event, auto&) {
          if (is_queued(event))
            output_of("scontrol", {"release", output_of("squeue", {"-h", "-tPD", "-o%i"})});
        });
    QCOMPARE(outcome.waits, (Texts{"connecting to node", "waiting in the queue"}));
    QVERIFY(outcome.results.complete());
  }

  void cancel_ends_a_queued_job_data() { rows({"slurm", "ssh+slurm:node"}); }
  void cancel_ends_a_queued_job() {
    QFETCH(QString, on);
    const Outcome outcome = run_on(at(on, {"--hold"}), small_request(), [](const Event& event, auto& stop) {
      if (is_queued(event)) stop.request_stop();
    });
    QCOMPARE(outcome.error.text, "");
    QVERIFY(!outcome.started);
    QTRY_COMPARE_WITH_TIMEOUT(jobs(), QString(), patience_ms);
  }

  void cancel_ends_a_running_job_data() { rows(); }
  void cancel_ends_a_running_job() {
    QFETCH(QString, on);
    const Outcome outcome = run_on(at(on), long_request(), [this](const Event& event, auto& stop) {
      if (std::holds_alternative<Measurement>(event) && program_runs()) stop.request_stop();
    });
    QCOMPARE(outcome.error.text, "");
    QVERIFY(outcome.results.finish == Finish{.cancelled = true});
    QCOMPARE(unverified(outcome.results), "");
    QTRY_VERIFY_WITH_TIMEOUT(!program_runs(), patience_ms);
    QTRY_COMPARE_WITH_TIMEOUT(jobs(), QString(), patience_ms);
  }

  void a_killed_link_keeps_the_finished_points_data() { rows({"ssh:node", "ssh+slurm:node"}); }
  void a_killed_link_keeps_the_finished_points() {
    QFETCH(QString, on);
    bool killed = false;
    const Outcome outcome = run_on(at(on), long_request(), [&](const Event& event, auto&) {
      if (std::holds_alternative<Measurement>(event) && !std::exchange(killed, true)) kill_link();
    });
    QCOMPARE(outcome.error.code, "link-dropped");
    QVERIFY(!outcome.results.finish);
    QCOMPARE(unverified(outcome.results), "");
    QTRY_VERIFY_WITH_TIMEOUT(!program_runs(), patience_ms);
    QTRY_COMPARE_WITH_TIMEOUT(jobs(), QString(), patience_ms);
  }

  void a_killed_link_ends_a_queued_job() {
    const Outcome outcome =
        run_on(at("ssh+slurm:node", {"--hold"}), small_request(), [this](const Event& event, auto&) {
          if (is_queued(event)) kill_link();
        });
    QCOMPARE(outcome.error.code, "link-dropped");
    QTRY_COMPARE_WITH_TIMEOUT(jobs(), QString(), patience_ms);
  }
};

QTEST_GUILESS_MAIN(ClusterTest)
#include "cluster_test.moc"
