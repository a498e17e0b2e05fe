#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <cstring>
#include <future>

#include <nlohmann/json.hpp>

#include "backends/launch_sampler.hpp"
#include "backends/launch_timing.hpp"
#include "explain/check.hpp"
#include "explain/launch_form.hpp"
#include "explain/lines.hpp"
#include "explain/pairing.hpp"
#include "model/files.hpp"
#include "model/json.hpp"
#include "model/text.hpp"
#include "simulator/arguments.hpp"
#include "tests/support/fake_gpu.hpp"
#include "tests/support/runs.hpp"

using namespace warpglass;
using Outcome = Timing::Outcome;

#define NEED_NVCC() \
  if (platform::find_nvcc().empty()) QSKIP("Whole programs need nvcc, which was not found.")

namespace {

const std::filesystem::path programs = WARPGLASS_PROGRAMS;

/// It has the parameters of FakeGpu::kernel. The tracer finds that it reads x[0].
constexpr const char* add_ptx = R"(.version 7.0
.target sm_75
.address_size 64
.visible .entry add(.param .u64 x, .param .u64 y, .param .u64 z, .param .u64 n) {
  .reg .b64 p;
  .reg .f32 v;
  ld.param.u64 p, [x];
  ld.global.f32 v, [p];
  ret;
}
)";

Request add_job(double limit = 20) {
  return {
      .launch = PtxLaunch{
          add_ptx, "add", {{1}, {32}}, {"f32[5000]", "f32[5000]:random", "f32[5000]:zero", "5000"}, limit}};
}

Results timed_here(const Request& request, test::FakeGpu& fake) {
  Results results;
  time_launch_here(
      request, [&](const Event& event) { results.add(event); }, fake.api().get());
  return results;
}

QString qt(const std::string& text) {
  return QString::fromStdString(text);
}

/// A kernel, checked as the window does it.
struct Surveyed {
  Surveyed(const compiler::CudaFile& opened, const compiler::FileKernel& kernel,
           const explain::LaunchForm& form)
      : setup(explain::setup_of(opened, kernel, form, form.arguments())),
        check(explain::check_within(setup, {})),
        extent(explain::extent_of(check, setup.launch(), {})) {
    for (const simulator::Finding& finding : check.summary.findings)
      faults.push_back(form.describe(finding).text);
  }

  explain::LaunchSetup setup;
  explain::Check check;
  Message extent;
  std::vector<std::string> faults;
};

/// The guessed form, with the block that a user would copy from the program, and a grid that covers the
/// sizes.
explain::LaunchForm form_with(const compiler::CudaFile& opened, const compiler::FileKernel& kernel,
                              const std::string& block, const std::string& grid) {
  explain::LaunchForm form = explain::guess_form(opened, kernel);
  if (!block.empty()) std::tie(form.block, form.grid) = std::pair(block, grid);
  return form;
}

Surveyed survey_of(const compiler::CudaFile& opened, const std::string& name, const std::string& block = {},
                   const std::string& grid = {}) {
  const compiler::FileKernel& kernel = opened.find(name);
  return {opened, kernel, form_with(opened, kernel, block, grid)};
}

}  // namespace

class CudaFileTest : public QObject {
  Q_OBJECT

  QTemporaryDir scratch_;
  std::map<std::string, compiler::CudaFile> opened_;

  std::filesystem::path put(const std::string& name, const std::string& text) {
    const auto path = std::filesystem::path(scratch_.path().toStdString()) / name;
    std::filesystem::create_directories(path.parent_path());
    write_file(path, text);
    return path;
  }

  std::string script(const std::string& name, const std::string& body) {
    const auto path = put(name, "#!/bin/sh\n" + body + "\n");
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return path;
  }

  /// A stand-in for warpglass-cli, which takes its job and then does this.
  Timing time_with(const std::string& body, double limit = 20) {
    const std::string start = "read job\necho '" + encode_event(Start{}) + "'\n";
    return time_at({}, script("child", start + body), add_job(limit), [](const Event&) {}, {});
  }

