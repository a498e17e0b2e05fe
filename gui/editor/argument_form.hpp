#pragma once

#include <QCoreApplication>
#include <QScrollArea>
#include <functional>

#include "explain/launch_form.hpp"

namespace warpglass::gui {

/// A field for each of a kernel's parameters, and its launch.
class ArgumentForm : public QScrollArea {
  Q_DECLARE_TR_FUNCTIONS(ArgumentForm)

 public:
  explicit ArgumentForm(std::function<void()> edited);

  void setForm(const explain::LaunchForm& form);
  const explain::LaunchForm& form() const { return form_; }

 private:
  std::function<void()> edited_;
  explain::LaunchForm form_;
};

}  // namespace warpglass::gui
