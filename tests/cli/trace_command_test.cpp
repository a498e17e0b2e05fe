// What `trace` says of how far its verdict can be trusted, and how it behaves on a long launch.
#include <QTemporaryDir>
#include <QTest>
#include <csignal>

#include "tests/cli/expectations.hpp"

namespace {

const QByteArray unguarded =
    "__global__ void k(float* x, int n) { x[blockIdx.x * blockDim.x + threadIdx.x] = 1; }\n";
const QByteArray guarded =
    "__global__ void k(float* x, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) x[i] = "
    "1; }\n";

QJsonObject first_finding(const Outcome& outcome) {
  return QJsonDocument::fromJson(outcome.out)["findings"][0].toObject();
}

}  // namespace

class TraceCommandTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder;

  static void save(const QByteArray& source) {
    QFile file("k.cu");
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(source);
  }

 private slots:
  void initTestCase() {
    QVERIFY(QDir::setCurrent(folder.path()));
    save(guarded);
    if (const Outcome listed = cli("trace k.cu"); listed.status != 0) QSKIP(listed.err.constData());
  }

  void a_guess_proves_nothing() {
    save(unguarded);
    const Outcome guessed = cli("trace k.cu --kernel k --format json");
    VERIFY_FINE(guessed);
    QCOMPARE(first_finding(guessed)["guessed"], true);
    QVERIFY(cli("trace k.cu --kernel k").out.contains("possible out-of-bounds"));
    const Outcome given =
        cli("trace k.cu --kernel k --grid 1 --block 32 --arg f32[31] --arg 31 --format json");
    QCOMPARE(given.status, 1);
    QCOMPARE(first_finding(given)["guessed"], false);
    save(guarded);
    QVERIFY(cli("trace k.cu --kernel k").out.contains("does not show that the kernel is right"));
  }

  void a_launch_of_hours_is_refused_and_a_part_says_so() {
    save(guarded);
    const QString huge = "trace k.cu --kernel k --grid 65535x65535 --block 256 --arg f32[99] --arg 99";
    const Outcome whole = cli(huge);
    QCOMPARE(whole.status, 2);
    VERIFY_SAYS(whole.err, "--only-block");
    const Outcome part = cli(huge + " --only-block 0");
    VERIFY_FINE(part);
    VERIFY_SAYS(part.out, "Only 1 of the 4,294,836,225 blocks");
  }

  void an_interrupt_prints_what_was_found() {
    save(unguarded);
    QProcess trace;
    trace.setReadChannel(QProcess::StandardError);
    trace.start(
        WARPGLASS_CLI,
        QString("trace k.cu --kernel k --grid 1x65535x2000 --block 256 --arg f32[99] --arg 99 --threads 1")
            .split(' '));
    QVERIFY(trace.waitForReadyRead(60'000));
    const QByteArray progress = trace.readAllStandardError();
    VERIFY_SAYS(progress, "to go");
    kill(static_cast<pid_t>(trace.processId()), SIGINT);
    QVERIFY(trace.waitForFinished(60'000));
    QCOMPARE(trace.exitCode(), 1);
    const QByteArray out = trace.readAllStandardOutput();
    VERIFY_SAYS(out, "out-of-bounds");
    VERIFY_SAYS(out, "The trace was interrupted");
  }
};

QTEST_GUILESS_MAIN(TraceCommandTest)
#include "trace_command_test.moc"
