// Edited kernels: compiled, traced, and kept from a GPU or timed in a child process.
#include "experiments/edits.hpp"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include "backends/backends.hpp"
#include "cuda/error.hpp"
#include "cuda/nvrtc.hpp"
#include "explain/edit_check.hpp"
#include "model/files.hpp"
#include "model/json.hpp"
#include "model/results_file.hpp"
#include "model/text.hpp"
#include "tests/support/fake_gpu.hpp"
#include "tests/support/runs.hpp"

using namespace warpglass;
using namespace warpglass::test;

namespace {

constexpr const char* guard = "if (i < n) z[i] = x[i] + y[i];";

}  // namespace

class EditsTest : public QObject {
  Q_OBJECT

  /// vector-add, with the line that does the work swapped for another.
  Request edited(const std::string& line,
                 const Settings& settings = {{"size", "10000"}, {"block", "128"}}) const {
    Request request = request_for({"vector-add", "", settings, {"per-element"}});
    request.edit = edits::copy_of(catalogue_.find("vector-add"), "per-element");
    request.edit->source = replace_all(request.edit->source, guard, line);
    return request;
  }

  edits::Built built(const Request& request, int architecture = 0) const {
    return edits::build(catalogue_.find(request.experiment), request, architecture);
  }

  explain::EditCheck vetted(const Request& request) const {
    return explain::trace_edit(edits::experiment_of(built(request)), request);
  }

  static Results run_at(Backends& backends, const Backend& backend, const Request& request) {
    Results results;
    backends.run(backend, request, [&](const Event& event) { results.add(event); }, {});
    return results;
  }

  /// A stand-in for the child, which leaves the file `called` beside itself.
  std::string child(const std::string& script) const {
    const auto path = std::filesystem::path(folder_.path().toStdString()) / "child";
    std::filesystem::remove(path.parent_path() / "called");
    write_file(path, "#!/bin/sh\ntouch \"$(dirname \"$0\")/called\"\n" + script + "\n");
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return path;
  }

  bool child_was_called() const { return QFile::exists(folder_.filePath("called")); }

  Catalogue catalogue_ = standard_catalogue();
  QTemporaryDir folder_;

 private slots:
  void initTestCase() {
    try {
      cuda::compile({"", "empty.cu"});
    } catch (const cuda::Unavailable& missing) {
      QSKIP(missing.what());
    }
  }

  void anUnchangedCopyOfEveryTeachingKernelIsRight() {
    for (const auto& experiment : catalogue_.experiments) {
      for (const auto* variant : teaching_variants(experiment.spec)) {
        Request request = request_for({experiment.spec.id});
        request.edit = edits::copy_of(experiment, variant->id);
        const explain::EditCheck checked = vetted(request);
        QVERIFY2(checked.passed(), (variant->id + ": " + checked.message().text).c_str());
      }
    }
  }

  void aCardNewerThanTheCompilerGetsPtx() {
    const Request request = edited(guard);
    const Experiment experiment = edits::experiment_of(built(request, 990));
    const Workload workload = list_jobs(experiment, edits::edited_only(request), {}).at(0).workload();
    const KernelCall& call = std::get<KernelWork>(workload.work).calls.at(0);
    VERIFY_SAYS(std::string(call.file->image), ".target sm_");
    QVERIFY(call.file->compiled(call.name, 990));
  }

  void anEditReadsNoFileFromTheCurrentFolder() {
    const QTemporaryDir folder;
    const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
    QDir::setCurrent(folder.path());
    for (const std::string name : {"grades.csv", "grades"}) {
      write_file(name, "SECRET\n");
      const edits::Built broken = built(edited("\n#include \"" + name + "\"\n"));
      QVERIFY(!broken.experiment);
      for (const auto& each : broken.diagnostics)
        QVERIFY2(each.message.text.find("SECRET") == std::string::npos, each.message.text.c_str());
    }
  }

