// Hands any bytes to the reader of the results in a picture. Only a Refusal may come back.
#include <QCryptographicHash>

#include "gui/export/picture_results.hpp"

namespace {

/// No change would get past the digest by chance, so the input is also tried behind a true one.
std::string carrying(const QByteArray& lines) {
  const QByteArray digest = QCryptographicHash::hash(lines, QCryptographicHash::Sha256).toHex();
  return ("<svg><warpglass-results>" + digest + ':' + lines.toPercentEncoding() +
          "</warpglass-results></svg>")
      .toStdString();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  try {
    using namespace warpglass::gui;
    resultsInPicture(isPicture(bytes) ? bytes : carrying(QByteArray::fromStdString(bytes)));
  } catch (const warpglass::Refusal&) {
    // The right answer to most inputs.
  }
  return 0;
}
