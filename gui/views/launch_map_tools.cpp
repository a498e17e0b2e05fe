#include "gui/views/launch_map_tools.hpp"

#include <QHBoxLayout>

#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "report/launch_map.hpp"

namespace warpglass::gui {

LaunchMapTools::LaunchMapTools(ViewState& state)
    : state_(state),
      kernel_(new Picker("mapKernel", tr("Kernel to map"))),
      start_(makeButton("startMap", tr("Map launches"), Qt::Key_F7)),
      useBest_(makeButton("useBest", tr("Use &best"), {})) {
  kernel_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  useBest_->setToolTip(tr("Puts the fastest block and grid in the form"));
  connect(kernel_, &QComboBox::activated, this, [this] {
    shown_.second = kernel_->currentData().toString().toStdString();
    state_.setMappedVariant(*shown_.first, shown_.second);
  });
  connect(start_, &QPushButton::clicked, this, &LaunchMapTools::submitted);
  connect(useBest_, &QPushButton::clicked, this, [this] { emit bestChosen(best_); });

  auto* row = new QHBoxLayout(this);
  row->setSpacing(8);
  row->addWidget(makeCaption(tr("Kernel")));
  row->addWidget(kernel_);
  row->addWidget(start_);
  row->addWidget(useBest_);
  row->addStretch();
}

void LaunchMapTools::present(const Scene& scene) {
  best_.clear();
  if (const Measurement* best = best_launch(*scene.results)) {
    for (const auto& setting : best->params) {
      if (setting.first == "block" || setting.first == "grid") best_.insert(setting);
    }
  }
  useBest_->setEnabled(!best_.empty());

  setVisible(scene.spec != nullptr);
  if (scene.spec == nullptr) return;
  const std::pair now(scene.spec, state_.mappedVariant(*scene.spec));
  if (std::exchange(shown_, now) == now) return;
  kernel_->clear();
  for (const VariantSpec& variant : scene.spec->variants) {
    // A kernel that runs only on request is listed once a map of it has been loaded.
    const bool usual = !variant.on_request || variant.id == now.second;
    if (variant.role == Role::teaching && usual) kernel_->addItem(phrase(variant.label), toQt(variant.id));
  }
  kernel_->setCurrentIndex(kernel_->findData(toQt(now.second)));
}

}  // namespace warpglass::gui
