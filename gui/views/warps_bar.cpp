#include "gui/views/warps_bar.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/glossary.hpp"

namespace warpglass::gui {
namespace {

QHBoxLayout* rowIn(QWidget* holder, int spacing = 6) {
  auto* row = new QHBoxLayout(holder);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(spacing);
  return row;
}

QSpinBox* addStepNumber(QHBoxLayout* row, const QString& name, const QString& title,
                        const QString& spokenName, std::string_view term) {
  auto* number = new QSpinBox;
  number->setObjectName(name);
  number->setAccessibleName(spokenName);
  number->setToolTip(definingTip(spokenName, {term}));
  number->setMaximum(0);
  number->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
  number->setWrapping(true);  // so that the last, where lanes are often idle, is one key away
  QLabel* caption = makeCaption(title);
  caption->setBuddy(number);
  caption->setToolTip(number->toolTip());
  row->addSpacing(4);
  row->addWidget(caption);
  row->addWidget(number);
  return number;
}

/// A button that `key` presses, and whose tooltip says so.
QPushButton* makeKeyedButton(const QString& name, const QString& title, const QString& spokenName,
                             const QString& key) {
  QPushButton* button = makeButton(name, title, {});
  button->setAccessibleName(spokenName);
  button->setToolTip(spokenName + " (" + QKeySequence(key).toString(QKeySequence::NativeText) + ')');
  new QShortcut(QKeySequence(key), button, [button] { button->click(); });
  return button;
}

}  // namespace

WarpsBar::WarpsBar(WarpTracer& tracer) : tracer_(tracer), row_(new QHBoxLayout(this)) {
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);  // it wraps instead of widening the window
  row_->setContentsMargins(16, 2, 2, 0);
  row_->addWidget(makeStepper(), 0, Qt::AlignLeft);
  row_->addWidget(makeSizer(), 0, Qt::AlignLeft);
  row_->addWidget(makePickers(), 0, Qt::AlignRight);
  connect(&tracer_, &WarpTracer::changed, this, &WarpsBar::present);
  connect(&tracer_, &WarpTracer::progressed, this,
          [this] { progress_->setValue(tracer_.percentDone().value_or(0)); });
}

QWidget* WarpsBar::makeStepper() {
  stepper_ = new QWidget;
  QHBoxLayout* row = rowIn(stepper_);
  back_ = makeKeyedButton("stepBack", "◀", tr("Step back"), tr("Alt+Left"));
  play_ = makeKeyedButton("play", tr("Pause"), tr("Play or pause"), tr("Alt+P"));
  forward_ = makeKeyedButton("stepForward", "▶", tr("Step forward"), tr("Alt+Right"));
  play_->setMinimumWidth(play_->fontMetrics().horizontalAdvance(play_->text()) + 28);
  connect(back_, &QPushButton::clicked, this, [this] { tracer_.stepBy(-1); });
  connect(play_, &QPushButton::clicked, this, [this] { tracer_.setPlaying(!tracer_.isPlaying()); });
  connect(forward_, &QPushButton::clicked, this, [this] { tracer_.stepBy(1); });
  for (QPushButton* button : {back_, play_, forward_}) row->addWidget(button);

  warpChooser_ = new QWidget;
  row->addWidget(warpChooser_);
  row = rowIn(warpChooser_);
  block_ = addStepNumber(row, "traceBlock", tr("&Block"), tr("The block to trace, counting along x first"),
                         "block");
  warp_ = addStepNumber(row, "traceWarp", tr("&Warp"), tr("The warp to trace, in its block"), "warp");
  for (QSpinBox* number : {block_, warp_}) connect(number, &QSpinBox::valueChanged, this, &WarpsBar::submit);
  return stepper_;
}

