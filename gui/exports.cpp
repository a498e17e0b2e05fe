#include "gui/exports.hpp"

#include <QDir>
#include <QFileInfo>
#include <algorithm>

#include "gui/charts/chart_export.hpp"
#include "gui/text.hpp"
#include "model/files.hpp"
#include "report/differences.hpp"

namespace warpglass::gui {
namespace {

Lineup lineupOf(const Figure& figure) {
  Lineup runs;
  for (const Overlay& overlay : figure.overlays)
    runs.push_back({&overlay.results, overlay.name.toStdString()});
  runs.push_back({&figure.results, figure.name.toStdString()});
  return with_names(runs);
}

/// Adds the column if the table lacks it: a run with no GPU has fewer than one with.
std::size_t columnFor(Table& table, const std::string& heading) {
  const auto column =
      static_cast<std::size_t>(std::ranges::find(table.headings, heading) - table.headings.begin());
  if (column == table.headings.size()) table.headings.push_back(heading);
  return column;
}

}  // namespace

QStringList namesOfRuns(const Figure& figure) {
  QStringList names;
  for (const NamedRun& run : lineupOf(figure)) names << toQt(run.name);
  return names;
}

Table tableOf(const Figure& figure, Table (*tabulate)(const Results&)) {
  if (figure.overlays.empty()) return tabulate(figure.results);
  Table all{.headings = {"run"}};
  for (const NamedRun& run : lineupOf(figure)) {
    const Table own = tabulate(*run.results);
    for (const std::vector<Cell>& cells : own.rows) {
      std::vector<Cell>& row = all.rows.emplace_back(1, Cell(run.name));
      for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::size_t column = columnFor(all, own.headings.at(index));
        row.resize(all.headings.size());
        row[column] = cells[index];
      }
    }
  }
  for (std::vector<Cell>& row : all.rows) row.resize(all.headings.size());
  return all;
}

void checkWritable(const QString& path) {
  const QFileInfo file(path);
  const QFileInfo folder(file.absolutePath());
  const auto refuse = [&](const char* code, const char* pattern) {
    throw Refusal(say(code, pattern, {{"path", path.toStdString()}}));
  };
  if (file.isDir()) refuse("path-is-folder", "Cannot write {path}: it is a folder.");
  if (!folder.isDir()) refuse("no-such-folder", "Cannot write {path}: its folder does not exist.");
  if (!folder.isWritable()) refuse("folder-read-only", "Cannot write {path}: its folder is read-only.");
}

void checkExportName(const QString& path) {
  if (!QStringList{"png", "svg", "pdf", "csv"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
    throw Refusal(say("unknown-export-suffix",
                      "Cannot export to {path}: the name must end in .png, .svg, .pdf or .csv.",
                      {{"path", path.toStdString()}}));
  }
  checkWritable(path);
}

void exportFigure(const Figure& figure, const QString& path, QSize size) {
  checkExportName(path);
  if (path.endsWith(".csv", Qt::CaseInsensitive)) {
    write_file(toPath(path), to_csv(tableOf(figure, data_table)));
  } else {
    exportChart(figure, path, size);
  }
}

}  // namespace warpglass::gui
