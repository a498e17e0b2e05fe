#include <QProcess>
#include <QTest>
#include <algorithm>

#include "compiler/kernel_excerpt.hpp"
#include "cuda/kernel_file.hpp"
#include "experiments/harness/job.hpp"
#include "experiments/programs/program.hpp"
#include "tests/model/refusal.hpp"
#include "tests/runtime/workspace.hpp"

using namespace warpglass;

class ProgramsTest : public QObject {
  Q_OBJECT

  Catalogue catalogue_ = standard_catalogue();

  SavedProgram program_of(const RunOptions& options, const std::string& variant,
                          TargetGpu gpu = {80, 108}) const {
    const Experiment& experiment = catalogue_.find(options.experiment);
    return write_program(experiment, resolve(experiment.spec, options), variant, gpu);
  }

  static bool is_beyond_the_simulator(const std::string& experiment, const VariantSpec& variant) {
    return variant.role == Role::library && (experiment == "spmv" || experiment == "tensor-cores");
  }

  struct Joined {
    std::string text;
    QStringList names;  ///< of the programs, whose namespaces are program0, program1 and so on
  };

  /// One file holds them all, each in a namespace, since nvcc spends most of its time on the headers.
  Joined join_small_programs() const {
    std::string includes;
    Joined joined;
    for (const Experiment& experiment : catalogue_.experiments) {
      const bool is_area = experiment.spec.parameter("size").kind == ParameterKind::area;
      for (const MemoryModeInfo& mode : memory_modes) {
        if (!experiment.spec.has_memory_mode(mode.id)) continue;
        const RunOptions options{
            .experiment = experiment.spec.id,
            .settings = {{"memory", std::string(mode.id)}, {"size", is_area ? "131x67" : "257"}}};
        for (const VariantSpec& variant : experiment.spec.variants) {
          // Other kernels and libraries take long to compile, and differ little from mode to mode.
          const bool is_main = experiment.spec.main_variants.back() == variant.id;
          if (variant.processor() == Processor::cpu || (!is_main && mode.mode != MemoryMode::pageable))
            continue;
          if (is_beyond_the_simulator(experiment.spec.id, variant)) continue;
          const SavedProgram program = program_of(options, variant.id);
          const std::string text = program.text();
          const std::size_t body = text.find('\n', text.rfind("#include")) + 1;
          includes += text.substr(0, body);
          joined.text +=
              "namespace program" + std::to_string(joined.names.size()) + " {\n" + text.substr(body) + "}\n";
          joined.names << QString::fromStdString(program.name);
        }
      }
    }
    joined.text.insert(0, includes);
    return joined;
  }

 private slots:
  // Running them also shows that they compile.
  void every_variant_runs_in_every_memory_mode_with_no_finding() {
    const Workspace workspace;
    SKIP_WITHOUT_TOOLKIT(workspace);
    auto [text, names] = join_small_programs();
    QVERIFY(names.size() > 100);
    text += "int main() {\n";
    for (qsizetype i = 0; i < names.size(); ++i) {
      text += "  std::printf(\"" + names[i].toStdString() + "\\n\");\n";
      text += "  if (program" + std::to_string(i) + "::main() != 0) return 1;\n";
    }
    workspace.write("all.cu", QByteArray::fromStdString(text + "}\n"));
    const Execution run = workspace.exec("all.cu --nvcc-option=-std=c++17 --nvcc-option=-Xcompiler=-fopenmp");
    QVERIFY2(run.status == 0, (run.out.right(200) + run.err.right(700)).data());
    QCOMPARE(run.remarks("findings"), QStringList());
    QCOMPARE(run.out.count("Passed: 0 wrong"), names.size());
  }

  void programs_that_the_simulator_cannot_run_compile() {
    const Workspace workspace;
    SKIP_WITHOUT_TOOLKIT(workspace);
    for (const auto& [experiment, variant] :
         {std::pair("spmv", "cusparse"), {"tensor-cores", "cublas"}, {"tensor-cores", "tuned"}}) {
      QProcess nvcc;
      nvcc.start(WARPGLASS_NVCC,
                 {"-std=c++17", "-arch=compute_90a", "-ptx", "-x", "cu", "-", "-o", "/dev/null"});
      nvcc.write(program_of({experiment}, variant, {}).text().c_str());
      nvcc.closeWriteChannel();
      QVERIFY2(nvcc.waitForFinished(120'000) && nvcc.exitCode() == 0, nvcc.readAllStandardError().data());
    }
  }

  void a_program_has_the_users_settings() {
    const std::string text =
        program_of({.experiment = "vector-add",
                    .settings = {{"size", "1000"}, {"block", "96"}, {"grid", "7"}, {"memory", "mapped"}}},
                   "grid-stride")
            .text();
    for (const char* part :
         {"n = 1000;", "block(96)", "add_grid_stride<float><<<7, block>>>", "cudaHostAllocMapped"})
      QVERIFY2(text.find(part) != std::string::npos, part);
    QVERIFY(text.find("cudaMemcpy") == std::string::npos);
  }

  void what_has_no_program_is_refused() {
    QCOMPARE(refusal_of([&] { program_of({"vector-add"}, "cpu-serial"); }).field, "variant");
    QCOMPARE(refusal_of([&] { program_of({"zero-copy"}, "plain"); }).field, "memory");
  }

  void an_excerpt_has_one_kernel_and_what_it_uses() {
    const QString text = QString::fromStdString(
        compiler::kernel_excerpt(find_kernel_file("reduction.cu")->source, {"sum_strided"}));
    QCOMPARE(text.count("__global__"), 1);
    QVERIFY(text.contains("float own_share(") && !text.contains("warp_sum"));
  }

  void defaults_said_to_exceed_l2_exceed_that_of_a_consumer_card() {
    for (const Experiment& experiment : catalogue_.experiments) {
      if (experiment.spec.presets.front().title != "Larger than L2") continue;
      const Job job = list_jobs(experiment, resolve(experiment.spec, {}), {}).back();
      QVERIFY2(job.workload().array_bytes() > 120 << 20, experiment.spec.id.c_str());
    }
  }
};

QTEST_GUILESS_MAIN(ProgramsTest)
#include "programs_test.moc"
