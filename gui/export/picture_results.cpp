#include "gui/export/picture_results.hpp"

#include <QBuffer>
#include <QCryptographicHash>
#include <QImage>
#include <QImageReader>
#include <QXmlStreamReader>
#include <QtEndian>
#include <optional>

#include "gui/charts/traced.hpp"
#include "model/results_file.hpp"

// The results is the runs' JSON Lines, percent-encoded, behind their SHA-256 and a colon. It has no white
// space, which Qt and drawing programs rearrange, and nothing that XML would have to escape.
namespace warpglass::gui {
namespace {

constexpr const char* resultsKey = "warpglass-results";
constexpr const char* xmlNamespace = "urn:warpglass";
constexpr const char* tooLarge = "too-large";
constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

// libpng unpacks no more than 8,000,000 bytes from a chunk.
constexpr qsizetype mostEmbeddedBytes = 7'900'000;

constexpr std::size_t mostRunsInPicture = 64;

QByteArray digestOf(const QByteArray& lines) {
  return QCryptographicHash::hash(lines, QCryptographicHash::Sha256).toHex();
}

/// A trace does not carry results of other settings, which would open as if they were its own.
bool carriesResults(const Figure& figure) {
  return !figure.results.measurements.empty() &&
         (!figure.traced || measuredAt(figure.results, *figure.traced));
}

bool carriesTracedEdit(const Figure& figure) {
  return figure.carriesSource && figure.traced && figure.traced->request.edit;
}

/// A picture that asks a question does not carry the answer.
bool hasResults(const Figure& figure) {
  return (carriesResults(figure) || carriesTracedEdit(figure)) && !hidesResults(figure);
}

/// The trace of an edit can carry its source, whether or not it has been run.
Results carriedResults(const Figure& figure) {
  if (!carriesTracedEdit(figure)) return figure.results;
  Results carried = figure.results;
  if (!carriesResults(figure)) {
    carried = {.finish = Finish{}};
    carried.start.request = figure.traced->request;
    carried.start.title = figure.traced->title;
  }
  carried.start.request.edit = figure.traced->request.edit;
  return carried;
}

QByteArray embeddedText(const Figure& figure) {
  std::string all;
  const auto add = [&](Results results) {
    if (auto& edit = results.start.request.edit; edit && !figure.carriesSource) edit->source.clear();
    all += write_results(results);
  };
  add(carriedResults(figure));
  for (const Overlay& overlay : figure.overlays) add(overlay.results);
  const QByteArray lines = QByteArray::fromStdString(all);
  const QByteArray embedded = digestOf(lines) + ':' + lines.toPercentEncoding("{}[]\":,+/()");
  return embedded.size() <= mostEmbeddedBytes ? embedded : QByteArray(tooLarge);
}

/// Empty if it is there but cannot be read.
std::optional<QString> resultsInPng(std::string_view png) {
  // Qt unpacks every text chunk that it meets, so it is shown only the first of ours.
  constexpr std::size_t frame = 12;  // a chunk's length, type and checksum
  QByteArray kept(pngSignature.data(), pngSignature.size());
  bool found = false;
  for (png.remove_prefix(pngSignature.size()); png.size() >= frame;) {
    const std::string_view chunk = png.substr(0, frame + qFromBigEndian<quint32>(png.data()));
    const std::string_view type = chunk.substr(4, 4);
    const bool ours = !found && type.ends_with('t') && chunk.substr(8).starts_with(resultsKey);
    if (ours || type == "IHDR" || type == "PLTE" || type == "IDAT")
      kept.append(chunk.data(), static_cast<qsizetype>(chunk.size()));
    found = found || ours;
    if (found && type == "IDAT") break;
    png.remove_prefix(chunk.size());
  }
  if (!found) return std::nullopt;
  QBuffer buffer(&kept);
  return QImageReader(&buffer, "png").text(resultsKey);
}

std::optional<QString> resultsInSvg(const std::string& svg) {
  QXmlStreamReader xml(QByteArray::fromStdString(svg));
  while (!xml.atEnd()) {
    if (xml.readNext() == QXmlStreamReader::DTD && !xml.entityDeclarations().isEmpty()) {
      // We write none, and a few of them can unfold into gigabytes.
      return std::nullopt;
    }
    if (xml.isStartElement() && xml.name() == QLatin1String(resultsKey))
      return xml.readElementText().trimmed();
  }
  return xml.hasError() ? std::optional(QString()) : std::nullopt;
}

}  // namespace

bool outgrowsPicture(const Figure& figure) {
  return hasResults(figure) && embeddedText(figure) == tooLarge;
}

void embedResults(QImage& image, const Figure& figure) {
  if (hasResults(figure)) image.setText(resultsKey, QString::fromLatin1(embeddedText(figure)));
}

void embedResults(QByteArray& svg, const Figure& figure) {
  if (!hasResults(figure)) return;
  svg.insert(svg.lastIndexOf("</svg>"), QByteArray("<metadata><") + resultsKey + " xmlns=\"" + xmlNamespace +
                                            "\">" + embeddedText(figure) + "</" + resultsKey +
                                            "></metadata>\n");
}

bool isPicture(const std::string& bytes) {
  if (bytes.starts_with(pngSignature)) return true;
  const std::string_view head = std::string_view(bytes).substr(0, 4096);
  const std::size_t first = head.find_first_not_of("\xEF\xBB\xBF \t\r\n");
  return first != std::string_view::npos && head[first] == '<' && head.find("<svg") != std::string_view::npos;
}

std::vector<Results> resultsInPicture(const std::string& bytes) {
  std::optional<QString> embedded;
  if (isPicture(bytes))
    embedded = bytes.starts_with(pngSignature) ? resultsInPng(bytes) : resultsInSvg(bytes);
  if (!embedded) {
    throw Refusal(say("picture-without-results",
                      "This picture carries no results. A PNG or SVG that Warpglass exported does, unless "
                      "another program has saved it since."));
  }
  if (*embedded == tooLarge || embedded->size() > mostEmbeddedBytes) {
    throw Refusal(say("picture-results-too-large",
                      "This chart's results are too large to travel in a picture. Open their own file."));
  }
  const QByteArray lines = QByteArray::fromPercentEncoding(embedded->section(u':', 1).toLatin1());
  if (embedded->section(u':', 0, 0).toLatin1() != digestOf(lines))
    throw Refusal(say("picture-damaged", "This picture is damaged, so its results cannot be read."));
  std::vector<Results> runs = parse_runs(lines.toStdString());
  if (runs.size() <= mostRunsInPicture) return runs;
  throw Refusal(say("picture-too-many-runs", "This picture carries more than {limit} runs.",
                    {{"limit", mostRunsInPicture}}));
}

}  // namespace warpglass::gui
