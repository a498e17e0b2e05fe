#pragma once

#include <QTextDocument>
#include <QTimer>

#include "gui/state/draft_list.hpp"
#include "gui/state/notice.hpp"
#include "gui/state/user_file.hpp"

namespace warpglass::gui {

/// The text in the editor: an edit, an exercise or a user's file. Each entry on the list of experiments has
/// at most one such draft, and that of the chosen entry is checked whenever it or its settings change.
class EditorState : public QObject {
  Q_OBJECT

 public:
  EditorState(Forms& forms, const QString& draftFolder);
  ~EditorState() override { keep(); }

  DraftList& drafts() { return drafts_; }
  /// Null if the chosen entry has no draft.
  const Draft* current() const { return current_; }
  /// Null unless that draft is a user's file.
  UserFile* file();
  /// Null unless that file has a main().
  UserProgram* program() { return file() != nullptr && file()->isProgram() ? &file()->program() : nullptr; }
  bool hasFile(const std::string& id) const { return files_.contains(id); }
  bool isOpen() const { return isOpen_ && current_ != nullptr; }

  /// Editors show and change this, so its steps to undo outlast them.
  QTextDocument& document() { return document_; }
  int caret() const { return caret_; }
  void setCaret(int position) { caret_ = position; }

  const EditReport& report() const { return report_; }
  /// Null without an edit of an experiment's kernel, and while that is held.
  std::shared_ptr<const LiveEdit> live() const;

  /// Catches up with the chosen entry and its form. It does not emit changed().
  void follow();
  /// Checks the text again, so that the report is in the present language.
  void recheck() { checkAfter(0); }
  void warmUp();
  /// The card for which the report predicts a time. With none, it is the usual one.
  void predictFor(const std::optional<CardProfile>& card);

  /// Tells of the drafts that an earlier start left unsaved.
  void offerKept();
  /// Opens a copy of that teaching kernel of the chosen experiment, or goes back to the one there is.
  void editCopy(const std::string& variant);
  /// Opens the edit of a request. If it is `held`, it is only shown until the user asks for more.
  void adopt(const Request& request, bool held);
  /// Opens the starter of an exercise or of an open folder's task, or goes back to the attempt there is.
  void startTask(const std::string& id);
  /// Catches up with folders that have changed.
  void followFolders();
  /// Returns false if the file cannot be read.
  bool openFile(const QString& path);
  void open(Draft& draft, bool showsTrace = true);

  /// Closes or opens the editor. With no draft, it makes a copy of a teaching kernel.
  void toggle();
  /// Lets a held text be compiled.
  void release();
  void revert();
  void discard();
  /// Writes the draft's text to a file of the user's.
  void saveCopy(const Draft& draft, const QString& path);

 signals:
  /// What live(), isOpen() or the file's launch gives has changed.
  void changed();
  /// The document has another draft's text.
  void draftShown();
  /// The current draft's task may have other words now.
  void taskChanged();
  /// A draft is about to open that needs this folder.
  void folderWanted(const QString& path);
  void reported();
  /// The editor has opened. `showsTrace` says whether a view of its kernel should come to the front.
  void opened(bool showsTrace);
  void noticed(const warpglass::gui::Notice& notice);

 private:
  Request firstRequestOf(const folders::Folder& task) const;
  void addFile(const Draft& draft);
  void reload(const std::string& path);
  void showCurrent();
  void showText(const QString& text);
  void takeText();
  void keep();
  void checkAfter(int pauseMs);
  void check();
  void take(const EditReport& report);

  Forms& forms_;
  DraftList drafts_;
  std::map<std::string, Draft*> active_;  ///< by the id of the entry
  std::map<std::string, UserFile> files_;
  Draft* current_ = nullptr;
  std::optional<Request> checkedWith_;
  std::optional<CardProfile> card_;
  QTextDocument document_;
  QString known_;  ///< the document's text, as current_ last took or gave it
  int caret_ = 0;
  EditReport report_;
  bool isOpen_ = false;
  bool isUnkept_ = false;   ///< current_ has changed since it was last written
  bool isShowing_ = false;  ///< the document is being changed from here, and not by the user
  bool isWarm_ = false;
  QTimer pause_;
  JobQueue jobs_;
};

}  // namespace warpglass::gui