  static std::pair<int, Json> cli(const QStringList& words) {
    QProcess process;
    process.start(WARPGLASS_CLI, QStringList{"trace", "--format=json"} + words);
    process.waitForFinished(120'000);
    return {process.exitCode(), Json::parse(process.readAllStandardOutput().toStdString(), nullptr, false)};
  }

 private slots:
  void initTestCase() {
    if (platform::find_nvcc().empty()) return;
    std::map<std::string, std::future<compiler::CudaFile>> opening;
    for (const auto& entry : std::filesystem::directory_iterator(programs)) {
      if (entry.path().extension() != ".cu") continue;
      compiler::OpenOptions options{.instantiate = entry.path().stem() == "reduction" ? "sum<2 * 32>" : ""};
      opening[entry.path().stem()] = std::async(
          std::launch::async, [path = entry.path(), options] { return compiler::open_file(path, options); });
    }
    for (auto& [name, file] : opening) opened_[name] = file.get();
    QCOMPARE(opened_.size(), std::size_t{10});
  }

  void programs_open_and_trace_data() {
    for (const char* column : {"program", "signature", "launch", "fault"}) QTest::addColumn<QString>(column);
    QTest::addColumn<int>("line");     // of a global load
    QTest::addColumn<int>("sectors");  // for each of its requests
    // A launch is a grid and a block. With none, the guessed one suits the kernel.
    const auto row = [](const char* program, const char* signature, const char* launch, int line, int sectors,
                        const char* fault = "") {
      QTest::newRow(signature) << program << signature << launch << fault << line << sectors;
    };
    row("vector_add", "vecAdd(const float* a, const float* b, float* c, int n)", "", 10, 4);
    row("vector_add", "saxpy(int n, float alpha, const float* x, float* y)", "79 128", 17, 4,
        "Line 17, thread 16 of block 78 reads element 10,000 of x, a buffer of 10,000.");
    row("matrix_add", "MatAdd(Matrix A, Matrix B, Matrix C)", "2x8 32x8", 15, 32);
    row("matmul", "matmul(const float* A, const float* B, float* C, int N)", "", 21, 4);
    row("reduction", "lab::reduce<int, 128u>(const int* in, int* out, unsigned long n)", "", 11, 4);
    row("reduction", "sum<64>(const int* in, int* out, int n)", "", 26, 4);
    row("histogram", "histogram(const unsigned char* text, unsigned int* bins, int length)", "", 15, 1);
    row("stencil", "stencil_1d(float* in, float* out)", "40 64", 14, 4, "Line 22, ");
    row("blur", "blurKernel(const unsigned char* in, unsigned char* out, int w, int h)", "", 19, 0);
    row("particles", "step(Particle* particles, int count, float dt, float3 gravity)", "", 15, 28,
        "Line 15, thread 16 of block 39 reads element 10,000 of particles, a buffer of 10,000.");
    row("scan", "scan(int* data, int n)", "", 9, 4);
    row("hello", "hello()", "2 4", 0, 0);
  }

  void programs_open_and_trace() {
    NEED_NVCC();
    QFETCH(QString, program);
    QFETCH(QString, signature);
    QFETCH(QString, launch);
    QFETCH(QString, fault);
    QFETCH(int, line);
    QFETCH(int, sectors);
    const compiler::CudaFile& opened = opened_.at(program.toStdString());
    QVERIFY2(!opened.failure, opened.log.c_str());
    QVERIFY(qt(opened.ptx).contains(".target sm_75"));
    const compiler::FileKernel& kernel = opened.find(signature.section('(', 0, 0).toStdString());
    QCOMPARE(qt(kernel.signature()), signature);
    const Surveyed survey = survey_of(opened, kernel.symbol, launch.section(' ', 1).toStdString(),
                                      launch.section(' ', 0, 0).toStdString());
    QCOMPARE(qt(survey.extent.code), "traced-all");
    const QString faults = qt(join(survey.faults, "\n"));
    QVERIFY2(fault.isEmpty() ? faults.isEmpty() : faults.contains(fault), qPrintable(faults));
    if (line == 0) return;
    const explain::Requests loads =
        explain::trace_lines(survey.setup).lines.at(line).global.at(simulator::Operation::load);
    if (sectors > 0) QCOMPARE(loads.sectors, sectors * loads.count);
  }

  /// As the driver must, before any of them can be timed.
  void their_ptx_assembles_for_old_and_new_cards() {
    NEED_NVCC();
    const QString ptxas = qt(platform::find_nvcc().replace_filename("ptxas"));
    if (!QFile::exists(ptxas)) QSKIP("There is no ptxas beside nvcc.");
    for (const auto& [name, opened] : opened_) {
      const QString file = qt(put(name + ".ptx", opened.ptx));
      for (const char* card : {"-arch=sm_75", "-arch=sm_90"})
        QVERIFY2(QProcess::execute(ptxas, {card, file, "-o", file + ".cubin"}) == 0, name.c_str());
    }
  }

  void only_device_code_runs() {
    NEED_NVCC();
    const QString printed = qt(survey_of(opened_.at("hello"), "hello", "4", "2").check.summary.output);
    QCOMPARE(printed.count("Hello from block"), 8);
    QVERIFY(!printed.contains("CPU"));
  }

  void a_large_launch_is_traced_at_its_ends() {
    NEED_NVCC();
    const compiler::CudaFile& opened = opened_.at("vector_add");
    const compiler::FileKernel& kernel = opened.find("saxpy");
    explain::LaunchForm form = form_with(opened, kernel, "128", "781251");
    form.fields[2].value = form.fields[3].value = "100,000,001";
    const Surveyed survey(opened, kernel, form);
    QCOMPARE(qt(survey.extent.code), "traced-ends");
    QVERIFY(qt(survey.faults.at(0)).contains("thread 1 of block 781250 reads element 100,000,001 of x"));
    const explain::TracedWarp tracedWarp = explain::trace_kernel_warp(survey.setup, 2, 1, 8);
    QCOMPARE(qt(tracedWarp.trace.steps.at(0).array), "x");
    QCOMPARE(tracedWarp.trace.steps.at(0).offsets[0], Count{2 * 128 + 32} * 4);
    QCOMPARE(qt(tracedWarp.lines.at(17)), "y[i] += alpha * x[i];");
  }

  void a_fault_names_its_own_buffer_and_counts_its_structs() {
    NEED_NVCC();
    const auto opened = compiler::open_file(
        put("wild.cu",
            "__global__ void rows(const float* a, float* b) { b[0] = a[(threadIdx.x - 1) * size_t{64}]; }\n"
            "__global__ void before(const float3* p, float* b) { b[0] = (p + threadIdx.x - 1)->x; }\n"));
    QVERIFY(qt(survey_of(opened, "rows").faults.at(0)).contains("element 274,877,906,880 of a,"));
    QVERIFY(qt(survey_of(opened, "before").faults.at(0)).endsWith("element -1 of p, a buffer of 256."));
  }

  void a_zero_byte_is_refused() {
    const auto file =
        put("zero.cu", std::string("__global__ void a() {}\n") + '\0' + "__global__ void b() {}\n");
    QCOMPARE(qt(refusal_of([&] { compiler::open_file(file); }).code), "source-not-text");
  }

  void only_whole_numbers_are_constants() {
    const compiler::SourceOutline outline("const int N = 1e6; const size_t M = 0x10UL << 2;");
    QVERIFY(!outline.constant("N"));
    QCOMPARE(outline.constant("M").value(), 64);
  }

  void odd_names_reach_no_shell() {
    NEED_NVCC();
    const std::string folder = "my $(lab) `one` \"2\"/";
    put(folder + "k.cuh", "\n__global__ void k(int* p) { *p = 1; }\n");
    const auto opened =
        compiler::open_file(put(folder + "-o a;$b'.cu", "#include \"k.cuh\"\nint main() {}\n"));
    QVERIFY2(!opened.failure, opened.log.c_str());
    QCOMPARE(qt(opened.find("k").file.filename()), "k.cuh");
    QCOMPARE(qt(opened.find("k").signature()), "k(int* p)");
  }

  void errors_have_their_lines() {
    NEED_NVCC();
    const auto opened =
        compiler::open_file(put("lab 2.cu", "int main() {}\n\n__global__ void k() { oops = 1; }\n"));
    QCOMPARE(qt(opened.failure.value().code), "not-compiled");
    QCOMPARE(opened.diagnostics.at(0).line, 3);
    QVERIFY(qt(opened.log).startsWith("lab 2.cu(3)"));
  }

  void a_missing_or_endless_nvcc_is_named() {
    const auto file = programs / "hello.cu";
    QCOMPARE(qt(compiler::open_file(file, {.nvcc = {}}).failure.value().code), "no-nvcc");
    try {
      compiler::open_file(file, {.nvcc = {script("nvcc", "exec sleep 600"), std::chrono::milliseconds(50)}});
      QFAIL("It was waited for.");
    } catch (const Error& error) {
      QCOMPARE(qt(error.message().code), "nvcc-time-limit");
    }
  }

  void skimming_survives_any_cut() {
    const std::string text = read_file(programs / "matrix_add.cu") + "#define A A\n/* '\\";
    for (std::size_t length = 0; length <= text.size(); ++length) {
      const compiler::SourceOutline outline(std::string_view(text).substr(0, length));
      QVERIFY(outline.members("Matrix").size() <= 3 && outline.parameters("MatAdd", 10).size() <= 3);
      QVERIFY(outline.cuda_calls().size() < 20 && !outline.constant("A") &&
              outline.kernel_templates().empty());
    }
  }

  void a_struct_is_typed_as_its_members() {
    const ptx::Program program{.parameters = {{.bytes = 24, .aggregate = true}}};
    simulator::Memory memory;
    const auto given = simulator::parse_arguments(program, {"{u8:7;f32[3];i16:-1}"}, memory);
    QCOMPARE(given.buffers.at(0).offset, std::size_t{8});
    QCOMPARE(given.values[0][0], '\7');
    QCOMPARE(std::memcmp(&given.values[0][8], &given.buffers[0].address, 8), 0);
    QVERIFY(given.values[0].substr(16, 3) == std::string("\xFF\xFF\0", 3));
    for (const char* typed : {"5", "{}", "{5}", "{i32:1}", "{u8:300;f32[3]}", "{i64:1;i64:1;i64:1;u8:1}"})
      QCOMPARE(qt(refusal_of([&] { simulator::parse_arguments(program, {typed}, memory); }).code),
               "bad-argument");
  }

  void every_launch_starts_from_the_traced_contents() {
    const PtxLaunch job = add_job().launch.value();
    const ptx::Program program = ptx::decode(ptx::read(job.ptx), job.symbol);
    simulator::Memory memory;
    const auto random = simulator::parse_arguments(program, job.arguments, memory).buffers[1];
    const std::string traced = memory.read(random.address, random.bytes);
    test::FakeGpu fake;
    int right = 0;
    fake.kernel = [&](const float* x, const float* y, float*, Count n) {
      right += n == 5000 && x[4999] == 4999 && std::memcmp(y, traced.data(), traced.size()) == 0;
      const_cast<float*>(x)[4999] = 0;
    };
    const Measurement timed = timed_here(add_job(), fake).measurements.at(0);
    QCOMPARE(timed.status, Status::unverified);
    const int samples = timed.seconds.value().total.samples;
    QCOMPARE(right, samples + 1);
    QVERIFY(fake.calls["cudaMemsetAsync"] - fake.calls["flush"] >= right);
    QCOMPARE(fake.calls["flush"], samples);

    QVERIFY(fake.held.empty());
  }

  void gpu_errors_are_answers() {
    test::FakeGpu fake;
    Request huge = add_job();
    huge.launch->arguments[0] = "f32[8G]";
    QCOMPARE(qt(timed_here(huge, fake).measurements.at(0).reason.value().code), "out-of-memory");
    fake.error = [](const std::string& call, int) { return call == "cuLaunchKernel" ? 700 : 0; };
    QCOMPARE(timed_here(add_job(), fake).measurements.at(0).status, Status::failed);
  }

  void the_run_after_a_lost_child_works() {
    QCOMPARE(qt(time_with("kill -9 $$").reason.code), "child-failed");
    QCOMPARE(qt(time_with("read never", 0.05).reason.code), "time-limit");
    const Stats seconds{2, 1, 3, 9};
    const Measurement sent{.processor = Processor::gpu,
                           .status = Status::unverified,
                           .seconds = Seconds{.total = seconds, .kernel = seconds}};
    const Timing back = time_with("echo noise\necho '" + encode_event(sent) + "'");
    QCOMPARE(back.outcome, Outcome::timed);
    QVERIFY(back.seconds == seconds);
    QVERIFY(qt(back.sentence().text).contains("live, unverified"));
  }

  /// As on a remote host, whose link may drop.
  void the_other_side_keeps_the_limit_itself() {
    QProcess host;
    host.start(WARPGLASS_CLI, {"run", "--request=-", "--until-eof", "--format=json"});
    host.write((encode_request(add_job(1e-12)) + "\n").c_str());
    QVERIFY(host.waitForFinished(120'000));
    const auto answer = decode_event(host.readAllStandardOutput().split('\n').value(1).toStdString());
    QCOMPARE(qt(std::get<Measurement>(answer.value()).reason.value().code), "time-limit");
  }

  void the_command_holds_back_a_fault() {
    const QString file = qt(put("add.ptx", add_ptx));
    QCOMPARE(cli({file}).second.at(0).at("parameters").size(), std::size_t{4});
    const auto reason = [&](const QString& x, const QStringList& more) {
      const auto answer = cli(QStringList{file, "--kernel=add", "--grid=1", "--block=1", "--arg=" + x,
                                          "--arg=0", "--arg=0", "--arg=0", "--time", "--on=recorded:h100"} +
                              more);
      return QString::number(answer.first) + qt(answer.second.at("timing").at("reason").at("code"));
    };
    QCOMPARE(reason("f32[1]", {}), "0not-live");
    QCOMPARE(reason("f32[0]", {}), "1has-fault");
    QCOMPARE(reason("f32[0]", {"--force"}), "1not-live");
    QCOMPARE(cli({file, "--kernel=add", "--grid=1"}).first, 2);
  }

  void the_command_times_on_a_gpu() {
    const auto answer = cli({qt(put("add.ptx", add_ptx)), "--kernel=add", "--time"});
    QCOMPARE(answer.first, 0);
    const Json& timing = answer.second.at("timing");
    if (timing.at("status") == "skipped") QSKIP(timing.at("reason").at("text").get<std::string>().c_str());
    QVERIFY(timing.at("seconds").at("median") > 0 && timing.at("verified") == false);
  }
};

QTEST_GUILESS_MAIN(CudaFileTest)
#include "cuda_file_test.moc"
