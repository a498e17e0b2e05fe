#pragma once

#include <QObject>
#include <QThreadPool>
#include <stop_token>

#include "gui/edit/draft.hpp"
#include "gui/pages/code_view.hpp"

namespace warpglass::gui {

/// All that is known so far about one text.
struct EditReport {
  struct Remark {
    int line = 0;  ///< from 1; 0 for the text as a whole
    QString words;
    bool isError = true;
  };

  std::shared_ptr<const Experiment> built;
  std::optional<Message> problem;  ///< why it was not built
  std::vector<Remark> remarks;     ///< the compiler's, then the tracer's
  LineMarks marks;
  QString status;
  const char* tone = "muted";  ///< of the status
  bool isFinal = false;
};

/// Compiles and traces edits on a thread of its own. Reports come on the caller's thread, and none for a
/// text that was dropped.
class EditChecker : public QObject {
  Q_OBJECT

 public:
  EditChecker();
  ~EditChecker() override;

  /// Loads the compiler, so that the first edit does not wait for it.
  void warmUp();

  /// Drops any earlier text. It reports once `request.edit` is compiled, and again once it is traced.
  void check(const Experiment& experiment, const Request& request, const std::string& exercise);

  void drop();

 signals:
  void reported(const warpglass::gui::EditReport& report);

 private:
  bool isWarm_ = false;
  std::stop_source wanted_;
  QThreadPool worker_;
};

}  // namespace warpglass::gui
