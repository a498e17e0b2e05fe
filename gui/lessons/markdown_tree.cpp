#include "gui/lessons/markdown_tree.hpp"

#include <QRegularExpression>
#include <cstdlib>

#include <cmark-gfm-core-extensions.h>

#include "gui/translation/text.hpp"
#include "model/text.hpp"

namespace warpglass::gui {
namespace {

// Unicode sets these characters aside for a program's own use. A placeholder is a number between two marks.
constexpr std::string_view placeholderMark = "\uFDD0";
constexpr std::string_view hiddenLessThan = "\uFDD1";

bool isFenced(cmark_node* node) {
  int length = 0;
  int offset = 0;
  char mark = 0;
  return cmark_node_get_fenced(node, &length, &offset, &mark) != 0;
}

std::string literalOf(cmark_node* node) {
  const char* text = cmark_node_get_literal(node);
  return text != nullptr ? text : "";
}

cmark_node* makeText(const std::string& words) {
  cmark_node* node = cmark_node_new(CMARK_NODE_TEXT);
  cmark_node_set_literal(node, words.c_str());
  return node;
}

/// Word processors and input methods put no-break and wide characters where Markdown needs plain ones.
QString withPlainMarks(QString line) {
  static const QRegularExpression marks(R"(^[\p{Zs}\t]*([>＞]|#{1,6}|```|~~~|[-*+]|\d+\.)[\p{Zs}\t]*)");
  const QString lead = marks.match(line).captured();
  return line.replace(0, lead.size(), toQt(plain_spaces(lead.toStdString())).replace(u'＞', u'>'));
}

}  // namespace

std::vector<cmark_node*> nodesUnder(cmark_node* top) {
  std::vector<cmark_node*> nodes;
  const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(top), cmark_iter_free);
  for (auto event = cmark_iter_next(walk.get()); event != CMARK_EVENT_DONE;
       event = cmark_iter_next(walk.get())) {
    if (event == CMARK_EVENT_ENTER) nodes.push_back(cmark_iter_get_node(walk.get()));
  }
  return nodes;
}

MarkdownTree::MarkdownTree(const std::string& text, int& at) {
  const QString usable = toQt(text).replace(QRegularExpression("[\uFDD0\uFDD1]"), "\uFFFD");
  for (const QString& each : usable.split(u'\n')) lines_ << withPlainMarks(each);
  hideFiguresAndTags();
  removeIndents();
  root_ = parse(lines_);
  checkFences(at);
  removeComments(at);
  replaceLinksAndPictures();
}

MarkdownTree::Root MarkdownTree::parse(const QStringList& lines) {
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                      cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  const QByteArray text = lines.join(u'\n').toUtf8();
  cmark_parser_feed(parser.get(), text.data(), text.size());
  return {cmark_parser_finish(parser.get()), cmark_node_free};
}

/// The parser must not take the `*` in a figure for emphasis, nor a tag for the start of a block of HTML,
/// which would swallow an answer below it.
void MarkdownTree::hideFiguresAndTags() {
  static const QRegularExpression figure(R"(\{\{(?:([^`{}]*)\}\})?)");
  static const QRegularExpression tag(R"((?<!\]\()(?<!\\)<(?!!--))");
  for (qsizetype i = 0; i < lines_.size(); ++i) {
    QString& line = lines_[i];
    for (auto found = figure.match(line); found.hasMatch();
         found = figure.match(line, found.capturedStart())) {
      const auto kind = found.capturedLength() > 2 ? Part::Kind::figure : Part::Kind::unclosedFigure;
      const std::string mark = placeholder({kind, found.captured(1).toStdString(), static_cast<int>(i) + 1});
      line.replace(found.capturedStart(), found.capturedLength(), toQt(mark));
    }
    line.replace(tag, toQt(hiddenLessThan));
  }
}

/// Markdown reads a line that is indented too far as plain text or code. An answer would then be printed.
void MarkdownTree::removeIndents() {
  static const QRegularExpression indent(R"(^\s+(?=>|## |```))");
  std::vector<bool> understood(lines_.size() + 1);
  const Root first = parse(lines_);
  for (cmark_node* node : nodesUnder(first.get())) {
    if (!isFenced(node) && cmark_node_get_type(node) != CMARK_NODE_BLOCK_QUOTE) continue;
    for (int line = cmark_node_get_start_line(node); line <= cmark_node_get_end_line(node); ++line)
      understood.at(line) = true;
  }
  for (qsizetype i = 0; i < lines_.size(); ++i) {
    if (!understood[i + 1]) lines_[i].remove(indent);
  }
}

