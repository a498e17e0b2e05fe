#include "gui/lessons/inline_svg.hpp"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace warpglass::gui {
namespace {

bool isStyle(const QXmlStreamAttribute& attribute) {
  const QStringView name = attribute.name();
  return (name.startsWith(u"fill") || name.startsWith(u"stroke") || name.startsWith(u"font")) &&
         !attribute.value().contains(u"url(");
}

}  // namespace

QString InlineSvgs::classFor(const QString& declarations) {
  if (!classes_.contains(declarations)) {
    const QString name = "s" + QString::number(classes_.size());
    classes_.insert(declarations, name);
    styleSheet_ += QString(".%1{%2}\n").arg(name, declarations);
  }
  return classes_.value(declarations);
}

QString InlineSvgs::add(const QByteArray& document, const QString& label) {
  // An id must be the page's only one of that name.
  const QString prefix = QString("p%1-").arg(++pictures_);
  QString html;
  QXmlStreamReader xml(document);
  while (!xml.atEnd()) {
    xml.readNext();
    const QString name = xml.name().toString();
    if (xml.isCharacters() && !xml.isWhitespace()) html += xml.text().toString().toHtmlEscaped();
    if (xml.isEndElement()) html += "</" + name + '>';
    if (!xml.isStartElement()) continue;
    if (name == "title" || name == "desc") {
      xml.skipCurrentElement();
    } else if (name == "svg") {
      html += QString(R"(<svg role="img" aria-label="%1" viewBox="%2">)")
                  .arg(label, xml.attributes().value("viewBox").toString());
    } else {
      QString declarations;
      html += '<' + name;
      for (const QXmlStreamAttribute& each : xml.attributes()) {
        const QString key = each.qualifiedName().toString();
        QString value = each.value().toString();
        if (isStyle(each)) {
          declarations += key + ':' + value + (key == "font-size" ? "px;" : ";");
        } else if (key != "xml:space" && value != "none") {
          value = key == "id" ? prefix + value : value.replace("url(#", "url(#" + prefix);
          html += QString(" %1=\"%2\"").arg(key, value.toHtmlEscaped());
        }
      }
      html += declarations.isEmpty() ? ">" : " class=\"" + classFor(declarations) + "\">";
    }
  }
  return html.remove(QRegularExpression("<g[^>]*></g>"));
}

}  // namespace warpglass::gui
