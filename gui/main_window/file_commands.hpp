#pragma once

#include <QAction>
#include <QActionGroup>
#include <QLineEdit>
#include <QMenu>
#include <functional>

#include "experiments/programs/program.hpp"
#include "gui/export/exports.hpp"
#include "gui/export/opened_file.hpp"
#include "gui/state/session.hpp"
#include "gui/widgets/banner.hpp"

namespace warpglass::gui {

class RecentFiles;

/// Open, drops, Save and the Export menu: their actions, their file pickers, and what they report.
class FileCommands : public QObject {
  Q_OBJECT

 public:
  using Receiver = std::function<void(const std::vector<OpenedFile>&)>;

  FileCommands(QWidget* window, Banner* banner, Session& session);

  QAction* openAction() const { return open_; }
  QAction* saveAction() const { return save_; }
  QMenu* exportMenu() const { return menu_; }
  RecentFiles* recent() const { return recent_; }

  void setExportable(bool hasResults, bool hasChart, bool hasSteps);
  bool isExporting() const { return exportsUnderWay_ > 0; }
  void openFiles(const QStringList& paths);

  /// Hands over small files before it returns, and large ones later, from the event loop. Either way, calls
  /// are answered in order.
  void read(const QStringList& paths, const Receiver& receive);
  void askForFiles(const QString& title, const Receiver& receive);

  /// Shows the files, with those of one experiment and kind on one chart.
  void open(const std::vector<OpenedFile>& files);

  /// Puts the files' refusals and notes in the banner, and then `more`.
  void tellOf(const std::vector<OpenedFile>& files, const QStringList& more);

  void askToSave(const SavedProgram& program);

 signals:
  /// Never empty, nor longer than a chart can show.
  void opened(const warpglass::gui::RunGroup& runs);
  void recordingOpened(const QString& path);
  void kernelOpened(const QString& path);
  void folderOpened(const QString& path);
  void lessonOpened(const QString& path);
  void exportEnded();

 private:
  QAction* makeAction(const char* name, const QString& title, const QString& keys,
                      const std::function<void()>& act);
  void addSizes();
  void addStyle();
  void setExportSize(QSize size);
  void openPicture(const QByteArray& bytes);
  void schedule(bool slow, const std::function<std::vector<OpenedFile>()>& work, const Receiver& receive);
  Figure figureToExport() const;
  void askToWrite(const QString& kind, const QString& suffix, bool numbered = false);
  void exportInBackground(const Figure& figure, const QString& path);
  void tellSaved(const QString& path, const Exported& done);
  void report(const QString& done, const std::function<void()>& work);

  QWidget* window_;
  Banner* banner_;
  Session& session_;
  QAction* open_ = nullptr;
  QAction* save_ = nullptr;
  QAction* withSource_ = nullptr;  ///< off at every start, so that no slide gives a solution away by habit
  QAction* asPage_ = nullptr;
  QLineEdit* title_ = nullptr;
  QMenu* menu_;
  RecentFiles* recent_;
  QMenu* sizeMenu_ = nullptr;
  QActionGroup* sizes_;
  QList<QAction*> needResults_;
  QList<QAction*> needChart_;
  QList<QAction*> needSteps_;
  QSize& size_;      ///< of exported charts; this and the next are the session's
  QString& folder_;  ///< where the last picker ended
  int readsUnderWay_ = 0;
  int exportsUnderWay_ = 0;
  JobQueue reader_;
};

}  // namespace warpglass::gui
