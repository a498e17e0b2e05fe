// The whole program when the GPU, the disk or the user interrupts it.
#include <QApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QTest>
#include <csignal>

#include <sys/wait.h>

#include "backends/recorder.hpp"
#include "cuda/nvrtc.hpp"
#include "gui/lessons/lesson_file.hpp"
#include "gui/main_window/window_host.hpp"
#include "gui/state/draft_store.hpp"
#include "gui/state/preferences.hpp"
#include "gui/state/run_history.hpp"
#include "gui/translation/text.hpp"
#include "model/files.hpp"
#include "model/results_file.hpp"
#include "tests/faults/disk.hpp"
#include "tests/faults/stand_ins.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/support/runs.hpp"

using namespace warpglass;
using namespace warpglass::gui;
using namespace warpglass::test;

namespace {

constexpr int patienceMs = 120'000;

Request smallRun(const std::string& experiment = "vector-add", const std::string& size = "1000") {
  return request_for({experiment, "", {{"size", size}, {"memory", "pinned"}}, {"cpu-serial", "tuned"}});
}

Results runIn(WindowDriver& user, const Request& request) {
  user.window.session().run(request);
  user.waitForEnd();
  return user.results();
}

/// One of our programs, as a shell would start it.
struct Started : QProcess {
  Started(const char* program, const QString& words, rlim_t fileLimit = 0) {
    setChildProcessModifier([fileLimit] {
      for (const int signal : {SIGINT, SIGTERM, SIGXFSZ}) std::signal(signal, SIG_DFL);
      const rlimit limit{fileLimit, fileLimit};
      if (fileLimit > 0) setrlimit(RLIMIT_FSIZE, &limit);
    });
    start(program, splitCommand(words));
  }

  /// -1 if it crashed or hung.
  int status() { return waitForFinished(patienceMs) && exitStatus() == NormalExit ? exitCode() : -1; }
};

}  // namespace

class FaultsTest : public QObject {
  Q_OBJECT

 public:
  explicit FaultsTest(bool canMount) : canMount_(canMount) {}

 private:
  QString path(const QString& name) const { return folder_.filePath(name); }

  bool canMount_;
  QTemporaryDir folder_;

 private slots:
  void init() {
    isolateSettings(folder_);
    QDir(path("warpglass")).removeRecursively();
  }

  void aLostGpuOrADeadProcessCostsOnlyItsOwnRun_data() {
    QTest::addColumn<int>("code");
    QTest::newRow("illegal address") << 700;
    QTest::newRow("watchdog") << 702;
  }

  void aLostGpuOrADeadProcessCostsOnlyItsOwnRun() {
    QFETCH(int, code);
    const auto cli = toPath(path("cli"));
    write_file(cli, "#!/bin/sh\nrm \"$0.doomed\" 2>/dev/null || exec '" WARPGLASS_CLI
                    "' \"$@\"\n"
                    "'" WARPGLASS_CLI "' \"$@\" | head -n 3\nkill -KILL $$\n");
    std::filesystem::permissions(cli, std::filesystem::perms::owner_all);
    FakeGpu fake;
    WindowDriver user(std::make_unique<FakeComputer>(fake, cli));
    const Results earlier = runIn(user, smallRun("zero-copy"));
    QCOMPARE(unverified(earlier), "");

    fake.error = [code](const std::string& call, int) { return call == "cuLaunchKernel" ? code : 0; };
    const Results broken = runIn(user, smallRun());
    QVERIFY(broken.measurements.at(0).seconds && broken.measurements.at(1).status == Status::failed);
    QVERIFY(user.text("bannerText").startsWith(toQt(broken.measurements[1].name(true))));
    QVERIFY(user.text("bannerText").contains(QString::number(code)));

    write_file(toPath(path("cli.doomed")), "");
    const Results cut = runIn(user, smallRun());
    QVERIFY(!cut.complete() && cut.measurements.at(0).seconds);
    QVERIFY2(user.text("bannerText").contains("broke off"), qPrintable(user.text("bannerText")));

    const Results next = runIn(user, smallRun());
    QVERIFY(next.complete() && !next.has_faults() && !user.visible("banner"));
    user.chooseExperiment("zero-copy");
    QVERIFY(user.results() == earlier);
  }

  void aLockedGpuLeavesTheRecordings() {
    FakeGpu fake;
    fake.error = [](const std::string& call, int) { return call == "cudaSetDevice" ? 46 : 0; };
    WindowDriver user(std::make_unique<FakeComputer>(fake, WARPGLASS_CLI), std::nullopt);
    user.waitUntil([&] { return !user.results().measurements.empty(); });
    QVERIFY(user.results().start.origin == Origin::recorded);
  }

