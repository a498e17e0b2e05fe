#pragma once

#include <QRegularExpression>
#include <QSet>
#include <QStringList>

namespace warpglass::gui {

/// The English words that are left in text that should be Chinese. Code, file names, units, abbreviations and
/// the names of products and keys are the same in both, and `alsoAllowed` adds to them.
inline QStringList untranslatedWords(QString shown, const QStringList& alsoAllowed = {}) {
  static const QRegularExpression notProse(
      R"(<[^<>]*>|&\w+;)"                          // markup, and a template's arguments
      R"(|`[^`]*`|(?<!\w)--?[a-z][\w-]*)"          // code and flags
      R"(|\w+(?:(?:[./@+]|::)\w+)+|\w+(?=[\[(]))"  // paths, keys, members, arrays and calls
      R"(|（[^（）]+）(?=</b><br>))");             // the English term in a tooltip
  static const QRegularExpression word(R"(\b(?:[A-Z][a-z]+|[a-z]{2,})\b)");
  // The timelines and footers name our kernels and arrays, of which a few are plain words.
  static const QSet<QString> allowed{
      "ms",        "ns",      "Warpglass", "Intel",  "Xeon",  "Platinum", "Gold",  "Tesla",   "Pthreads",
      "Slurm",     "Qt",      "Ctrl",      "Alt",    "Shift", "Esc",      "Enter", "Tab",     "ssh",
      "srun",      "nvcc",    "auto",      "add",    "sum",   "in",       "out",   "dst",     "src",
      "warpglass", "cli",     "Processor", "Kogge",  "Stone", "Brent",    "Kung",  "Softmax", "softmax",
      "wmma",      "columns", "values",    "starts", "keys",  "counts",   "Hopper"};
  QStringList left;
  for (const QRegularExpressionMatch& match : word.globalMatch(shown.replace(notProse, " "))) {
    if (!allowed.contains(match.captured()) && !alsoAllowed.contains(match.captured()))
      left << match.captured();
  }
  return left;
}

}  // namespace warpglass::gui
