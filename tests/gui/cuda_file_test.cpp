#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

#include "compiler/installer.hpp"
#include "compiler/nvcc.hpp"
#include "gui/charts/chart_view.hpp"
#include "gui/editor/code_editor.hpp"
#include "gui/translation/file_names.hpp"
#include "model/files.hpp"
#include "model/text.hpp"
#include "platform/environment.hpp"
#include "tests/gui/window_driver.hpp"

using namespace warpglass;
using namespace warpglass::gui;

class CudaFileWindowTest : public QObject {
  Q_OBJECT

  static constexpr int patienceMs = 60'000;
  QTemporaryDir folder_;
  const std::string source_ =
      "__global__ void scale(float* x, int n) {\n"
      "  int i = blockIdx.x * blockDim.x + threadIdx.x;\n"
      "  x[i] *= 2;\n"
      "}\n";

  QString save(const char* name, const std::string& text) {
    write_file(toPath(folder_.filePath(name)), text);  // by renaming, as editors do
    return folder_.filePath(name);
  }

  static QString remark(WindowDriver& user) {
    const QListWidgetItem* first = user.window.findChild<QListWidget*>("editRemarks")->item(0);
    return first != nullptr ? first->text() : QString();
  }

 private slots:
  void initTestCase() {
    isolateSettings(folder_);
    qputenv("XDG_CACHE_HOME", folder_.filePath("cache").toUtf8());
  }

  void init() {
    if (platform::find_nvcc().empty()) QSKIP("Whole programs need nvcc, which was not found.");
  }

  void offersTheCompilerWhereItIsMissing() {
    if (failure_of(compiler::Installer::usual))
      QSKIP("This build's CUDA is not the one that can be fetched.");
    const auto nvcc = std::filesystem::canonical(platform::find_nvcc());
    const QByteArray path = qgetenv("PATH");
    const auto home = platform::variable("CUDA_HOME");
    const auto restore = qScopeGuard([&] {
      qputenv("PATH", path);
      home ? qputenv("CUDA_HOME", home->c_str()) : qunsetenv("CUDA_HOME");
      std::filesystem::remove_all(platform::own_toolkit());
    });
    qputenv("PATH", "/usr/bin:/bin");
    qputenv("CUDA_HOME", "/nowhere");
    qputenv("PIP_NO_INDEX", "1");
    if (!platform::find_nvcc().empty()) QSKIP("This computer's nvcc cannot be hidden.");

    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.window.openFiles(
        {save("launch.cu", source_ + "void launch(float* x) { scale<<<1, 32>>>(x, 32); }\n")});
    QTRY_VERIFY_WITH_TIMEOUT(user.visible("getCompiler") != nullptr, patienceMs);
    user.click("getCompiler");
    QVERIFY(user.text("compilerTerms").contains("195 MB"));
    QVERIFY(!std::filesystem::exists(platform::own_toolkit().string() + ".part"));
    user.click("acceptLicence");
    QTRY_VERIFY_WITH_TIMEOUT(user.text("compilerOutcome").contains("pip"), patienceMs);

    // As if it had arrived after all.
    std::filesystem::create_directories(platform::own_toolkit() / "bin");
    std::filesystem::create_symlink(nvcc, platform::own_toolkit() / "bin/nvcc");
    user.click("acceptLicence");
    QTRY_VERIFY_WITH_TIMEOUT(user.visible("getCompiler") == nullptr, patienceMs);
    QVERIFY(user.text("compilerOutcome").startsWith("The CUDA compiler is in"));
  }

  void followsTheFormAndTheFile() {
    const std::string& program = source_;
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.window.openFiles({save("lab.cu", program)});
    const auto* code = user.find<CodeEditor>("editor");
    const auto isFaulty = [&] { return code->marks().contains(3) && code->marks().at(3).isFaulty; };
    QTRY_COMPARE_WITH_TIMEOUT(remark(user),
                              "Line 3, thread 16 of block 39 reads element 10,000 of x, a buffer of 10,000.",
                              patienceMs);
    QVERIFY(!isFaulty());  // a guess proves nothing
    user.type("x", "10,000");
    QTRY_VERIFY_WITH_TIMEOUT(isFaulty(), patienceMs);
    user.click("runEdit");
    QVERIFY(user.text("editTiming").contains("not sent to the GPU"));
    QVERIFY(user.visible("bannerOffer"));

    user.type("x", "many");
    QTRY_VERIFY_WITH_TIMEOUT(user.text("editStatus").contains("many"), patienceMs);
    user.type("x", "99,000");
    QTRY_VERIFY_WITH_TIMEOUT(user.text("editStatus").endsWith("No fault found."), patienceMs);
    QCOMPARE(remark(user), QString());

    save("lab.cu", replace_all(program, "x[i]", "y[i]"));
    QTRY_VERIFY_WITH_TIMEOUT(user.text("editStatus").contains("does not compile"), patienceMs);
    QVERIFY(isFaulty());
    save("lab.cu", replace_all(program, "x[i]", "x[8 * i]"));
    QTRY_VERIFY_WITH_TIMEOUT(user.text("editStatus").contains("No fault found"), patienceMs);
    QCOMPARE(user.find<QLineEdit>("field-x")->text(), "99,000");
    QCOMPARE(code->marks().at(3).tags.at(0).text, "32 sectors");

    user.chooseTab("Warps");
    QTRY_VERIFY_WITH_TIMEOUT(user.find<ChartView>("chart")->headline().contains("32 sectors"), patienceMs);
    // A button that is disabled at the first step would lose the keyboard's focus.
    user.click("stepBack");
    QVERIFY(user.find("stepBack")->isEnabled());
    QCOMPARE(user.window.session().figure().step, 0U);
  }

