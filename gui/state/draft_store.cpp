#include "gui/state/draft_store.hpp"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include "gui/translation/text.hpp"
#include "model/files.hpp"

namespace warpglass::gui {
namespace {

QByteArray contentsOf(const QString& path) {
  constexpr qint64 longest = 16 * most_source_bytes;
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.read(longest) : QByteArray();
}

}  // namespace

QString DraftStore::newId() {
  return QUuid::createUuid().toString(QUuid::Id128);
}

std::vector<Draft> DraftStore::read(QStringList& damaged) const {
  std::vector<Draft> drafts;
  if (folder_.isEmpty()) return drafts;
  for (const QFileInfo& entry : QDir(folder_).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
    const QByteArray contents = contentsOf(entry.filePath());
    const QJsonObject kept = QJsonDocument::fromJson(contents).object();
    const auto text = [&](const char* key) { return kept[key].toString().toStdString(); };
    if (text("experiment").empty() || text("variant").empty() || !kept["source"].isString()) {
      damaged << entry.filePath();
      continue;
    }
    drafts.push_back({.id = entry.completeBaseName(),
                      .experiment = text("experiment"),
                      .edit = {text("variant"), text("source")},
                      .initial = text("initial"),
                      .exercise = text("exercise"),
                      .folder = text("folder"),
                      .isForeign = kept["foreign"].toBool(),
                      .fileContents = contents});
  }
  return drafts;
}

bool DraftStore::claim(Draft& draft) const {
  auto lock = draft.lock;
  if (!lock) {
    lock = std::make_shared<QLockFile>(folder_ + "/." + draft.id + ".lock");
    lock->setStaleLockTime(0);  // it is stale only once its process has gone
    if (!lock->tryLock() && lock->error() == QLockFile::LockFailedError) return false;
  }
  const QByteArray contents = contentsOf(pathOf(draft));
  if (!contents.isEmpty() && contents != draft.fileContents) return false;
  draft.lock = lock;
  return true;
}

std::optional<Message> DraftStore::keep(Draft& draft) const {
  if (folder_.isEmpty()) return {};
  if (draft.work() == nullptr) {
    forget(draft);
    return {};
  }
  QDir().mkpath(folder_);  // if this fails, so does the writing, which says why
  if (!claim(draft)) {
    draft.id = newId();
    draft.lock.reset();
    claim(draft);
  }
  const QJsonObject kept{{"experiment", toQt(draft.experiment)}, {"variant", toQt(draft.edit.variant)},
                         {"source", toQt(*draft.work())},        {"initial", toQt(draft.initial)},
                         {"exercise", toQt(draft.exercise)},     {"foreign", draft.isForeign},
                         {"folder", toQt(draft.folder)}};
  const QByteArray contents = QJsonDocument(kept).toJson();
  // Not QSaveFile: on a full disk, Qt 6.4's puts a short file in the old one's place, and reports success.
  return failure_of([&] {
    write_file(toPath(pathOf(draft)), contents.toStdString());
    draft.fileContents = contents;
  });
}

void DraftStore::forget(Draft& draft) const {
  if (!folder_.isEmpty() && claim(draft)) QFile::remove(pathOf(draft));
  draft.lock.reset();
}

}  // namespace warpglass::gui
