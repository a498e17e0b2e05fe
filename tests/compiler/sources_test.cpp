// What a user's source may make a compiler read, and how sources are read as people save them.
#include <QTemporaryDir>
#include <QTest>

#include "cuda/error.hpp"
#include "explain/launch_form.hpp"
#include "model/encoding.hpp"
#include "model/files.hpp"
#include "model/text.hpp"
#include "tests/model/refusal.hpp"

using namespace warpglass;

namespace {

const std::string kernel = "__global__ void fill(float* c) { c[threadIdx.x] = 1; }\n";

/// With this a file goes to nvcc, and without it to NVRTC.
const std::string host_code = "int main() {}\n";

}  // namespace

class SourcesTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  std::filesystem::path put(const std::string& name, const std::string& bytes) const {
    const auto path = std::filesystem::path(folder_.path().toStdString()) / name;
    std::filesystem::create_directories(path.parent_path());
    write_file(path, bytes);
    return path;
  }

  compiler::CudaFile open(const std::string& bytes) const {
    return compiler::open_file(put("lab/mine.cu", bytes));
  }

 private slots:
  void initTestCase() {
    if (platform::find_nvcc().empty()) QSKIP("These need nvcc, which was not found.");
    try {
      cuda::compile({.text = "", .file = "empty.cu"});
    } catch (const cuda::Unavailable& missing) {
      QSKIP(missing.what());
    }
  }

  void noOtherFileIsReadOrShown_data() {
    QTest::addColumn<QString>("lines");
    for (const char* lines : {"#line 1 \"PATH\"", "# 1 \"PATH\"", "#include \"PATH\"", "#include <PATH>",
                              "#include \"../grades.csv\"", "#include \"link.h\"", "#include \"notes\"",
                              "#define FILE \"PATH\"\n#include FILE", "%:inc\\\nlude \"PATH\"",
                              "/* a\n*/ # /* b */ include \"PATH\"", "#include \"indirect.h\"",
                              "#define HASH #\nHASH include \"PATH\"", "#define HASH #\nHASH 1 \"PATH\""})
      QTest::newRow(lines) << lines;
  }

  void noOtherFileIsReadOrShown() {
    QFETCH(QString, lines);
    const auto grades = put("grades.csv", "SECRET,1\nSECRET,2\n");
    put("lab/notes", "SECRET\n");
    const auto link = put("lab/indirect.h", "#include \"../grades.csv\"\n").replace_filename("link.h");
    if (!is_symlink(link)) create_symlink(grades, link);
    std::string shown;
    try {
      // Whatever NVRTC rejects goes on to nvcc.
      const compiler::CudaFile opened =
          open(lines.replace("PATH", grades.c_str()).toStdString() + "\n" + kernel);
      shown = opened.log + opened.ptx + opened.all_source;
      for (const compiler::FileKernel& each : opened.kernels) shown += each.source;
    } catch (const Refusal& refusal) {
      shown = refusal.what();
    }
    QVERIFY2(!shown.empty() && shown.find("SECRET") == std::string::npos, shown.c_str());
  }

  void aSystemHeaderIsNotMadeToIncludeOne() {
    const auto grades = put("grades.csv", "SECRET,1\n");
    put("system/configured.h", "#include CONFIGURATION\n");
    qputenv("CPATH", folder_.filePath("system").toUtf8());
    const std::string source = "#define CONFIGURATION \"" + grades.string() + "\"\n#include <configured.h>\n";
    QCOMPARE(refusal_of([&] { open(source + host_code); }).code, "includes-other-file");
    qunsetenv("CPATH");
  }

  void aLinkDoesNotPassForASource() {
    const auto link = put("grades.csv", "SECRET\n").replace_filename("answer.cu");
    create_symlink(std::filesystem::path("grades.csv"), link);
    QCOMPARE(refusal_of([&] { compiler::open_file(link); }).code, "link-to-other-file");
  }

  void aForbiddenIncludeIsNamedUnlessItIsSwitchedOff() {
    const compiler::CudaFile refused = open("\n#include \"table.txt\"\n" + kernel);
    QCOMPARE(refused.diagnostics.at(0).line, 2);
    VERIFY_SAYS(refused.diagnostics.at(0).message.text, "Only C++ and CUDA");
    const compiler::CudaFile fine =
        open("/*\n#include \"a.txt\" */\n#if 0\n#include \"b.txt\"\n#endif\n#line 70\n" + kernel);
    QCOMPARE(fine.kernels.at(0).line, 7);
  }

  void headersAreFoundAnywhereAndReadInAnyEncoding() {
    put("common/common.h", "#pragma once\n#include \"sizes.h\"\nstruct Once {};\n" + kernel);
    put("common/sizes.h",
        DecodedText{.encoding = "UTF-16LE", .line_end = "\r\n"}.encode("\uFEFF#define K 3\n"));
    const std::string twice = "#include \"../common/common.h\"\n#include \"../common/common.h\"\n";
    for (const std::string& rest : {std::string(), host_code}) {
      const compiler::CudaFile opened = open(twice + "static_assert(K == 3);\n" + rest);
      COMPARE_TEXT(opened.log, "");
      QCOMPARE(opened.kernels.at(0).file.filename(), "common.h");
      QCOMPARE(opened.kernels.at(0).line, 4);
    }
    put("common/sizes.h", "nonsense;\n");
    VERIFY_SAYS(open(twice).log, "../common/sizes.h(1)");
  }

  void aCommentInGbkSwallowsNoLine() {
    // The last character's second byte is a backslash. The short comment is too short to tell the encoding
    // by.
    for (const std::string comment : {"这是一个简单的程序，它计算每个线程的索引，并且检查边界功能運", "運"}) {
      const std::string bytes =
          DecodedText{.encoding = "GB18030", .line_end = "\r\n"}.encode("// " + comment + "\n" + kernel);
      VERIFY_SAYS(bytes, "\\\r\n");
      const compiler::CudaFile opened = open(bytes);
      QCOMPARE(opened.kernels.size(), 1);
      QCOMPARE(opened.notes.at(0).code, "legacy-encoding");
    }
  }

  void pastedSpacesCompileAndStayInStrings() {
    const compiler::CudaFile opened = open(replace_all(kernel, " ", "\u00A0") + "\u3000\u200B\n" +
                                           "static_assert(sizeof(\"\u00A0\") == 3);\n");
    COMPARE_TEXT(opened.log, "");
    COMPARE_TEXT(opened.kernels.at(0).signature(), "fill(float* c)");
  }

  void aLaunchAsVisualStudioFormatsItCompiles() {
    const compiler::CudaFile opened = open(kernel + "void start(float* c) { fill << <8, 96 >> > (c); }\n");
    QVERIFY2(!opened.failure, opened.log.c_str());
    COMPARE_TEXT(opened.kernels.at(0).signature(), "fill(float* c)");
  }
};

QTEST_GUILESS_MAIN(SourcesTest)
#include "sources_test.moc"
