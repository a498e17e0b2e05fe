#include "model/encoding.hpp"

#include <QTest>

#include "tests/model/refusal.hpp"

using namespace warpglass;

class EncodingTest : public QObject {
  Q_OBJECT

 private slots:
  void oneSymbolInEnglishProseIsStillUtf8() {
    for (const char* symbol : {"µ", "é", "×", "线", ""}) {
      const std::string text =
          std::string("Think of the threads and of the memory that they are reading in the loop: ") + symbol;
      COMPARE_TEXT(decode_text(text).text, text);
      QVERIFY(!decode_text(text).note("a.md"));
    }
    COMPARE_TEXT(decode_text("").text, "");
  }

  void aCodePageIsReadAndNamed() {
    const DecodedText western = decode_text("// The caf\xE9 is \x93open\x94 for 5 \xB5s in the morning.\r\n");
    COMPARE_TEXT(western.text, "// The café is “open” for 5 µs in the morning.\n");
    VERIFY_SAYS(western.note("a.cu").value().text, "windows-1252");

    const std::string chinese = "// 这是一个简单的程序，它计算每个线程的索引，并且检查边界。\n";
    const DecodedText read = decode_text(DecodedText{.encoding = "GB18030"}.encode(chinese));
    COMPARE_TEXT(read.text, chinese);
    VERIFY_SAYS(read.note("a.cu").value().text, "GB18030");
  }

  void moreTextIsWrittenAsTheFileHasIt() {
    using namespace std::string_literals;
    QVERIFY(decode_text("\xFF\xFE#\0\r\0\n\0"s).encode("é\n") == "\xE9\0\r\0\n\0"s);
    COMPARE_TEXT(decode_text("plain\r\n").encode("线\n"), "线\r\n");
    QCOMPARE(refusal_of([] { DecodedText{.encoding = "windows-1252"}.encode("线"); }).code, "cannot-encode");
  }
};

QTEST_GUILESS_MAIN(EncodingTest)
#include "encoding_test.moc"
