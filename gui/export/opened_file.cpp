#include "gui/export/opened_file.hpp"

#include <QFileInfo>
#include <algorithm>

#include "gui/export/picture_results.hpp"
#include "gui/translation/text.hpp"
#include "model/files.hpp"
#include "model/results_file.hpp"
#include "model/sweep.hpp"

namespace warpglass::gui {
namespace {

void decode(const std::string& bytes, OpenedFile& file) {
  const bool picture = isPicture(bytes) || file.path.isEmpty();
  std::vector<Results> runs = picture ? resultsInPicture(bytes) : read_runs(bytes);
  file.isRecording = !picture && runs.size() > 1;
  if (file.isRecording || runs.empty()) return;
  std::rotate(runs.begin(), runs.begin() + 1, runs.end());  // a picture's own run comes first in it
  const QString name = runs.size() == 1 && !file.path.isEmpty() ? file.name : QString();
  for (Results& run : runs) file.runs.push_back({std::move(run), name});
}

void decodeOrRefuse(const std::string& bytes, OpenedFile& file) {
  try {
    decode(bytes, file);
  } catch (const std::exception& error) {
    file.refusal =
        cannot_open((file.path.isEmpty() ? file.name : file.path).toStdString(), message_of(error));
  }
}

/// Two folders often hold files of one name. A folder must not reach an export, so the chart derives these.
void forgetSharedNames(RunGroup& group) {
  QStringList names;
  for (const Overlay& run : group) names << run.name;
  for (Overlay& run : group) {
    if (names.count(run.name) > 1) run.name.clear();
  }
}

}  // namespace

OpenedFile readFile(const QString& path) {
  OpenedFile file{.path = path, .name = QFileInfo(path).fileName()};
  try {
    decodeOrRefuse(read_file(toPath(path)), file);
  } catch (const Error& error) {
    file.refusal = error.message();
  }
  return file;
}

OpenedFile readPicture(const QByteArray& bytes, const QString& name) {
  OpenedFile file{.name = name};
  decodeOrRefuse(bytes.toStdString(), file);
  return file;
}

QStringList remarksOn(const std::vector<OpenedFile>& files) {
  QStringList remarks;
  for (const OpenedFile& file : files) {
    if (file.refusal) remarks << toQt(*file.refusal);
    for (const Overlay& run : file.runs) {
      for (const Message& note : run.results.notes) {
        remarks << Words::tr("%1: %2").arg(file.name, toQt(note));
      }
    }
  }
  return remarks;
}

bool areComparable(const Results& one, const Results& other) {
  return one.start.request.experiment == other.start.request.experiment &&
         kind_of(one.start.request) == kind_of(other.start.request);
}

std::vector<RunGroup> groupRuns(const std::vector<OpenedFile>& files) {
  std::vector<RunGroup> groups;
  for (const OpenedFile& file : files) {
    for (const Overlay& run : file.runs) {
      const auto found = std::ranges::find_if(groups, [&run](const RunGroup& group) {
        return areComparable(group.front().results, run.results);
      });
      (found == groups.end() ? groups.emplace_back() : *found).push_back(run);
    }
  }
  for (RunGroup& group : groups) forgetSharedNames(group);
  return groups;
}

Figure figureOfFiles(const std::vector<OpenedFile>& files) {
  for (const OpenedFile& file : files) {
    if (file.refusal) throw Refusal(*file.refusal);
    if (!file.isRecording) continue;
    throw Refusal(say("export-recording",
                      "{file} is a recording of several runs. Choose one with --run EXPERIMENT --on "
                      "recorded:{file}.",
                      {{"file", file.path.toStdString()}}));
  }
  const std::vector<RunGroup> groups = groupRuns(files);
  if (groups.size() != 1) {
    throw Refusal(
        say("export-unlike-files",
            "One chart cannot show these files: they must hold one experiment and one kind of run."));
  }
  const RunGroup& runs = groups.front();
  if (runs.size() > mostCompared) {
    throw Refusal(say("export-too-many", "A chart holds at most {most} runs, and these files have {count}.",
                      {{"most", mostCompared}, {"count", runs.size()}}));
  }
  return {
      .results = runs.back().results, .overlays = {runs.begin(), runs.end() - 1}, .name = runs.back().name};
}

}  // namespace warpglass::gui
