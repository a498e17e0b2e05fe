#include "gui/main_window/animation_export.hpp"

namespace warpglass::gui {

AnimationExport::AnimationExport(QWidget* window, const Figure& figure, const QString& path, QSize pixels)
    : QProgressDialog(tr("Drawing the animation…"), tr("Cancel"), 0, 100, window) {
  setObjectName("animationExport");
  setWindowTitle("Warpglass");
  connect(this, &QProgressDialog::canceled, this, [this] {
    jobs_.drop();
    jobs_.add([this](const JobQueue::Job& job) { job.post([this] { end(); }); });
  });
  setValue(0);
  show();
  jobs_.add([this, figure, path, pixels](const JobQueue::Job& job) {
    job.post([this, tell = draw(figure, path, pixels, job)] {
      tell();
      end();
    });
  });
}

void AnimationExport::end() {
  jobs_.drop();
  emit ended();
  deleteLater();
}

std::function<void()> AnimationExport::draw(const Figure& figure, const QString& path, QSize pixels,
                                            const JobQueue::Job& job) {
  struct Cancelled : std::exception {};
  const auto progress = [&](double share) {
    if (job.stop.stop_requested()) throw Cancelled();
    job.post([this, share] { setValue(qRound(share * maximum())); });
  };
  try {
    return [this, done = exportFigure(figure, path, pixels, progress)] { emit saved(done); };
  } catch (const Cancelled&) {
    return [] {};
  } catch (const Error& error) {
    return [this, why = error.message()] { emit failed(why); };
  } catch (const std::bad_alloc&) {
    return [this] { emit failed(say("gif-failed", "There is not enough memory to make the animation.")); };
  }
}

}  // namespace warpglass::gui
