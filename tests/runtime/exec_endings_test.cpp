// However a program ends, exec ends cleanly and reports what it had found.
#include <csignal>

#include "tests/runtime/workspace.hpp"

namespace {

constexpr const char* ending_cases = R"(
#include <unistd.h>
void fail_unchecked() {
  cudaMemset(zeros<char>(1), 0, 1000);  // earlier
}
CASE(crash) {
  fail_unchecked();
  printf("before ");
  int* volatile nowhere = nullptr;
  *nowhere = 1;  // crash
}
__global__ void wait_for(volatile int* flag) { while (*flag == 0) {} }  // endless_kernel
CASE(endless_kernel) {
  fail_unchecked();
  wait_for<<<1, 1>>>(zeros<int>(1));
  cudaDeviceSynchronize();
}
CASE(endless_host) {
  fail_unchecked();
  for (volatile bool always = true; always;) {}  // endless_host
}
CASE(flood) {
  fail_unchecked();
  for (;;) printf("%4000d\n", 0);
}
CASE(sleeper) {
  fail_unchecked();
  printf("ready");
  fflush(stdout);
  sleep(100);
}
CASE(read_key) { printf("%d", getchar()); }
CASE(give_up) { exit(7); }
)";

}  // namespace

class ExecEndingsTest : public QObject {
  Q_OBJECT

  Workspace workspace_;

  QString at_mark(const char* kind, const char* mark) const {
    return workspace_.at_mark(kind, "ends.cu", mark);
  }
  QStringList after_the_earlier(const QString& finding) const {
    return {at_mark("api-error", "earlier"), finding};
  }

 private slots:
  void initTestCase() {
    SKIP_WITHOUT_TOOLKIT(workspace_);
    workspace_.write_cases("ends.cu", ending_cases);
  }

  void a_crash_names_its_line_and_keeps_the_output() {
    const Execution run = workspace_.exec("ends.cu -- crash");
    QCOMPARE(run.status, 1);
    QCOMPARE(run.remarks("findings"), after_the_earlier(at_mark("crash", "crash")));
    QCOMPARE(run.list("findings").at(1)["code"], "null-pointer");
    QCOMPARE(run.report["exit_status"], 128 + SIGSEGV);
    QCOMPARE(run.out, "before ");
  }

  void an_endless_kernel_is_stopped() {
    const Execution run = workspace_.exec("ends.cu --step-limit 10000 -- endless_kernel");
    QCOMPARE(run.status, 1);
    QCOMPARE(run.remarks("findings"), after_the_earlier(at_mark("step-limit", "endless_kernel")));
  }

  void an_endless_loop_on_the_host_is_stopped() {
    const Execution run = workspace_.exec("ends.cu --host-limit 1 -- endless_host");
    QCOMPARE(run.status, 1);
    QCOMPARE(run.remarks("findings"), after_the_earlier(at_mark("step-limit", "endless_host")));
  }

  void a_flood_of_output_is_stopped() {
    const Execution run = workspace_.exec("ends.cu -- flood");
    QCOMPARE(run.status, 1);
    QCOMPARE(run.remarks("findings"), after_the_earlier("output-limit at 0"));
    QVERIFY(run.out.size() < 65 << 20);
  }

  void an_interrupt_reports_what_was_found() {
    QProcess process;
    process.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
    process.start(WARPGLASS_CLI, {"exec", "ends.cu", "--report", "report.json", "--", "sleeper"});
    QVERIFY(process.waitForReadyRead(120'000));
    QCOMPARE(kill(static_cast<pid_t>(process.processId()), SIGINT), 0);
    QVERIFY(process.waitForFinished(60'000));
    const Execution run{{}, workspace_.report()};
    QCOMPARE(run.report["cancelled"], true);
    QCOMPARE(run.remarks("findings"), {at_mark("api-error", "earlier")});
    QVERIFY(process.readAllStandardError().contains("cancelled"));
  }

  void the_program_reads_our_input_to_its_end() {
    const Execution empty = workspace_.exec("ends.cu -- read_key");
    VERIFY_CLEAN(empty, "-1");
    const Execution typed = workspace_.exec("ends.cu -- read_key", "A");
    VERIFY_CLEAN(typed, "65");
  }

  void the_programs_own_failure_is_no_finding() {
    const Execution run = workspace_.exec("ends.cu -- give_up");
    QCOMPARE(run.status, 1);
    QCOMPARE(run.report["exit_status"], 7);
    QCOMPARE(run.remarks("findings"), QStringList());
  }
};

QTEST_GUILESS_MAIN(ExecEndingsTest)
#include "exec_endings_test.moc"
