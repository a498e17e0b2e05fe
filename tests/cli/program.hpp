#pragma once

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

/// What a finished program left.
struct Outcome {
  int status = -1;  ///< stays so if it crashed or hung
  QByteArray out;
  QByteArray err;

  QJsonDocument json() const { return QJsonDocument::fromJson(out); }

  /// The lines of this type.
  QList<QJsonObject> events(const char* type) const {
    QList<QJsonObject> found;
    for (const QByteArray& line : out.trimmed().split('\n')) {
      const QJsonObject event = QJsonDocument::fromJson(line).object();
      if (event["type"] == type) found << event;
    }
    return found;
  }
};

/// Runs with every GPU hidden, so that the outcome is the same on any machine.
inline Outcome execute(const QString& program, const QStringList& arguments, const QByteArray& input = {}) {
  QProcess process;
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("CUDA_VISIBLE_DEVICES", "");
  process.setProcessEnvironment(environment);
  process.start(program, arguments);
  process.write(input);
  process.closeWriteChannel();
  const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
  return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Outcome cli(const QString& arguments, const QByteArray& input = {}) {
  return execute(WARPGLASS_CLI, QProcess::splitCommand(arguments), input);
}

inline QByteArray contents(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}