  void runsAProgramOnlyWhenAskedAndShowsItsLaunches() {
    if (!std::filesystem::exists(compiler::BuildOptions::usual_runtime()))
      QSKIP("This build has no CUDA runtime.");
    const QString proof = folder_.filePath("it-ran");
    const std::string program = "#include <cstdio>\n" + source_ +
                                "int main() {\n"
                                "  fclose(fopen(\"" +
                                proof.toStdString() +
                                "\", \"w\"));\n"
                                "  float* x;\n"
                                "  cudaMallocManaged(&x, 4096);\n"
                                "  x[0] = 21;\n"
                                "  scale<<<4, 256>>>(x, 1024);\n"
                                "  printf(\"%g\\n\", x[0]);\n"
                                "  scale<<<2, 64>>>(x, 128);\n"
                                "  getchar();\n"
                                "}\n";
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.window.openFiles({save("whole.cu", program)});
    QTRY_VERIFY_WITH_TIMEOUT(user.text("programStatus").contains("Press Run"), patienceMs);
    user.click("runEdit");
    QVERIFY(user.text("bannerText").contains("your rights"));
    QVERIFY(!QFile::exists(proof));
    user.click("bannerOffer");
    QTRY_VERIFY_WITH_TIMEOUT(user.text("programStatus").contains("One fault"), patienceMs);
    QVERIFY(QFile::exists(proof));
    QCOMPARE(user.find<QPlainTextEdit>("programOutput")->toPlainText(), "42\n");
    QVERIFY(user.find<CodeEditor>("editor")->marks().at(12).isFaulty);

    auto* calls = user.find<QListWidget>("programCalls");
    QCOMPARE(calls->count(), 4);
    QVERIFY(calls->item(3)->text().startsWith("13   scale, 2 blocks of 64"));
    calls->setCurrentRow(3);
    user.click("launch-in-coverage");
    const auto headline = [&] { return user.find<ChartView>("chart")->headline(); };
    QTRY_VERIFY_WITH_TIMEOUT(headline().contains("writes 128 of 1,024 elements"), patienceMs);
    user.chooseTab("Why");
    QTRY_VERIFY_WITH_TIMEOUT(headline().contains("is bound by"), patienceMs);
    user.chooseTab("Warps");
    QTRY_VERIFY_WITH_TIMEOUT(headline().contains("4 sectors"), patienceMs);
  }

  void cancelsAProgramThatNeverEnds() {
    if (!std::filesystem::exists(compiler::BuildOptions::usual_runtime()))
      QSKIP("This build has no CUDA runtime.");
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.window.openFiles({save(
        "endless.cu",
        "#include <cstdio>\nint main() {\n  puts(\"begun\");\n  for (volatile int i = 0;;) i = 1;\n}\n")});
    QTRY_VERIFY_WITH_TIMEOUT(user.text("programStatus").contains("Press Run"), patienceMs);
    user.click("runEdit");
    user.click("bannerOffer");
    QTRY_COMPARE_WITH_TIMEOUT(user.find<QPlainTextEdit>("programOutput")->toPlainText(), "begun\n",
                              patienceMs);
    user.click("runEdit");
    QTRY_VERIFY_WITH_TIMEOUT(user.text("programStatus").contains("cancelled"), patienceMs);
  }

  void typedTextOutlastsASaveElsewhereAndACrash() {
    const WindowOptions options{.backend = Backend{}, .draftFolder = folder_.filePath("edits")};
    StagedRunner::Stage stage;
    WindowDriver user(std::make_unique<StagedRunner>(stage), options);
    const QString path = save("typed.cu", source_);
    user.window.openFiles({path});
    auto* code = user.find<CodeEditor>("editor");
    QTest::keyClicks(code, "/* mine */");
    QTRY_VERIFY_WITH_TIMEOUT(!remark(user).isEmpty(), patienceMs);
    QCOMPARE(read_file(toPath(path)), source_);

    save("typed.cu", source_ + "// theirs\n");
    QTRY_VERIFY_WITH_TIMEOUT(user.text("bannerText").contains("changed on disk"), patienceMs);
    QVERIFY(code->toPlainText().contains("mine"));

    WindowDriver next(std::make_unique<StagedRunner>(stage), options);
    next.click("bannerOffer");
    QVERIFY(next.find<CodeEditor>("editor")->toPlainText().contains("mine"));
    next.click("revertEdit");
    QVERIFY(next.find<CodeEditor>("editor")->toPlainText().endsWith("// theirs\n"));
    next.click("discardEdit");
    QVERIFY(next.visible("form-vector-add"));
  }

  void saysThatConstantMemoryIsUnset() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.window.openFiles({save(
        "constant.cu",
        "__constant__ float weights[4];\n__global__ void k(float* x) { x[threadIdx.x] = weights[1]; }\n")});
    QTRY_VERIFY_WITH_TIMEOUT(remark(user).endsWith("holds zeros: weights."), patienceMs);
  }
};

QTEST_MAIN(CudaFileWindowTest)
#include "cuda_file_test.moc"
