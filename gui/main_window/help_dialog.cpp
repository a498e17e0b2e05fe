#include "gui/main_window/help_dialog.hpp"

#include <QScreen>
#include <QTextBrowser>
#include <QVBoxLayout>

#include "gui/main_window/shortcut_list.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/glossary.hpp"
#include "model/events.hpp"

namespace warpglass::gui {
namespace {

QString tagged(const char* tag, const QString& words) {
  return QString("<%1>%2</%1>").arg(tag, words.toHtmlEscaped());
}

}  // namespace

HelpDialog::HelpDialog(QWidget* window, const QString& html, int lines) : QDialog(window) {
  setAttribute(Qt::WA_DeleteOnClose);
  auto* page = new QTextBrowser;
  page->setObjectName("helpText");
  page->setOpenLinks(false);
  page->document()->setDocumentMargin(14);
  page->setHtml(html);
  QPushButton* done = makeButton("closeHelp", tr("Close"), {});
  connect(done, &QPushButton::clicked, this, &QDialog::close);

  auto* column = new QVBoxLayout(this);
  column->addWidget(page);
  column->addWidget(done, 0, Qt::AlignRight);
  const QSize wanted(fontMetrics().horizontalAdvance('0') * 92, fontMetrics().lineSpacing() * lines);
  resize(wanted.boundedTo(screen()->availableSize() * 0.9));
}

void HelpDialog::showPage(QWidget* window, const char* name, const QString& title, const QString& html,
                          int lines) {
  auto* dialog = window->findChild<HelpDialog*>(name);
  if (dialog == nullptr) dialog = new HelpDialog(window, html, lines);
  dialog->setObjectName(name);
  dialog->setWindowTitle(title);
  dialog->show();
  dialog->raise();
  dialog->activateWindow();
}

void HelpDialog::showShortcuts(QWidget* window) {
  QString html = "<table cellspacing=0 cellpadding=3>";
  for (const ShortcutList::Group& group : ShortcutList::groups()) {
    html += "<tr><td colspan=2 style='padding-top:10px'>" + tagged("h3", group.title) + "</td></tr>";
    for (const ShortcutList::Row& row : group.rows) {
      html += "<tr><td style='white-space:nowrap; padding-right:16px'>" + tagged("b", row.keys.join(", ")) +
              "</td>" + tagged("td", row.does) + "</tr>";
    }
  }
  html += "</table>" + tagged("p", tr("Alt and an underlined letter press that button."));
  showPage(window, "shortcuts", tr("Keyboard shortcuts"), html, 44);
}

void HelpDialog::showGlossary(QWidget* window) {
  QString html;
  for (const Term& term : glossary())
    html += "<p>" + tagged("b", term.name) + "<br>" + term.meaning.toHtmlEscaped() + "</p>";
  showPage(window, "glossary", tr("Glossary"), html, 44);
}

void HelpDialog::showAbout(QWidget* window) {
  const QString html =
      tagged("h2", "Warpglass " + toQt(version())) +
      tagged("p", tr("Runs GPU experiments, and shows how fast they were and why.")) +
      tagged("p", tr("The source is under the MIT licence. This program uses Qt %1 (LGPL-3.0) and Qt Charts "
                     "(GPL-3.0), and so as a whole falls under the GPL-3.0. It comes with no warranty.")
                      .arg(qVersion())) +
      tagged("p", tr("If built with CUDA, it contains NVIDIA's runtime, which has terms of its own.")) +
      tagged("p", tr("The Chinese text was translated by a language model."));
  showPage(window, "about", tr("About Warpglass"), html, 20);
}

}  // namespace warpglass::gui
