#pragma once

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include "tests/cli/program.hpp"

/// What `exec` printed, and its report.
struct Execution : Outcome {
  QJsonObject report;

  QJsonArray list(const char* name) const { return report[name].toArray(); }

  /// The findings or the advice, each as "kind at line".
  QStringList remarks(const char* name) const {
    QStringList found;
    for (const QJsonValue& each : list(name))
      found << each["kind"].toString() + " at " + QString::number(each["line"].toInt());
    return found;
  }
};

/// The program ended well, with no finding, and printed this.
#define VERIFY_CLEAN(execution, output)                                          \
  QVERIFY2((execution).status == 0, ((execution).out + (execution).err).data()); \
  QCOMPARE((execution).report["findings"], QJsonValue(QJsonArray()));            \
  QCOMPARE((execution).out, output)

#define SKIP_WITHOUT_TOOLKIT(workspace) \
  if (const QByteArray reason = (workspace).missing_toolkit(); !reason.isEmpty()) QSKIP(reason.data())

/// A temporary folder, which is the working folder and holds the cache of programs while it lives.
class Workspace {
 public:
  Workspace() {
    QDir::setCurrent(folder_.path());
    qputenv("XDG_CACHE_HOME", folder_.filePath("cache").toUtf8());
  }
  ~Workspace() { QDir::setCurrent(previous_); }

  void write(const QString& name, const QByteArray& text) const {
    QDir().mkpath(QFileInfo(name).path());
    QFile file(name);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) == text.size());
  }

  /// Many cases share one run of nvcc. The first argument chooses a CASE, and a second makes it `faulty`.
  void write_cases(const QString& name, const QByteArray& cases) const {
    write(name, R"(#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
struct Case { const char* name; void (*run)(bool); } cases[64];
int case_count = 0;
#define CASE(name) \
  void name(bool); \
  Case name##_case = cases[case_count++] = Case{#name, name}; \
  void name(bool faulty)
#define OK(call) if (int error = (call)) printf("Line %d fails with %d.\n", __LINE__, error)
template <class T> T* managed(int n) {
  T* data;
  OK(cudaMallocManaged(&data, n * sizeof(T)));
  memset((void*)data, 0, n * sizeof(T));
  return data;
}
template <class T> T* zeros(int n) {
  T* data;
  OK(cudaMalloc(&data, n * sizeof(T)));
  OK(cudaMemset(data, 0, n * sizeof(T)));
  return data;
}
template <class T> void show(const T* on_device) {
  T value;
  OK(cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDefault));
  printf("%g ", (double)value);
}
int main(int argc, char** argv) {
  for (int i = 0; i < case_count; ++i) {
    if (strcmp(cases[i].name, argv[1]) == 0) return cases[i].run(argc > 2), 0;
  }
  return 99;
}
)" + cases);
  }

  /// "kind at line", for the line of the file that ends with the comment `// mark`.
  QString at_mark(const QString& kind, const QString& file, const QString& mark) const {
    const QByteArray text = contents(file).replace("\r", "");
    const qsizetype place = text.indexOf("// " + mark.toUtf8() + '\n');
    return kind + " at " + (place < 0 ? "no mark" : QString::number(text.left(place).count('\n') + 1));
  }

  Execution exec(const QString& arguments, const QByteArray& input = {}) const {
    QFile::remove("report.json");
    return {cli("exec --report report.json " + arguments, input), report()};
  }

  QJsonObject report() const { return QJsonDocument::fromJson(contents("report.json")).object(); }

  /// Says why no program can run, or nothing if one can.
  QByteArray missing_toolkit() const {
    write("probe.cu", "#error This ends the compilation early.\n");
    const Execution probe = exec("probe.cu");
    const QString code = probe.list("notes").at(0)["code"].toString();
    return code == "no-runtime" || code == "no-nvcc" ? probe.err : QByteArray();
  }

 private:
  QString previous_ = QDir::currentPath();
  QTemporaryDir folder_;
};
