#include "gui/main_window/parameter_field.hpp"

#include <QAbstractItemView>
#include <QEvent>
#include <QGridLayout>
#include <QKeyEvent>
#include <QMenu>

#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/glossary.hpp"

namespace warpglass::gui {
namespace {

constexpr int arrowWidth = 25;

}  // namespace

ParameterField::ParameterField(const ParameterSpec& parameter)
    : parameter_(parameter),
      echo_(plainLabel("echo-" + toQt(parameter.id), "muted")),
      echoBelow_(plainLabel("echoBelow-" + toQt(parameter.id), "muted")),
      error_(plainLabel("error-" + toQt(parameter.id), "error")),
      warning_(plainLabel("warning-" + toQt(parameter.id), "accent")) {
  const QString name = "field-" + toQt(parameter.id);
  QWidget* editor = nullptr;
  if (parameter.kind == ParameterKind::choice) {
    editor = choice_ = new Picker(name, phrase(parameter.label));
    for (const Choice& option : parameter.choices) {
      choice_->addItem(phrase(option.label), toQt(option.id));
      choice_->setItemData(choice_->count() - 1, tipAbout({}, option.label), Qt::ToolTipRole);
    }
    choice_->view()->setMinimumWidth(choice_->view()->sizeHintForColumn(0) + 24);
    connect(choice_, &QComboBox::activated, this, &ParameterField::edited);
  } else {
    editor = line_ = new QLineEdit;
    line_->setObjectName(name);
    line_->setAccessibleName(phrase(parameter.label));
    line_->setMaxLength(64);
    line_->installEventFilter(this);
    connect(line_, &QLineEdit::textEdited, this, &ParameterField::edited);
    connect(line_, &QLineEdit::textEdited, this, &ParameterField::typed);
    connect(line_, &QLineEdit::returnPressed, this, &ParameterField::submitted);
    arrow_ = makeArrow("values-" + toQt(parameter.id), tr("Recorded values"));
    arrow_->setParent(line_);
    arrow_->hide();
    connect(arrow_, &QPushButton::clicked, this, &ParameterField::showOffered);
  }
  editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setFocusProxy(editor);
  setToolTip(tipAbout(phrase(parameter.help), parameter.label + ' ' + parameter.help));

  echo_->setParent(editor);
  echo_->setWordWrap(false);
  echo_->setAttribute(Qt::WA_TransparentForMouseEvents);
  error_->setMinimumWidth(1);  // it may quote a long word that was typed

  QLabel* label = plainLabel("label-" + toQt(parameter.id), "muted");
  label->setText(phrase(parameter.label));
  label->setFixedWidth(fontMetrics().horizontalAdvance('0') * 9);

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setVerticalSpacing(3);
  grid->addWidget(label, 0, 0);
  grid->addWidget(editor, 0, 1);
  grid->addWidget(echoBelow_, 1, 1);
  grid->addWidget(error_, 2, 0, 1, 2);
  grid->addWidget(warning_, 3, 0, 1, 2);
  grid->setColumnStretch(1, 1);
  setWarning({});
  setRemarks({}, {});
}

std::string ParameterField::text() const {
  return (line_ != nullptr ? line_->text() : choice_->currentData().toString()).toStdString();
}

void ParameterField::setText(const std::string& text) {
  if (line_ != nullptr) {
    line_->setText(toQt(text));
  } else {
    choice_->setCurrentIndex(choice_->findData(toQt(text)));
  }
}

void ParameterField::offer(const QStringList& texts) {
  if (line_ == nullptr || texts == offered_) return;
  offered_ = texts;
  arrow_->setVisible(!offered_.isEmpty());
  line_->setTextMargins(0, 0, offered_.isEmpty() ? 0 : arrowWidth - 6, 0);
  placeEcho();
}

void ParameterField::showOffered() {
  auto* menu = new QMenu(this);
  menu->setObjectName("recordedValues");
  menu->setAttribute(Qt::WA_DeleteOnClose);
  menu->setMinimumWidth(line_->width());
  QAction* current = nullptr;
  for (const QString& each : std::as_const(offered_)) {
    QAction* action = menu->addAction(each, this, [this, each] {
      line_->setText(each);
      emit edited();
    });
    if (each == line_->text()) current = action;
  }
  menu->popup(line_->mapToGlobal(line_->rect().bottomLeft()));
  menu->setActiveAction(current);
}

void ParameterField::setRemarks(const QString& echo, const QString& error) {
  echo_->setText(echo);
  placeEcho();
  showText(error_, error);
  setTone(focusProxy(), error.isEmpty() ? "" : "error");
  focusProxy()->setAccessibleDescription(error.isEmpty() ? echo + ' ' + phrase(parameter_.help) : error);
}

void ParameterField::setWarning(const QString& warning) {
  showText(warning_, warning);
}

bool ParameterField::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::Resize) placeEcho();
  // On X11 a line edit claims these for Emacs's keys, and they are the window's shortcuts.
  if (event->type() == QEvent::ShortcutOverride) {
    const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
    if (keys == (Qt::CTRL | Qt::Key_D) || keys == (Qt::CTRL | Qt::Key_E)) return true;
  }
  if (event->type() == QEvent::KeyPress && !offered_.isEmpty()) {
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() == Qt::Key_Down && !key->modifiers().testFlag(Qt::ControlModifier)) {
      showOffered();
      return true;
    }
  }
  return QWidget::eventFilter(watched, event);
}

void ParameterField::placeEcho() {
  bool inside = false;
  if (line_ != nullptr) arrow_->setGeometry(line_->width() - arrowWidth, 0, arrowWidth, line_->height());
  if (line_ != nullptr && !echo_->text().isEmpty()) {
    constexpr int inset = 9;  // the editor's border and padding
    const int left = inset + line_->fontMetrics().horizontalAdvance(line_->text() + ' ');
    echo_->setGeometry(left, 0, echo_->sizeHint().width(), line_->height());
    inside = echo_->geometry().right() < line_->width() - 3 - line_->textMargins().right();
  }
  echo_->setVisible(inside);
  showText(echoBelow_, inside ? QString() : echo_->text());
}

}  // namespace warpglass::gui
