#include "gui/lessons/sections.hpp"

#include <QRegularExpression>

#include "gui/lessons/lesson.hpp"
#include "gui/translation/text.hpp"
#include "model/text.hpp"

namespace warpglass::gui {
namespace {

bool isA(cmark_node* node, cmark_node_type type) {
  return node != nullptr && cmark_node_get_type(node) == type;
}

bool isSettings(cmark_node* node) {
  return isA(node, CMARK_NODE_CODE_BLOCK) &&
         lower_case(trim(plain_spaces(cmark_node_get_fence_info(node)))) == "step";
}

bool areLikeLists(cmark_node* one, cmark_node* other) {
  return isA(one, CMARK_NODE_LIST) && isA(other, CMARK_NODE_LIST) &&
         cmark_node_get_list_type(one) == cmark_node_get_list_type(other);
}

/// `2. ` for what stands in the second item of a numbered list; otherwise nothing.
std::string itemLabel(cmark_node* block) {
  cmark_node* item = cmark_node_parent(block);
  cmark_node* list = cmark_node_parent(item);
  if (!isA(item, CMARK_NODE_ITEM) || cmark_node_get_list_type(list) != CMARK_ORDERED_LIST) return {};
  int number = cmark_node_get_list_start(list);
  while ((item = cmark_node_previous(item)) != nullptr) ++number;
  return std::to_string(number) + ". ";
}

class SectionReader {
 public:
  SectionReader(const std::string& markdown, int& at) : tree_(markdown, at), at_(at) {}

  std::vector<Section> read() {
    cmark_node* block = cmark_node_first_child(tree_.root());
    at_ = std::max(1, cmark_node_get_start_line(block));
    if (cmark_node_get_heading_level(block) != 1)
      throw Refusal(say("no-title", "A lesson begins with its title, on a line such as “# My lesson”."));
    while (block != nullptr) block = readSection(block);
    if (sections_.size() == 1)
      throw Refusal(
          say("no-steps", "The lesson has no step. A step begins with a line such as “## A question”."));
    return std::move(sections_);
  }

 private:
  /// Text with a rule under it is a heading too, but seldom meant as a step.
  bool beginsStep(cmark_node* block) const {
    return cmark_node_get_heading_level(block) == 2 &&
           trim(tree_.line(cmark_node_get_start_line(block))).starts_with("##");
  }

  /// Returns the next section's heading, if there is one.
  cmark_node* readSection(cmark_node* heading) {
    at_ = cmark_node_get_start_line(heading);
    if (sections_.size() > mostLessonSteps)
      throw Refusal(say("too-many-steps", "A lesson may have {limit} steps.", {{"limit", mostLessonSteps}}));
    // A heading is shown as it was typed, so that `__global__` keeps its underscores.
    static const QRegularExpression marks(R"(^\s*#+\s|\s#+\s*$|<!--.*?(-->|$))");
    sections_.push_back({toQt(tree_.line(at_)).remove(marks).trimmed().toStdString()});

    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> body(cmark_node_new(CMARK_NODE_DOCUMENT),
                                                                  cmark_node_free);
    cmark_node* next = nullptr;
    while ((next = cmark_node_next(heading)) != nullptr && !beginsStep(next))
      cmark_node_append_child(body.get(), next);
    takeSettingsAndAnswers(body.get());
    sections_.back().text = tree_.render(body.get());
    return next;
  }

  void takeSettingsAndAnswers(cmark_node* body) {
    std::vector<cmark_node*> containers{body};
    // Depth first, so that the answers keep their order.
    for (cmark_node* block = cmark_node_first_child(body); block != nullptr || !containers.empty();) {
      if (block == nullptr) {
        block = cmark_node_next(containers.back());
        containers.pop_back();
      } else if (isA(block, CMARK_NODE_LIST) || isA(block, CMARK_NODE_ITEM)) {
        containers.push_back(block);
        block = cmark_node_first_child(block);
      } else if (isSettings(block)) {
        block = takeSettings(block);
      } else {
        block = isA(block, CMARK_NODE_BLOCK_QUOTE) ? takeAnswer(block) : cmark_node_next(block);
      }
    }
    joinLists(body);
  }

  /// This and takeAnswer() remove the block from the tree, and return the one after it.
  cmark_node* takeSettings(cmark_node* block) {
    Section& section = sections_.back();
    at_ = cmark_node_get_start_line(block);
    if (sections_.size() == 1 || section.settingsAt != 0) {
      throw Refusal(
          say("step-heading",
              "Each block of settings needs a heading of its own, on a line such as “## A question”."));
    }
    section.settingsAt = at_;
    section.settings = cmark_node_get_literal(block);
    cmark_node* next = cmark_node_next(block);
    cmark_node_free(block);
    return next;
  }

  cmark_node* takeAnswer(cmark_node* quote) {
    while (belongsToAnswer(cmark_node_next(quote), quote))
      cmark_node_append_child(quote, cmark_node_next(quote));
    if (cmark_node* first = cmark_node_first_child(quote); isA(first, CMARK_NODE_PARAGRAPH)) {
      cmark_node* label = cmark_node_new(CMARK_NODE_TEXT);
      cmark_node_set_literal(label, itemLabel(quote).c_str());
      cmark_node_prepend_child(first, label);
    }
    for (cmark_node* each = cmark_node_first_child(quote); each != nullptr; each = cmark_node_next(each))
      std::ranges::move(tree_.render(each), std::back_inserter(sections_.back().answer));
    cmark_node* next = cmark_node_next(quote);
    cmark_node_free(quote);
    return next;
  }

  /// CommonMark ends a quotation at code or a list that lacks the `>`. Whoever leaves no blank line before
  /// it, or leads up to code with a colon, means it as part of the answer.
  bool belongsToAnswer(cmark_node* block, cmark_node* quote) const {
    if (block == nullptr || isA(block, CMARK_NODE_HEADING) || isA(block, CMARK_NODE_THEMATIC_BREAK) ||
        isA(block, CMARK_NODE_BLOCK_QUOTE) || isSettings(block))
      return false;
    if (areLikeLists(cmark_node_previous(quote), block)) return false;  // the next question
    const int start = cmark_node_get_start_line(block);
    int above = start - 1;
    while (above > 0 && trim(tree_.line(above)).empty()) --above;
    const std::string lead(trim(tree_.line(above)));
    if (lead.ends_with("-->")) return false;
    return above == start - 1 ||
           (isA(block, CMARK_NODE_CODE_BLOCK) && (lead.ends_with(':') || lead.ends_with("：")));
  }

  /// An answer between two questions cuts their list in two, and the second would count from 1 again.
  static void joinLists(cmark_node* body) {
    for (cmark_node* list = cmark_node_first_child(body); list != nullptr; list = cmark_node_next(list)) {
      while (areLikeLists(list, cmark_node_next(list))) {
        while (cmark_node* item = cmark_node_first_child(cmark_node_next(list)))
          cmark_node_append_child(list, item);
        cmark_node_free(cmark_node_next(list));
      }
    }
  }

  MarkdownTree tree_;
  int& at_;
  std::vector<Section> sections_;
};

}  // namespace

std::vector<Section> readSections(const std::string& markdown, int& at) {
  return SectionReader(markdown, at).read();
}

}  // namespace warpglass::gui
