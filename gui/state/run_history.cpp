#include "gui/state/run_history.hpp"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <utility>

#include "gui/translation/text.hpp"
#include "model/results_file.hpp"

namespace warpglass::gui {
namespace {

/// Only files so named are listed or removed: whatever else the user keeps there is theirs.
constexpr const char* namePattern = "run-????????T?????????Z-*.jsonl";

/// It may hold an edit, each byte of which JSON can write as six.
constexpr qint64 longestStartLine = 7 * most_source_bytes;

std::optional<Start> startOf(const QString& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) return std::nullopt;
  try {
    return parse_runs(file.readLine(longestStartLine).toStdString()).front().start;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

QString RunHistory::usualFolder() {
  const QString data = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
  return data.isEmpty() ? data : data + "/history";
}

void RunHistory::add(const Event& next) {
  if (!folder_.isEmpty()) run_.add(next);
}

void RunHistory::endRun() {
  Results ended = std::exchange(run_, {});
  if (ended.start.origin != Origin::live || !ended.has_measured()) return;
  // By this computer's clock, since a remote host's may differ. The rest tells two windows apart, also on
  // two computers that share a home folder.
  const QString name = QString("run-%1Z-%2-%3.jsonl")
                           .arg(QDateTime::currentDateTimeUtc().toString("yyyyMMdd'T'HHmmsszzz"))
                           .arg(++saved_, 4, 10, QChar('0'))
                           .arg(QRandomGenerator::global()->generate());
  writer_.add([this, name, results = std::move(ended)](const JobQueue::Job& job) {
    if (const auto why = failure_of([&] { save(results, name); }))
      job.post([this, why] { emit failed(toQt(*why)); });
  });
}

void RunHistory::save(const Results& results, const QString& name) const {
  QDir folder(folder_);
  folder.mkpath(".");  // if this fails, so does the save, which names the cause
  save_results(toPath(folder.filePath(name)), results);
  QStringList others = namesNewestFirst();
  others.removeOne(name);  // it stays even if the clock was set back
  for (const QString& old : others.mid(mostKept - 1)) folder.remove(old);
}

QStringList RunHistory::namesNewestFirst() const {
  return QDir(folder_).entryList({namePattern}, QDir::Files, QDir::Name | QDir::Reversed);
}

std::vector<RunHistory::Entry> RunHistory::entries() {
  if (folder_.isEmpty()) return {};
  writer_.wait();
  std::vector<Entry> found;
  for (const QString& name : namesNewestFirst().mid(0, mostKept)) {
    const QString path = QDir(folder_).filePath(name);
    if (const auto start = startOf(path)) found.push_back({path, *start});
  }
  return found;
}

}  // namespace warpglass::gui