void MarkdownTree::checkFences(int& at) const {
  cmark_node* last = cmark_node_last_child(root());
  if (last == nullptr || !isFenced(last)) return;
  const int start = cmark_node_get_start_line(last);
  const int lastLine = static_cast<int>(lines_.size()) - (lines_.last().isEmpty() ? 1 : 0);
  if (start + std::ranges::count(literalOf(last), '\n') < lastLine) return;
  at = start;
  throw Refusal(say("fence-open", "This block is never closed: it needs a line of three backticks."));
}

/// This also removes what a user means as a comment and CommonMark does not, such as one with `--` in it.
void MarkdownTree::removeComments(int& at) {
  int openedAt = 0;
  const auto withoutComments = [&](std::string_view text, int line) {
    std::string kept;
    while (!text.empty()) {
      const std::string_view mark = openedAt != 0 ? "-->" : "<!--";
      const std::size_t found = std::min(text.find(mark), text.size());
      if (openedAt == 0) kept += text.substr(0, found);
      if (found < text.size()) openedAt = openedAt != 0 ? 0 : std::max(line, 1);
      text.remove_prefix(std::min(found + mark.size(), text.size()));
    }
    return kept;
  };
  for (cmark_node* node : nodesUnder(root())) {
    const cmark_node_type type = cmark_node_get_type(node);
    const int line = cmark_node_get_start_line(node);
    if (type == CMARK_NODE_TEXT) {
      cmark_node_set_literal(node, withoutComments(literalOf(node), line).c_str());
    } else if (type == CMARK_NODE_HTML_INLINE || type == CMARK_NODE_HTML_BLOCK) {
      const std::string rest = withoutComments(literalOf(node), line);
      if (!trim(rest).empty()) {
        cmark_node* words = makeText(rest);
        cmark_node* shown = type == CMARK_NODE_HTML_BLOCK ? cmark_node_new(CMARK_NODE_PARAGRAPH) : words;
        if (shown != words) cmark_node_append_child(shown, words);
        cmark_node_insert_before(node, shown);
      }
      cmark_node_free(node);
    } else if (openedAt != 0) {
      cmark_node_set_literal(node, "");
    }
  }
  if (openedAt == 0) return;
  at = openedAt;
  throw Refusal(say("comment-open", "This comment is never closed: it needs “-->” at its end."));
}

void MarkdownTree::replaceLinksAndPictures() {
  const std::vector<cmark_node*> nodes = nodesUnder(root());
  // Children first, since freeing a picture frees its description too.
  for (auto each = nodes.rbegin(); each != nodes.rend(); ++each) {
    cmark_node* node = *each;
    if (cmark_node_get_type(node) == CMARK_NODE_IMAGE) {
      const Part picture{Part::Kind::picture, asWritten(cmark_node_get_url(node)),
                         cmark_node_get_start_line(node)};
      cmark_node_insert_before(node, makeText(placeholder(picture)));
      cmark_node_free(node);
    } else if (cmark_node_get_type(node) == CMARK_NODE_LINK) {
      while (cmark_node* child = cmark_node_first_child(node)) cmark_node_insert_before(node, child);
      cmark_node_free(node);
    } else if (cmark_node_get_type(node) == CMARK_NODE_CODE ||
               cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) {
      cmark_node_set_literal(node, asWritten(literalOf(node)).c_str());  // braces in code are only braces
    }
  }
}

std::string MarkdownTree::placeholder(Part part) {
  hidden_.push_back(std::move(part));
  return std::string(placeholderMark).append(std::to_string(hidden_.size() - 1)).append(placeholderMark);
}

std::string MarkdownTree::asWritten(std::string text) const {
  const std::vector<std::string> pieces = split(replace_all(text, hiddenLessThan, "<"), placeholderMark);
  text.clear();
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Part* part = i % 2 == 1 ? find(pieces[i]) : nullptr;
    text += part == nullptr ? pieces[i] : "{{" + part->text + (part->kind == Part::Kind::figure ? "}}" : "");
  }
  return text;
}

const MarkdownTree::Part* MarkdownTree::find(const std::string& number) const {
  const auto index = static_cast<std::size_t>(std::atol(number.c_str()));
  return index < hidden_.size() ? &hidden_[index] : nullptr;
}

std::string MarkdownTree::line(int number) const {
  return asWritten(lines_.value(number - 1).toStdString());
}

std::vector<MarkdownTree::Part> MarkdownTree::render(cmark_node* block) const {
  const std::unique_ptr<char, void (*)(void*)> html(cmark_render_html(block, CMARK_OPT_DEFAULT, nullptr),
                                                    std::free);
  const std::vector<std::string> pieces =
      split(replace_all(html.get(), hiddenLessThan, "&lt;"), placeholderMark);
  std::vector<Part> parts;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Part* part = i % 2 == 1 ? find(pieces[i]) : nullptr;
    parts.push_back(part != nullptr ? *part : Part{Part::Kind::html, pieces[i]});
  }
  return parts;
}

}  // namespace warpglass::gui
