#include "tasks/marks.hpp"

#include <cmath>

#include <fmt/format.h>

#include "model/text.hpp"

namespace warpglass::tasks {
namespace {

/// A sum of tenths is not quite a tenth in binary.
double tidy(double points) {
  return std::round(points * 1e6) / 1e6;
}

Json encode_points(double points) {
  return points == std::floor(points) ? Json(static_cast<Count>(points)) : Json(points);
}

Cell points_cell(double points) {
  return {fmt::format("{}", points), points};
}

}  // namespace

double Marks::score() const {
  double sum = 0;
  for (const Mark& test : tests) sum += test.score();
  return tidy(sum);
}

double Marks::max_score() const {
  double sum = 0;
  for (const Mark& test : tests) sum += test.max_score;
  return tidy(sum);
}

Json encode_marks(const std::vector<Marks>& all) {
  Json json = Json::array();
  for (const Marks& marks : all) {
    Json tests = Json::array();
    for (const Mark& test : marks.tests) {
      tests.push_back({{"name", test.name},
                       {"passed", test.passed},
                       {"score", encode_points(test.score())},
                       {"max_score", encode_points(test.max_score)},
                       {"hidden", test.is_hidden},
                       {"text", test.text()}});
    }
    json.push_back({{"submission", marks.submission},
                    {"score", encode_points(marks.score())},
                    {"max_score", encode_points(marks.max_score())},
                    {"tests", tests}});
  }
  return json;
}

Json encode_for_gradescope(const Marks& marks) {
  Json tests = Json::array();
  for (const Mark& test : marks.tests) {
    tests.push_back({{"name", test.name},
                     {"score", encode_points(test.score())},
                     {"max_score", encode_points(test.max_score)},
                     {"status", test.passed ? "passed" : "failed"},
                     {"output", test.text()},
                     {"output_format", "text"},
                     {"visibility", test.is_hidden ? "hidden" : "visible"}});
  }
  return {{"score", encode_points(marks.score())}, {"tests", tests}};
}

Table marks_table(const std::vector<Marks>& all, bool with_feedback) {
  Table table{{"submission", "score", "max_score"}};
  for (const Mark& test : all.at(0).tests) table.headings.push_back(test.name);
  if (with_feedback) table.headings.emplace_back("feedback");
  for (const Marks& marks : all) {
    auto& row = table.rows.emplace_back();
    row = {marks.submission, points_cell(marks.score()), points_cell(marks.max_score())};
    for (const Mark& test : marks.tests) row.push_back(points_cell(test.score()));
    if (with_feedback) row.emplace_back(std::string(trim(feedback(marks))));
  }
  return table;
}

std::vector<Marks> unhidden(std::vector<Marks> all) {
  for (Marks& marks : all) {
    for (Mark& test : marks.tests) test.is_hidden = false;
  }
  return all;
}

std::string feedback(const Marks& marks) {
  std::string text;
  int hidden = 0;
  for (const Mark& test : marks.tests) {
    const std::string name = test.is_hidden ? fmt::format("Hidden test {}", ++hidden) : test.name;
    text +=
        printable(fmt::format("{} ({} of {}): {}", name, test.score(), test.max_score, test.text())) + '\n';
  }
  return text;
}

}  // namespace warpglass::tasks