  void withoutNvrtcOnlyCompilingIsRefused() {
    if (!canMount_) QSKIP("Hiding a library needs a mount namespace.");
    write_file(toPath(path("k.cu")), "__global__ void k() {}");
    if (failure_of([] { cuda::compile({}); })) QSKIP("This computer has no NVRTC to hide.");
    const QString maps = toQt(read_file("/proc/self/maps"));
    const QByteArray library = QRegularExpression("/.*/libnvrtc\\.so.*").match(maps).captured().toLocal8Bit();
    QCOMPARE(mount("/dev/null", library, nullptr, MS_BIND, nullptr), 0);
    const auto show = qScopeGuard([&] { umount2(library, MNT_DETACH); });
    Started editing(WARPGLASS_CLI, "run vector-add --size 64 --variant per-element --source " + path("k.cu"));
    QVERIFY(editing.status() > 0);
    QVERIFY(editing.readAllStandardError().contains("NVRTC was not found"));
    QCOMPARE(Started(WARPGLASS_CLI, "warps vector-add --size 64").status(), 0);
  }

  void aRecordingIsReadAgainOnceItChanges() {
    FakeGpu fake;
    Engine engine(standard_catalogue(), fake.api());
    Backends backends(standard_catalogue());
    const Backend file{Backend::Kind::recorded, toPath(path("changing.jsonl"))};
    for (const char* name : {"First", "The second"}) {
      Results results = test::run(engine, smallRun());
      results.start.machine.gpu->name = name;
      save_results(file.name, results);
      QCOMPARE(backends.devices(file, {}, {}).gpus.at(0).name, name);
    }
  }

  void aStoppedOrBrokenRecordingKeepsItsPoints() {
    const auto file = toPath(path("recording.jsonl"));
    write_file(file, "older");
    FakeGpu fake;
    Engine engine(standard_catalogue(), fake.api());
    Recorder recorder(engine, file);
    std::stop_source stop;
    stop.request_stop();
    recorder.add(smallRun(), stop.get_token());
    QCOMPARE(read_file(file), "older");

    recorder.add(smallRun(), {});
    stop = {};
    fake.error = [&](const std::string& call, int) {
      if (call == "cuLaunchKernel") stop.request_stop();
      return 0;
    };
    recorder.add(smallRun("vector-add", "2000"), stop.get_token());
    fake.error = [](const std::string&, int) { return 700; };
    QCOMPARE(recorder.add(smallRun(), {}).value().code, "gpu-lost");
    const auto runs = load_runs(file);
    QCOMPARE(runs.size(), 2U);
    QVERIFY(runs[1].measurements.at(0).seconds && runs[1].finish.value().cancelled);
    QVERIFY(Recording(runs).has(standard_catalogue().find("vector-add"), smallRun()));
  }

