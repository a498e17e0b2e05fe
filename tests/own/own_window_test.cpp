#include "gui/own/own_window.hpp"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

#include "gui/charts/chart_view.hpp"
#include "gui/language/text.hpp"
#include "gui/pages/code_view.hpp"
#include "model/files.hpp"
#include "model/text.hpp"
#include "tests/gui/window_driver.hpp"

using namespace warpglass;
using namespace warpglass::gui;

class OwnWindowTest : public QObject {
  Q_OBJECT

  static constexpr int patienceMs = 60'000;
  QTemporaryDir folder_;

 private slots:
  void initTestCase() { isolateSettings(folder_); }

  void followsTheFormAndTheFile() {
    if (own::find_nvcc().empty()) QSKIP("Whole programs need nvcc, which is not on PATH.");
    const std::string source =
        "__global__ void scale(float* x, int n) {\n"
        "  int i = blockIdx.x * blockDim.x + threadIdx.x;\n"
        "  x[i] *= 2;\n"
        "}\n"
        "int main() {}\n";
    const QString path = folder_.filePath("lab.cu");
    write_file(toPath(path), source);
    StagedRunner::Stage stage;
    WindowDriver driver(stage);
    driver.window.openFiles({path});
    QTRY_VERIFY(driver.window.findChild<OwnWindow*>() != nullptr);
    const auto* window = driver.window.findChild<OwnWindow*>();
    const auto* code = static_cast<CodeView*>(window->findChild<QPlainTextEdit*>("ownSource"));
    const auto field = [&](const char* name) { return window->findChild<QLineEdit*>(name); };
    const auto remark = [&] {
      const QListWidgetItem* first = window->findChild<QListWidget*>("ownRemarks")->item(0);
      return first != nullptr ? first->text() : QString();
    };

    QTRY_COMPARE_WITH_TIMEOUT(
        remark(), "Line 3, thread 16 of block 39 reads element 10,000 of x, a buffer of 10,000.", patienceMs);
    QVERIFY(!code->marks().at(3).isFaulty);  // a guess proves nothing
    field("field-x")->setText("10,000");
    QTRY_VERIFY_WITH_TIMEOUT(code->marks().at(3).isFaulty, patienceMs);
    window->findChild<QPushButton*>("ownTime")->click();
    QVERIFY(window->findChild<QLabel*>("ownTimed")->text().contains("not sent to the GPU"));
    QVERIFY(window->findChild<QPushButton*>("ownForce")->isVisible());

    field("field-x")->setText("many");
    QTRY_VERIFY_WITH_TIMEOUT(remark().contains("many"), patienceMs);
    field("field-x")->setText("99,000");
    QTRY_COMPARE_WITH_TIMEOUT(remark(), QString(), patienceMs);

    // write_file saves by renaming, as editors do.
    write_file(toPath(path), replace_all(source, "x[i]", "y[i]"));
    QTRY_VERIFY_WITH_TIMEOUT(remark().contains("does not compile"), patienceMs);
    QVERIFY(code->marks().at(3).isFaulty);
    write_file(toPath(path), replace_all(source, "x[i]", "x[8 * i]"));
    QTRY_VERIFY_WITH_TIMEOUT(window->findChild<ChartView*>()->headline().contains("32 sectors"), patienceMs);
    QCOMPARE(field("field-x")->text(), "99,000");
    QCOMPARE(code->marks().at(3).tags.at(0).text, "32 sectors");

    // A button that is disabled at the first step would lose the keyboard's focus.
    auto* back = window->findChild<QPushButton*>("ownBack");
    back->click();
    QVERIFY(back->isEnabled());
    QCOMPARE(window->findChild<ChartView*>()->figure().step, 0U);
  }
};

QTEST_MAIN(OwnWindowTest)
#include "own_window_test.moc"
