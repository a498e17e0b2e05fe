#include "gui/views/measurement_details.hpp"

#include "gui/translation/text.hpp"

namespace warpglass::gui {

QString detailsOf(const Measurement& measurement, const QStringList& facts, const Theme& theme) {
  // Every word is escaped, since it can come from a file.
  QString rows;
  const auto add = [&](const QString& heading, const std::optional<Message>& message) {
    if (!message) return;
    rows +=
        QString("<tr><td style='color:%1; white-space:nowrap; padding-right:12px'>%2</td><td>%3</td></tr>")
            .arg(theme.muted.name(), heading.toHtmlEscaped(), toQt(*message).toHtmlEscaped());
  };
  add(Words::tr("No time"), measurement.reason);
  add(Words::tr("End to end"), measurement.verdict);
  if (measurement.kernel_verdict != measurement.verdict) {
    add(Words::tr("Kernel"), measurement.kernel_verdict);
  }
  for (const Message& note : measurement.notes) add(Words::tr("Note"), note);
  return QString(
             "<b>%1</b> &nbsp; <span style='color:%2'>%3</span><table cellspacing='0' "
             "style='margin-top:3px'>%4</table>")
      .arg(toQt(measurement.title(true)).toHtmlEscaped(), theme.muted.name(),
           facts.join(" · ").toHtmlEscaped(), rows);
}

}  // namespace warpglass::gui