  void aThousandCancelledRunsLeaveNothingBehind() {
    FakeGpu fake{.kernel = FakeGpu::add};
    auto owned = std::make_unique<StallingRunner>(fake);
    StallingRunner& runner = *owned;
    WindowDriver user(std::move(owned), Backend{}, path("long-history"));
    const QStringList experiments{"vector-add", "zero-copy"};
    const auto cancel = [&] {
      if (!runner.stalled.try_acquire_for(std::chrono::milliseconds(patienceMs)))
        throw std::runtime_error("No run");
      user.press(Qt::Key_Escape);
      while (user.window.session().runs().isRunning())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    const auto rounds = [&](int count) {
      for (int round = 0; round < count; ++round) {
        user.window.setUpdatesEnabled(round % 15 == 0);  // painting would be most of the time
        user.click("run");
        cancel();
        user.chooseExperiment(experiments[round % 2]);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
      }
      return Holdings();
    };
    for (const QString& experiment : experiments) {
      user.window.session().run(smallRun(experiment.toStdString()));
      cancel();
    }
    const Holdings warm = rounds(300);
    const Holdings last = rounds(700);
    qInfo("The heap grew by %lld bytes, from %lld.", last.heap - warm.heap, warm.heap);
    QVERIFY(warm.heap > 0 && last.heap - warm.heap < 128 << 10);
    // The history may be in the middle of a save.
    QVERIFY(last.threads <= warm.threads + 1 && last.files <= warm.files + 2);
  }

  void aKillDuringASaveLeavesTheOldFileAndNoPile() {
    const Disk disk(Disk::Trouble::sizeLimit);
    const auto file = toPath(disk.path("kept"));
    write_file(file, "old");
    const pid_t child = fork();
    if (child == 0) {
      // The write that passes the limit is halfway through.
      std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
      const rlimit half{4096, 4096};
      setrlimit(RLIMIT_FSIZE, &half);
      failure_of([&] { write_file(file, std::string(8192, 'x')); });
      std::_Exit(0);
    }
    int status = 0;
    QVERIFY(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
    QCOMPARE(read_file(file), "old");
    write_file(file, "new");
    QCOMPARE(disk.contents().size(), 2);  // so fresh a part may be another process's
    for (const auto& entry : std::filesystem::directory_iterator(file.parent_path()))
      std::filesystem::last_write_time(entry, entry.last_write_time() - std::chrono::hours(2));
    write_file(toPath(disk.path("other")), "");
    QCOMPARE(disk.contents().keys(), (QStringList{"kept", "other"}));
  }

  void aDiskThatTakesNoWritesLosesNothing_data() {
    QTest::addColumn<Disk::Trouble>("trouble");
    QTest::newRow("size limit") << Disk::Trouble::sizeLimit;
    QTest::newRow("full") << Disk::Trouble::full;
    QTest::newRow("read-only") << Disk::Trouble::readOnly;
  }

  void aDiskThatTakesNoWritesLosesNothing() {
    QFETCH(Disk::Trouble, trouble);
    if (trouble != Disk::Trouble::sizeLimit && !canMount_) QSKIP("A small disk needs a mount namespace.");
    Disk disk(trouble);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, disk.path("."));
    StagedRunner::Stage stage;
    WindowDriver user(std::make_unique<StagedRunner>(stage), Backend{}, disk.path("."));
    const DraftStore drafts(disk.path("."));
    const auto said = [](const std::function<void()>& work) {
      return toQt(failure_of(work).value_or(Message{}).text);
    };
    int zoom = 100;
    Draft draft{"draft", "vector-add", {"per-element"}};
    const auto writeAll = [&] {
      draft.edit.source = "// " + std::to_string(zoom);
      QStringList causes{
          said([&] { save_results(toPath(disk.path("saved.jsonl")), user.results()); }),
          said([&] { appendStep(disk.path("lesson.md"), {smallRun()}, standard_catalogue()); }),
          toQt(drafts.keep(draft).value_or(Message{}).text), saveChanges({}, {.zoomPercent = zoom += 25})};
      for (const char* name : {"chart.png", "chart.svg", "chart.pdf", "chart.csv"})
        causes << said([&] { exportFigure(user.window.session().figure(), disk.path(name), {640, 480}); });
      draft.lock.reset();  // a disk with an open file cannot be made read-only
      return causes;
    };
    runIn(user, smallRun());
    QCOMPARE(writeAll().join(""), "");
    user.waitUntil([&] { return !RunHistory(disk.path(".")).entries().empty(); });
    const auto before = std::pair(disk.contents(), disk.contents("warpglass"));

    disk.spoil();
    const Results measured = runIn(user, smallRun("vector-add", "2000"));
    user.waitUntil([&] { return user.text("bannerText").contains("not in the history"); });
    QStringList causes = writeAll() << user.text("bannerText");
    user.click("saveButton");
    user.answerPicker(disk.path("again.jsonl"));
    causes << user.text("bannerText");
    for (const auto& [program, words] :
         {std::pair(WARPGLASS_CLI, "run"), {WARPGLASS_PROGRAM, "--export %1.csv --run"}}) {
      Started started(
          program,
          (QString(words) + " vector-add --on cpu --size 1K --out %1").arg(disk.path("saved.jsonl")));
      causes << (started.status() == 2 ? started.readAllStandardError() : "another status");
      if (program == QString(WARPGLASS_PROGRAM) && trouble != Disk::Trouble::readOnly)
        causes.last() =
            read_results(started.readAllStandardOutput().toStdString()).complete() ? causes.last() : "lost";
    }
    disk.mend();

    for (const QString& cause : causes) QVERIFY2(cause.contains(disk.cause()), qPrintable(causes.join('\n')));
    QCOMPARE(disk.contents().keys(), before.first.keys());
    QVERIFY(disk.contents() == before.first);
    QCOMPARE(disk.contents("warpglass"), before.second);
    QVERIFY(measured.complete() && user.results() == measured);
    QCOMPARE(writeAll().join(""), "");
  }

  void aDiskThatFillsDuringARunLeavesItOnStandardOutput() {
    Started cli(WARPGLASS_CLI, "run vector-add --on cpu --size 1K --format json --out " + path("cut.jsonl"),
                3000);
    QCOMPARE(cli.status(), 1);
    QVERIFY(cli.readAllStandardError().contains("too large"));
    QVERIFY(read_results(cli.readAllStandardOutput().toStdString()).complete());
    QVERIFY(!load_results(toPath(path("cut.jsonl"))).measurements.empty());
  }

  void damageDoesNotStopTheStart_data() {
    QTest::addColumn<QByteArray>("bytes");
    QByteArray garbage;
    for (int i = 0; i < 5000; ++i) garbage += static_cast<char>(i * i / 7);
    QTest::newRow("garbage") << garbage;
    QTest::newRow("cut short") << QByteArray(
        "{\"type\":\"sta\n[view]\ntheme=\"da\n[window]\ngeometry=@ByteArray(\\x1\\xd9");
    QTest::newRow("huge") << QByteArray(20 << 20, '[');
    QTest::newRow("folders") << QByteArray();
  }

  void damageDoesNotStopTheStart() {
    QFETCH(QByteArray, bytes);
    const QTemporaryDir home;
    isolateSettings(home);
    for (const char* name :
         {"warpglass/warpglass.conf", "history/run-20300101T000000000Z-1-0001.jsonl", "edits/a.json"}) {
      const QString file = home.filePath(name);
      QDir().mkpath(bytes.isEmpty() ? file : QFileInfo(file).path());
      if (!bytes.isEmpty()) write_file(toPath(file), bytes.toStdString());
    }
    WindowOptions options = savedOptions();
    options.backend = Backend{};
    options.historyFolder = home.filePath("history");
    options.draftFolder = home.filePath("edits");
    StagedRunner::Stage stage;
    WindowHost host(standard_catalogue(), std::make_unique<StagedRunner>(stage), options);
    host.window().show();
    host.rememberChanges();
    WindowDriver user(host.window());
    QVERIFY(runIn(user, smallRun()).complete());
    user.waitUntil([&] { return RunHistory(options.historyFolder).entries().size() == 1; });
  }

  void aSignalKeepsTheFinishedPoints_data() {
    QTest::addColumn<int>("signal");
    QTest::newRow("Ctrl-C") << SIGINT;
    QTest::newRow("terminate") << SIGTERM;
  }

  void aSignalKeepsTheFinishedPoints() {
    QFETCH(int, signal);
    const QTemporaryDir out;
    const QString sweep = " vector-add --variant cpu-serial --sweep size=1M..2M:+512";
    const auto hasPoints = [&](const char* name) {
      return QFile::exists(out.filePath(name)) &&
             read_file(toPath(out.filePath(name))).find("\"verified\"") != std::string::npos;
    };
    const auto interrupt = [&](Started& started, const char* name) {
      WindowDriver::waitUntil([&] { return hasPoints(name); });
      kill(static_cast<pid_t>(started.processId()), signal);
      return started.status();
    };
    Started cli(WARPGLASS_CLI, "run" + sweep + " --on cpu --out " + out.filePath("cli.jsonl"));
    QCOMPARE(interrupt(cli, "cli.jsonl"), 1);
    QVERIFY(load_results(toPath(out.filePath("cli.jsonl"))).finish.value().cancelled);
    QVERIFY(cli.readAllStandardError().contains("finished points are kept"));

    // The window's program writes nothing until the end. So its run goes through a stand-in for srun, whose
    // copy of the events shows how far it is.
    const auto srun = toPath(out.filePath("srun"));
    write_file(srun,
               "#!/bin/sh\nwhile [ \"$1\" != run ]; do shift; done\n"
               "'" WARPGLASS_CLI "' \"$@\" | tee \"$0.seen\"\n");
    std::filesystem::permissions(srun, std::filesystem::perms::owner_all);
    const QByteArray usual = qgetenv("PATH");
    qputenv("PATH", out.path().toLocal8Bit() + ':' + usual);
    Started window(
        WARPGLASS_PROGRAM,
        "--run" + sweep + QString(" --on slurm --out %1.jsonl --export %1.svg").arg(out.filePath("window")));
    qputenv("PATH", usual);
    QCOMPARE(interrupt(window, "srun.seen"), 1);
    QVERIFY(hasPoints("window.jsonl") && QFile::exists(out.filePath("window.svg")));
    QVERIFY(!load_results(toPath(out.filePath("window.jsonl"))).complete());
    QVERIFY(window.readAllStandardError().contains("finished points are kept"));
  }
};

int main(int argc, char** argv) {
  const bool canMount = takePrivateMounts();
  std::signal(SIGXFSZ, SIG_IGN);        // as the programs do
  qputenv("CUDA_VISIBLE_DEVICES", "");  // so that they go the same way on every machine
  const QApplication application(argc, argv);
  FaultsTest test(canMount);
  return QTest::qExec(&test, argc, argv);
}

#include "faults_test.moc"
