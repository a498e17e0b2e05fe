#include "gui/editor/argument_form.hpp"

#include <QGridLayout>
#include <QLineEdit>

#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/glossary.hpp"

namespace warpglass::gui {

ArgumentForm::ArgumentForm(std::function<void()> edited) : edited_(std::move(edited)) {
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  viewport()->setAutoFillBackground(false);
}

void ArgumentForm::setForm(const explain::LaunchForm& form) {
  form_.is_guess = form.is_guess;
  if (form == form_ && widget() != nullptr) return;  // so that a reload leaves the focus where it is
  delete takeWidget();
  form_ = form;
  auto* sheet = new QWidget;
  auto* grid = new QGridLayout(sheet);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setSpacing(6);
  int row = 0;
  const auto addLine = [&](const QString& name, const QString& title, std::string& value, int columns) {
    QLabel* label = plainLabel({});
    label->setWordWrap(false);
    label->setText(label->fontMetrics().elidedText(title, Qt::ElideMiddle, 104));
    auto* line = new QLineEdit(toQt(value));
    line->setObjectName(name);
    line->setAccessibleName(title);
    connect(line, &QLineEdit::textChanged, this, [this, &value](const QString& text) {
      value = text.toStdString();
      form_.is_guess = false;
      edited_();
    });
    grid->addWidget(label, row, 0);
    grid->addWidget(line, row++, 1, 1, columns);
    return line;
  };

  for (explain::ArgumentField& field : form_.fields) {
    const QString name = toQt(field.name);
    QLineEdit* line = addLine("field-" + name, name, field.value, field.is_buffer ? 1 : 2);
    const QString declared = toQt(field.type) + ' ' + name;
    line->setToolTip(plainTip(field.is_buffer
                                  ? tr("%1: how many elements, each taken as %2 × %3")
                                        .arg(declared, QString::number(field.units_each), toQt(field.unit))
                                  : declared));
    if (!field.is_buffer) continue;
    auto* contents = new Picker("contents-" + name, tr("Contents of %1").arg(name));
    contents->addItem(tr("0, 1, 2…"), QString());
    contents->addItem(tr("Zeros"), "zero");
    contents->addItem(tr("Random"), "random");
    contents->setCurrentIndex(std::max(0, contents->findData(toQt(field.contents))));
    contents->setFixedWidth(std::max(contents->fontMetrics().horizontalAdvance(tr("Random")),
                                     contents->fontMetrics().horizontalAdvance(tr("0, 1, 2…"))) +
                            42);
    connect(contents, &QComboBox::currentIndexChanged, this, [this, contents, &field] {
      field.contents = contents->currentData().toString().toStdString();
      form_.is_guess = false;
      edited_();
    });
    grid->addWidget(contents, row - 1, 2);
  }
  if (!form_.fields.empty()) grid->addWidget(makeRule(), row++, 0, 1, 3);
  addLine("launchGrid", tr("Grid"), form_.grid, 2)
      ->setToolTip(definingTip(tr("Blocks: 40 or 6x6"), {"grid"}));
  addLine("launchBlock", tr("Block"), form_.block, 2)
      ->setToolTip(definingTip(tr("Threads in a block: 256 or 16x16"), {"block"}));
  addLine("launchShared", tr("Shared bytes"), form_.shared_bytes, 2)
      ->setToolTip(definingTip(tr("Dynamic shared memory for each block"), {"shared"}));
  grid->setColumnStretch(1, 1);
  grid->setRowStretch(row, 1);
  setWidget(sheet);
  sheet->setAutoFillBackground(false);
}

}  // namespace warpglass::gui