  void errorsAndWarningsHaveTheirLines() {
    const edits::Built broken = built(edited("z[i] = nowhere;"));
    QVERIFY(!broken.experiment);
    QCOMPARE(broken.diagnostics.at(0),
             (compiler::Diagnostic{8, true, term("identifier \"nowhere\" is undefined")}));
    QCOMPARE(refusal_of([&] { edits::experiment_of(broken); }).field, "source");
    const edits::Built warned = built(edited(std::string("int spare;\n") + guard));
    QVERIFY(warned.experiment);
    QCOMPARE(warned.diagnostics.at(0).line, 8);
    QVERIFY(!warned.diagnostics.at(0).is_error);
  }

  void aLoneKernelMayHaveAnyNameButNotOtherParameters() {
    Request request = edited(guard);
    const std::string body =
        "{ size_t i = blockIdx.x * blockDim.x + threadIdx.x; " + std::string(guard) + " }";
    request.edit->source = "__global__ void mine(float* x, float* y, float* z, size_t n) " + body;
    QVERIFY(vetted(request).passed());
    request.edit->source = "template <class T> __global__ void add(T* x, T* y, T* z, size_t n) " + body;
    QVERIFY(vetted(request).passed());
    request.edit->source = "__global__ void mine(float* x) {}";
    QCOMPARE(built(request).diagnostics.back().message.text,
             "mine takes 1 parameters, and the experiment gives it 4.");
    request.edit->source = "__global__ void mine(float* x, float* y, float* z, int n) " + body;
    QVERIFY(built(request).diagnostics.back().message.text.find("Parameter 4") != std::string::npos);
    request.edit->variant = "tuned";
    QCOMPARE(refusal_of([&] { built(request); }).code, "not-editable");
  }

  void aBuildForAGpuHasItsCodeAndRegisters() {
    const Request request = edited(guard);
    const Catalogue one{{edits::experiment_of(built(request, 75))}};
    const Workload workload = job_for(one, {"vector-add", "", {}, {"per-element"}}).workload();
    Job job = job_for(one, {"vector-add", "", {}, {"per-element"}});
    job.variant = &one.experiments[0].spec.variant(edits::edited_id);
    const KernelCall call = std::get<KernelWork>(job.workload().work).calls.at(0);
    QVERIFY(call.file != std::get<KernelWork>(workload.work).calls.at(0).file);
    QVERIFY(call.file->image.starts_with("\177ELF"));
    QVERIFY(call.file->compiled(call.name, 75).value().registers > 0);
  }

  void aFaultNamesItsLineThreadAndElement() {
    QCOMPARE(vetted(edited("if (i <= n) z[i] = x[i] + 1;")).message().text,
             "Line 8, thread 16 of block 78 reads element 10,000 of x, a buffer of 10,000.");
    // The default size is a whole number of blocks, and the guard is still missed.
    QVERIFY(vetted(edited("z[i] = x[i] + y[i];", {})).has_fault());
    QVERIFY(vetted(edited("if (i < n) z[i] = x[i < 1000000 ? i : 2 * i] + y[i];", {})).has_fault());
    QCOMPARE(vetted(edited("while (((volatile T*)x)[0] < 2) {}")).check.summary.findings.at(0).kind,
             "step-limit");
  }

  void aFaultAmongRecordsCountsRecords() {
    const auto fault = [&](const char* variant, const char* old, const char* changed) {
      Request request = request_for({"aos-vs-soa", "", {{"size", "1000"}}});
      request.edit = edits::copy_of(catalogue_.find("aos-vs-soa"), variant);
      request.edit->source = replace_all(request.edit->source, old, changed);
      const std::string text = vetted(request).message().text;
      return text.substr(text.find("reads"));
    };
    QCOMPARE(fault("aos", "src[i].a", "src[i + 1].c"), "reads element 1,000 of src, a buffer of 1,000.");
    QCOMPARE(fault("aos", "src[i].a", "src[i - 1].c"), "reads element -1 of src, a buffer of 1,000.");
    QCOMPARE(fault("soa", "src.a[i]", "src.a[i + 1]"), "reads element 1,000 of src.a, a buffer of 1,000.");
  }