QWidget* WarpsBar::makeSizer() {
  sizer_ = new QWidget;
  QHBoxLayout* row = rowIn(sizer_, 10);
  fullSize_ = makeButton("fullSize", tr("&Full size"), {});
  fullSize_->setCheckable(true);
  fullSize_->setToolTip(
      tr("Traces at the form's own size and block, which takes longer and is harder to read"));
  connect(fullSize_, &QPushButton::clicked, this, &WarpsBar::submit);
  progress_ = new QProgressBar;
  progress_->setObjectName("traceProgress");
  progress_->setAccessibleName(tr("Tracing"));
  progress_->setTextVisible(false);
  progress_->setFixedWidth(160);
  row->addWidget(fullSize_);
  row->addWidget(progress_);
  return sizer_;
}

QWidget* WarpsBar::makePickers() {
  auto* holder = new QWidget;
  QHBoxLayout* row = rowIn(holder);
  pickers_ = {new Picker("firstKernel", tr("First kernel")), new Picker("secondKernel", tr("Second kernel"))};
  for (QComboBox* picker : pickers_) {
    picker->setToolTip(picker->accessibleName());
    connect(picker, &QComboBox::activated, this, &WarpsBar::submit);
    row->addWidget(picker);
  }
  return holder;
}

void WarpsBar::submit() {
  const auto chosen = [this](int index) {
    return pickers_.at(index)->currentData().toString().toStdString();
  };
  tracer_.choose({{chosen(0), chosen(1)}, block_->value(), warp_->value(), fullSize_->isChecked()});
}

void WarpsBar::resizeEvent(QResizeEvent* event) {
  QWidget::resizeEvent(event);
  present();
}

void WarpsBar::showKernels() {
  const bool isNew = std::exchange(listed_, tracer_.kernels()) != tracer_.kernels();
  for (QComboBox* picker : pickers_) {
    const bool second = picker == pickers_[1];
    if (isNew) {
      picker->clear();
      for (const WarpTracer::Kernel& each : listed_) picker->addItem(toQt(each.label), toQt(each.variant));
      if (second) picker->addItem(tr("No other"), QString(""));
    }
    const std::string& chosen = tracer_.choice().variants.at(second ? 1 : 0);
    picker->setCurrentIndex(chosen.empty() ? picker->count() - 1 : picker->findData(toQt(chosen)));
    // As wide as the chosen name, since two of the longest would not fit a small projector.
    constexpr int arrowAndPadding = 44;
    picker->setFixedWidth(picker->fontMetrics().horizontalAdvance(picker->currentText()) + arrowAndPadding);
  }
  pickers_[0]->parentWidget()->setVisible(listed_.size() > 1);
}

void WarpsBar::present() {
  const Figure& figure = tracer_.figure();
  const WarpTracer::Choice& choice = tracer_.choice();
  showKernels();
  stepper_->setVisible(isStepped(figure.view));
  warpChooser_->setVisible(figure.view == View::warps);
  pickers_[1]->setVisible(figure.view != View::multiprocessors);
  sizer_->setVisible(isUntimed(figure.view));
  fullSize_->setChecked(choice.fullSize);
  progress_->setVisible(tracer_.percentDone() && choice.fullSize);
  progress_->setValue(tracer_.percentDone().value_or(0));

  const QSignalBlocker quietBlock(block_);
  const QSignalBlocker quietWarp(warp_);
  if (figure.traced && figure.traced->blocks > 0) {
    block_->setMaximum(
        static_cast<int>(std::min<Count>(figure.traced->blocks - 1, std::numeric_limits<int>::max())));
    warp_->setMaximum(figure.traced->warps - 1);
  }
  if (block_->value() != choice.block) block_->setValue(static_cast<int>(choice.block));
  if (warp_->value() != choice.warp) warp_->setValue(choice.warp);
  // At either end a button stays enabled, since disabling it would throw the keyboard's focus elsewhere.
  for (QPushButton* button : {back_, play_, forward_})
    button->setEnabled(figure.traced && figure.traced->stepCount() > 1);
  play_->setText(tracer_.isPlaying() ? tr("Pause") : tr("Play"));

  constexpr int margins = 60;
  const QWidget* left = isStepped(figure.view) ? stepper_ : sizer_;
  const bool fits =
      left->sizeHint().width() + pickers_[0]->width() + pickers_[1]->width() + margins <= width();
  row_->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

}  // namespace warpglass::gui
