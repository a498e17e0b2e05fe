#pragma once

#include <QCoreApplication>
#include <QScrollArea>
#include <functional>

#include "own/form.hpp"

namespace warpglass::gui {

/// A field for each of a kernel's parameters, and its launch.
class OwnForm : public QScrollArea {
  Q_DECLARE_TR_FUNCTIONS(OwnForm)

 public:
  explicit OwnForm(std::function<void()> edited);

  void setForm(const own::Form& form);
  const own::Form& form() const { return form_; }

 private:
  std::function<void()> edited_;
  own::Form form_;
};

}  // namespace warpglass::gui