  void withNoGpuItIsCheckedAndNeverLentATime() {
    Backends backends(catalogue_, nullptr, child(""));
    const Backend recorded{Backend::Kind::recorded, "h100"};
    const Results results = run_at(backends, recorded, edited(guard, {}));
    QVERIFY(results.complete() && results.measurements.at(0).seconds);
    const Measurement& copy = results.measurements.at(1);
    QCOMPARE(copy.variant, edits::edited_id);
    QCOMPARE(copy.reason.value().code, "not-timed");
    QVERIFY(!copy.seconds && !child_was_called());
    QCOMPARE(run_at(backends, recorded, edited("if (i < n) z[i] = x[i];", {})).measurements.at(1).status,
             Status::wrong);
    QCOMPARE(read_results(write_results(results)).start.request, edited(guard, {}));
  }

  void aFaultyKernelIsNotSentUnasked() {
    FakeGpu fake;
    Backends backends(catalogue_, fake.api(), child("exit 3"));
    Request request = edited("z[i] = x[i] + y[i];");
    QCOMPARE(run_at(backends, {}, request).measurements.at(1).reason.value().code, "edit-fault");
    QVERIFY(!child_was_called());
    request.edit->despite_faults = true;
    QCOMPARE(run_at(backends, {}, request).measurements.at(1).reason.value().code, "child-failed");
    QVERIFY(child_was_called());
  }

  void afterAKilledOrHungChildTheNextRunWorks() {
    FakeGpu fake;
    Backends backends(catalogue_, fake.api(), child("kill -KILL $$"));
    Request request = edited(guard);
    const Results killed = run_at(backends, {}, request);
    QVERIFY(killed.complete());
    QCOMPARE(killed.measurements.at(0).status, Status::verified);
    QCOMPARE(killed.measurements.at(1).status, Status::failed);

    child("exec sleep 1000");
    request.edit->time_limit = 0.2;
    QCOMPARE(run_at(backends, {}, request).measurements.at(1).reason.value().code, "time-limit");

    Results answer = killed;
    answer.measurements = {killed.measurements[0]};
    answer.measurements[0].variant = edits::edited_id;
    write_file(folder_.filePath("answer").toStdString(), write_results(answer));
    child("cat \"$(dirname \"$0\")/answer\"");
    QCOMPARE(run_at(backends, {}, edited(guard)).measurements.at(1), answer.measurements[0]);
  }

  void anIndexTooLargeByAnyPowerOfTwoIsAFault() {
    for (const int power : {32, 38, 45, 46, 47, 59}) {
      for (const char* sign : {"+", "-"}) {
        const std::string far = std::string("i ") + sign + " (1LL << " + std::to_string(power) + ")";
        QVERIFY2(vetted(edited("if (i < n) z[i] = y[" + far + "];")).has_fault(), far.c_str());
      }
    }
  }

  void onAGpuItIsTimedOrMarkedWrongAndSurvivesAnIllegalAddress() {
    Backends backends(catalogue_, nullptr, CLI_PROGRAM);
    if (const auto why = backends.devices({}, {}, {}).no_gpu) QSKIP(why->text.c_str());
    QCOMPARE(unverified(run_at(backends, {}, edited(guard))), "");
    const Measurement wrong = run_at(backends, {}, edited("if (i < n) z[i] = x[i];")).measurements.at(1);
    QCOMPARE(wrong.status, Status::wrong);
    QVERIFY(wrong.kernel);

    Request wild = edited("if (i < n) z[i + (1ULL << 38)] = x[i];");
    wild.edit->despite_faults = true;
    const Measurement crashed = run_at(backends, {}, wild).measurements.at(1);
    QCOMPARE(crashed.status, Status::failed);
    QVERIFY2(crashed.reason->text.find("llegal") != std::string::npos, crashed.reason->text.c_str());
    QCOMPARE(unverified(run_at(backends, {}, edited(guard))), "");
  }
};

QTEST_GUILESS_MAIN(EditsTest)
#include "edits_test.moc"
