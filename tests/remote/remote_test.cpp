// What needs no server: the words of the commands, and stand-ins for the other program.

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include "backends/remote/command.hpp"
#include "backends/remote/failure.hpp"
#include "model/text.hpp"
#include "platform/process.hpp"
#include "tests/remote/outcome.hpp"

using namespace warpglass;
using namespace warpglass::test;

class RemoteTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  Backend stand_in(const std::string& body) const {
    return {.remote_program = write_script(folder_.filePath("program").toStdString(), body)};
  }

  static std::string start_line(int format) {
    return R"(echo '{"type":"start","version":"9.1.0","format":)" + std::to_string(format) + "}'\n";
  }

  static std::string refused_field(const Backend& backend) {
    return refusal_of([&] { remote::check_backend(backend); }).field;
  }

  static Message failure_of(const Backend& backend, const remote::Ending& ending) {
    try {
      remote::throw_failure(backend, ending, false);
    } catch (const Error& error) {
      return error.message();
    }
  }

 private slots:
  void only_plain_destinations_are_hosts() {
    for (const char* host : {"gpu", "ada@gpu-1.example.edu", "a@uni.edu@gate", "::1", "ssh://ada@gpu:2222"}) {
      QVERIFY2(refused_field({Backend::Kind::ssh, host}).empty(), host);
    }
    for (const char* host :
         {"", "-v", "-oProxyCommand=id", "a b", "a;b", "$(id)", "`id`", "a@-b", "@a", "a\nb", "ssh://-a"}) {
      QVERIFY2(refused_field({Backend::Kind::ssh_slurm, host}) == "on", host);
    }
  }

  void a_program_is_no_option() {
    for (const char* program : {"", " ", "--prolog=x", "a\nb"}) {
      QVERIFY2(refused_field({Backend::Kind::slurm, "", program}) == "remote-program", program);
    }
  }

  void srun_options_are_joined_to_their_values() {
    QCOMPARE(join(remote::srun_words({"-p gpu  --gres=gpu:1", "--time", "5", "-c4", "--exclusive id"}), " "),
             "-pgpu --gres=gpu:1 --time=5 -c4 --exclusive=id");
    QCOMPARE(remote::srun_words({"--profile=none --export=ALL"}).size(), 2U);
  }

  void srun_options_are_never_commands() {
    for (const char* option :
         {"id", "--", "-- id", "-", "-pgpu id", "--gres=gpu:1 id", "-p gpu : id", "--prolog=id", "--prol id",
          "--epi=id", "--task-p=id", "--task-epilog=id", "--multi", "--export=BASH_ENV=x", "-vofile",
          "--output=file", "-p", "-p a\nb"}) {
      QVERIFY2(refused_field({Backend::Kind::slurm, "", "cli", {option}}) == "srun-option", option);
    }
  }

  void a_shell_gives_back_each_quoted_word() {
    for (const char* word : {"a b", "it's", "$(echo x)", "`echo x`", "a;b|c&", "\\'\"!", "*", "~", ""}) {
      platform::Process shell({"sh", "-c", "printf '[%s]' " + remote::quote(word)});
      std::string printed;
      while (!shell.status()) printed += shell.exchange(std::chrono::milliseconds(50)).out;
      QCOMPARE(printed, "[" + std::string(word) + "]");
    }
  }

  void ssh_keeps_the_users_own_time_limits() {
    const Backend backend{Backend::Kind::ssh, "gpu", "~/my bin/cli"};
    const std::string fixed = "ssh -T -x -oBatchMode=yes -oRemoteCommand=none -oClearAllForwardings=yes ";
    const std::string rest = "-- gpu exec ~/'my bin/cli' 'devices'";
    QCOMPARE(join(remote::command(backend, {"devices"}, "connecttimeout none\nserveraliveinterval 0\n"), " "),
             fixed + "-oConnectTimeout=15 -oServerAliveInterval=10 " + rest);
    QCOMPARE(join(remote::command(backend, {"devices"}, "connecttimeout 90\nserveraliveinterval 60\n"), " "),
             fixed + rest);
  }

  void a_child_process_runs_the_request() {
    const Backend backend{.remote_program = WARPGLASS_CLI};
    const Outcome outcome = run_on(backend);
    QCOMPARE(outcome.error.text, "");
    QVERIFY(outcome.results.complete());
    QVERIFY(outcome.results.start.request == small_request());
    QCOMPARE(unverified(outcome.results), "");
    QCOMPARE(remote::devices(backend, [](const Event&) {}, {}).cpu.name,
             outcome.results.start.machine.cpu.name);
  }

  void missing_programs_are_named() {
    QCOMPARE(run_on({.remote_program = "/no/such/program"}).error.field, "remote-program");
    const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
    QVERIFY(QFile::link("/bin/sh", folder_.filePath("sh")));
    qputenv("PATH", folder_.path().toUtf8());
    QCOMPARE(run_on({Backend::Kind::ssh, "localhost"}).error.code, "no-ssh");
    QCOMPARE(run_on({Backend::Kind::slurm}).error.code, "no-srun");
  }

  void a_second_factor_is_told_from_a_refused_key() {
    const auto failure = [](const std::string& errors) {
      return failure_of({Backend::Kind::ssh, "gpu"},
                        {255, "ada@gpu: Permission denied (" + errors + ").\r\n"});
    };
    QCOMPARE(failure("publickey").code, "key-refused");
    QCOMPARE(failure("publickey,keyboard-interactive").code, "key-refused");
    QCOMPARE(failure("keyboard-interactive").code, "second-factor");
    VERIFY_SAYS(failure("keyboard-interactive").text, "ControlMaster auto");
  }

  void csh_names_a_missing_program_in_its_own_way() {
    const Backend backend{Backend::Kind::ssh, "gpu"};
    QCOMPARE(failure_of(backend, {1, "warpglass-cli: Command not found.\n"}).code, "no-remote-program");
    QCOMPARE(failure_of(backend, {1, "/opt/cli: Permission denied.\n"}).code, "no-remote-program");
    QCOMPARE(failure_of(backend, {1, "module: Command not found.\nIt broke.\n"}).code, "remote-failed");
  }

  void another_version_works_when_it_can() {
    const Outcome outcome =
        run_on(stand_in(start_line(1) + R"(echo '{"type":"novel"}'; echo '{"type":"finish"}')"));
    QCOMPARE(outcome.results.start.version, "9.1.0");
    QVERIFY(outcome.results.complete());
  }

  void an_unreadable_answer_names_both_versions() {
    const Outcome newer = run_on(stand_in(start_line(2)));
    QVERIFY(newer.refused);
    QVERIFY(newer.error.text.find("format 2") != std::string::npos);
    const Outcome strange = run_on(stand_in(start_line(1) + R"(echo '{"type":"measurement"}')"));
    for (const std::string& text : {newer.error.text, strange.error.text}) {
      QVERIFY2(text.find("9.1.0") != std::string::npos && text.find(version()) != std::string::npos,
               text.c_str());
    }
  }

  void the_other_sides_text_is_bounded_and_printable() {
    const Message error = run_on(stand_in(R"(printf '\033[2J%05000d\n' 7 >&2; exit 3)")).error;
    QCOMPARE(error.code, "remote-failed");
    QVERIFY(error.text.size() < 1000 && error.text.find("[2J000") != std::string::npos);
    QCOMPARE(printable(error.text), error.text);
    QCOMPARE(run_on(stand_in("head -c 20000000 /dev/zero")).error.code, "answer-too-long");
  }

  void a_silent_end_is_a_failure() {
    QCOMPARE(run_on(stand_in("")).error.code, "no-answer");
    QCOMPARE(run_on(stand_in(start_line(1))).error.code, "run-broke-off");
  }

  void cancel_ends_a_program_that_will_not_listen() {
    const Outcome outcome =
        run_on(stand_in("trap '' TERM\n" + start_line(1) + "exec sleep 3600"), small_request(),
               [](const Event&, std::stop_source& stop) { stop.request_stop(); });
    QVERIFY(outcome.results.finish == Finish{.cancelled = true});
  }
};

QTEST_GUILESS_MAIN(RemoteTest)
#include "remote_test.moc"
