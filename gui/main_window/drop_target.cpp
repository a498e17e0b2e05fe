#include "gui/main_window/drop_target.hpp"

#include <QBuffer>
#include <QCoreApplication>
#include <QDropEvent>
#include <QImage>
#include <QMimeData>
#include <QUrl>

#include "gui/translation/file_names.hpp"

namespace warpglass::gui {
namespace {

QStringList localFiles(const QMimeData& data) {
  QStringList paths;
  for (const QUrl& url : data.urls()) {
    const QByteArray name = QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1());
    if (url.isLocalFile()) paths << fromPath(name.toStdString());
  }
  return paths;
}

QString pictureFormat(const QMimeData& data) {
  for (const char* format : {"image/png", "image/svg+xml"}) {
    if (data.hasFormat(format)) return format;
  }
  return {};
}

QByteArray pictureIn(const QMimeData& data) {
  if (const QString format = pictureFormat(data); !format.isEmpty()) return data.data(format);
  QBuffer png;  // a decoded image may still have its text, which PNG keeps
  data.imageData().value<QImage>().save(&png, "PNG");
  return png.data();
}

}  // namespace

DropTarget::DropTarget(QWidget* window) : QObject(window), window_(window) {
  window->setAcceptDrops(true);
  // On the application, since a text field under the pointer would take a file's name as typing.
  QCoreApplication::instance()->installEventFilter(this);
}

bool DropTarget::eventFilter(QObject* receiver, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) return false;
  const auto* widget = qobject_cast<QWidget*>(receiver);
  if (widget == nullptr || widget->window() != window_) return false;

  auto* drop = static_cast<QDropEvent*>(event);
  const QMimeData& data = *drop->mimeData();
  const QStringList paths = localFiles(data);
  if (paths.isEmpty() && pictureFormat(data).isEmpty() && !data.hasImage()) return false;
  // Never a move, after which the source would delete what was dragged.
  drop->setDropAction(Qt::CopyAction);
  drop->setAccepted(drop->dropAction() == Qt::CopyAction);
  if (type != QEvent::Drop || !drop->isAccepted()) return true;
  if (paths.isEmpty()) {
    emit pictureDropped(pictureIn(data));
  } else {
    emit filesDropped(paths);
  }
  return true;
}

}  // namespace warpglass::gui
