#include "gui/exports.hpp"

#include <QDir>
#include <QFileInfo>

#include "gui/charts/chart_export.hpp"
#include "gui/text.hpp"
#include "model/files.hpp"
#include "report/table.hpp"

namespace warpglass::gui {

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
    write_file(toPath(path), to_csv(data_table(figure.results)));
  } else {
    exportChart(figure, path, size);
  }
}

}  // namespace warpglass::gui
