#include "gui/widgets/banner.hpp"

#include <QAccessible>
#include <QHBoxLayout>
#include <utility>

#include "gui/widgets/controls.hpp"

namespace warpglass::gui {

Banner::Banner() : label_(plainLabel("bannerText")), offer_(makeButton("bannerOffer", {}, {})) {
  setObjectName("banner");
  label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  // A long path has nowhere to wrap, and must not widen the window.
  label_->setMinimumWidth(1);

  auto* dismiss = new QPushButton(tr("Dismiss"));
  dismiss->setObjectName("dismiss");
  dismiss->setProperty("tone", "quiet");
  connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);

  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(14, 5, 6, 5);
  row->addWidget(label_, 1);
  row->addWidget(offer_);
  row->addWidget(dismiss);
  connect(offer_, &QPushButton::clicked, this, [this] {
    hide();
    if (const auto act = std::exchange(offered_, {})) act();
  });

  expiry_.setSingleShot(true);
  connect(&expiry_, &QTimer::timeout, this, &QWidget::hide);
  hide();
}

void Banner::tell(const Notice& notice) {
  if (notice.words.isEmpty()) return hide();
  if (notice.tone == Notice::Tone::note) showNote(notice.words);
  if (notice.tone == Notice::Tone::done) showDone(notice.words);
  if (notice.tone == Notice::Tone::error) showError(notice.words);
  if (notice.act) offer(notice.offer, notice.act);
}

void Banner::showError(const QString& words) {
  display(words, "error");
}

void Banner::showNote(const QString& words) {
  display(words, "");
}

void Banner::showDone(const QString& words) {
  display(words, "");
  expiry_.start(std::chrono::seconds(5));
}

void Banner::offer(const QString& title, std::function<void()> act) {
  offered_ = std::move(act);
  offer_->setText(title);
  offer_->setAccessibleName(title);
  offer_->show();
}

void Banner::display(const QString& words, const char* tone) {
  offer_->hide();
  expiry_.stop();
  label_->setText(words);
  setAccessibleName(words);
  setTone(this, tone);
  show();
  QAccessibleEvent alert(this, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

}  // namespace warpglass::gui
