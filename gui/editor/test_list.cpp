#include "gui/editor/test_list.hpp"

#include "gui/translation/text.hpp"

namespace warpglass::gui {

TestList::TestList() {
  setObjectName("taskTests");
  setAccessibleName(tr("Cases and goals"));
  setWordWrap(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollMode(ScrollPerPixel);
  for (const auto chosen : {&QListWidget::itemActivated, &QListWidget::itemClicked}) {
    connect(this, chosen, this, [this](const QListWidgetItem* item) {
      if (const int line = item->data(Qt::UserRole).toInt(); line > 0) emit lineChosen(line);
    });
  }
  hide();
}

void TestList::setNames(const QStringList& names) {
  constexpr qsizetype mostRows = 7;
  names_ = names;
  tests_.clear();
  setVisible(!names.isEmpty());
  // The height stays while the words change, so that the text does not jump as it is typed.
  setFixedHeight(static_cast<int>(std::min(names.size() + 1, mostRows)) * (fontMetrics().lineSpacing() + 4) +
                 8);
  fill();
}

void TestList::showOutcomes(const std::vector<EditReport::Test>& tests) {
  tests_ = tests;
  fill();
}

void TestList::setTheme(const Theme& theme) {
  if (std::exchange(theme_, theme).text != theme.text) fill();
}

void TestList::fill() {
  clear();
  if (tests_.empty()) {
    for (const QString& name : names_) (new QListWidgetItem("○ " + name, this))->setForeground(theme_.muted);
  }
  for (const EditReport::Test& test : tests_) {
    const QString words = tr("%1: %2").arg(test.name, test.words);
    auto* item = new QListWidgetItem((test.passed ? "✓ " : "✗ ") + words, this);
    item->setForeground(test.passed ? theme_.passed : theme_.error);
    item->setData(Qt::UserRole, test.line);
    item->setData(Qt::AccessibleTextRole, (test.passed ? tr("Passed. %1") : tr("Not passed. %1")).arg(words));
    item->setToolTip(plainTip(words));
  }
}

}  // namespace warpglass::gui
