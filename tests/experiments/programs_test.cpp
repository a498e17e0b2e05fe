#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <algorithm>

#include "compiler/kernel_excerpt.hpp"
#include "compiler/nvcc.hpp"
#include "cuda/kernel_file.hpp"
#include "experiments/harness/job.hpp"
#include "experiments/programs/program.hpp"
#include "model/files.hpp"
#include "tests/model/refusal.hpp"

using namespace warpglass;

class ProgramsTest : public QObject {
  Q_OBJECT

  Catalogue catalogue_ = standard_catalogue();

  SavedProgram program_of(const RunOptions& options, const std::string& variant) const {
    const Experiment& experiment = catalogue_.find(options.experiment);
    return write_program(experiment, resolve(experiment.spec, options), variant);
  }

 private slots:
  // One file holds them all, each in a namespace, since nvcc spends most of its time on the headers.
  void every_variant_compiles_in_every_memory_mode() {
    const auto nvcc = compiler::find_nvcc();
    if (nvcc.empty()) QSKIP("Compiling the programs needs nvcc.");
    std::string includes;
    std::string bodies;
    int count = 0;
    for (const Experiment& experiment : catalogue_.experiments) {
      for (const MemoryModeInfo& mode : memory_modes) {
        if (!experiment.spec.has_memory_mode(mode.id)) continue;
        for (const VariantSpec& variant : experiment.spec.variants) {
          // Other kernels and libraries take long to compile, and differ little from mode to mode.
          const bool is_main = experiment.spec.main_variants.back() == variant.id;
          if (variant.processor() == Processor::cpu || (!is_main && mode.mode != MemoryMode::pageable))
            continue;
          const std::string text =
              program_of({.experiment = experiment.spec.id, .settings = {{"memory", std::string(mode.id)}}},
                         variant.id)
                  .text();
          const std::size_t body = text.find('\n', text.rfind("#include")) + 1;
          includes += text.substr(0, body);
          bodies += "namespace program" + std::to_string(++count) + " {\n" + text.substr(body) + "}\n";
        }
      }
    }
    QVERIFY(count > 100);
    const QTemporaryDir folder;
    write_file(folder.filePath("all.cu").toStdString(), includes + bodies);
    QProcess compiler;
    compiler.setWorkingDirectory(folder.path());
    compiler.start(nvcc.c_str(), {"-std=c++17", "-Xcompiler", "-fopenmp", "-c", "all.cu"});
    QVERIFY(compiler.waitForFinished(-1));
    QVERIFY2(compiler.exitCode() == 0, compiler.readAllStandardError().constData());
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
