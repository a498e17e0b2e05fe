#pragma once

#include <QStringList>
#include <memory>
#include <string>
#include <vector>

#include <cmark-gfm.h>

namespace warpglass::gui {

/// A lesson's Markdown as cmark-gfm parses it, with tables. HTML is only text in it, comments are gone, and a
/// link is only its words.
class MarkdownTree {
 public:
  /// A run of HTML, or something in between for the lesson to fill in.
  struct Part {
    enum class Kind { html, figure, unclosedFigure, picture };

    Kind kind;
    std::string text;  ///< the HTML, what stands between the braces, or the picture's address
    int line = 0;
  };

  /// Throws a Refusal, having set `at` to its line, for a block or comment that is never closed.
  MarkdownTree(const std::string& text, int& at);

  /// The caller may rearrange the nodes.
  cmark_node* root() const { return root_.get(); }

  /// The source line with this number, counting from 1; empty beyond the text.
  std::string line(int number) const;

  std::vector<Part> render(cmark_node* block) const;

 private:
  using Root = std::unique_ptr<cmark_node, void (*)(cmark_node*)>;

  static Root parse(const QStringList& lines);
  void hideFiguresAndTags();
  void removeIndents();
  void checkFences(int& at) const;
  void removeComments(int& at);
  void replaceLinksAndPictures();
  std::string placeholder(Part part);
  const Part* find(const std::string& number) const;
  std::string asWritten(std::string text) const;

  QStringList lines_;
  std::vector<Part> hidden_;  ///< what each placeholder stands for
  Root root_{nullptr, cmark_node_free};
};

/// The node and all below it, each before its children.
std::vector<cmark_node*> nodesUnder(cmark_node* top);

}  // namespace warpglass::gui
