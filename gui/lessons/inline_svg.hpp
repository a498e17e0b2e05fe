#pragma once

#include <QHash>
#include <QString>

namespace warpglass::gui {

/// Turns the SVG documents that Qt writes into elements of one web page. Qt repeats a dozen attributes for
/// each mark that it draws. Here each such set becomes a class, which makes the page several times smaller.
class InlineSvgs {
 public:
  /// Returns the element. A screen reader says `label`, which must be escaped already.
  QString add(const QByteArray& document, const QString& label);

  /// The classes of all the elements so far.
  const QString& styleSheet() const { return styleSheet_; }

 private:
  QString classFor(const QString& declarations);

  int pictures_ = 0;
  QHash<QString, QString> classes_;  ///< by their declarations
  QString styleSheet_;
};

}  // namespace warpglass::gui
