#pragma once

#include <QString>
#include <functional>

namespace warpglass::gui {

/// Something to tell the user, which a window puts in its banner. With no words, it clears the banner.
struct Notice {
  enum class Tone { note, done, error };

  QString words = {};
  Tone tone = Tone::note;
  QString offer = {};  ///< the title of a button, if there is one
  std::function<void()> act = {};

  static Notice error(const QString& words) { return {words, Tone::error}; }
};

}  // namespace warpglass::gui
