#include "gui/state/line_marks.hpp"

#include "gui/translation/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {
namespace {

QString counted(Count count) {
  return toQt(format_count(count));
}

/// `4`, `4.5`, `0.03`.
QString each(Count total, Count requests) {
  const double mean = static_cast<double>(total) / static_cast<double>(requests);
  return QString::number(mean, 'g', mean < 10 ? 2 : 3);
}

QString nameOf(simulator::Operation operation) {
  if (operation == simulator::Operation::load) return Words::tr("loads");
  return operation == simulator::Operation::store ? Words::tr("stores") : Words::tr("atomics");
}

void addRequests(LineMark& mark, const std::map<simulator::Operation, explain::Requests>& kinds,
                 bool global) {
  if (kinds.empty()) return;
  Count count = 0;
  Count total = 0;
  bool wasteful = false;
  for (const auto& [operation, requests] : kinds) {
    count += requests.count;
    total += global ? requests.sectors : requests.conflicts;
    wasteful = wasteful || requests.wasteful();
    mark.details << (global ? Words::tr("Global %1: sectors a request %2, needed %3; requests %4")
                                  .arg(nameOf(operation), each(requests.sectors, requests.count),
                                       each(requests.fewest_sectors, requests.count), counted(requests.count))
                            : Words::tr("Shared %1: bank conflicts a request %2; requests %3")
                                  .arg(nameOf(operation), each(requests.conflicts, requests.count),
                                       counted(requests.count)));
  }
  QString text = (global ? Words::tr("%1 sectors") : Words::tr("%1 conflicts")).arg(each(total, count));
  if (total == count) text = global ? Words::tr("1 sector") : Words::tr("1 conflict");
  mark.tags.push_back({text, wasteful});
}

}  // namespace

LineMarks lineMarks(const explain::LineCosts& costs) {
  LineMarks marks;
  for (const auto& [line, cost] : costs.lines) {
    LineMark mark;
    addRequests(mark, cost.global, true);
    addRequests(mark, cost.shared, false);
    if (cost.divergent > 0) {
      // A loop's last round or an edge guard splits a warp now and then, which is no fault.
      mark.tags.push_back({Words::tr("diverges"), 2 * cost.divergent >= cost.branches});
      mark.details << Words::tr("Branches at which a warp diverges: %1 of %2")
                          .arg(counted(cost.divergent), counted(cost.branches));
    }
    if (!mark.tags.empty()) marks[line] = std::move(mark);
  }
  for (const simulator::Finding& finding : costs.findings) {
    marks[finding.line].tags.push_back({phrase(finding.kind), true});
    marks[finding.line].details << toQt(finding.message);
  }
  return marks;
}

QString lineMarksCaption(const explain::LineCosts& costs, const Launch& launch) {
  const QString part =
      costs.whole_block ? Words::tr("the first block") : Words::tr("the start of the first block");
  return Words::tr(
             "Traced for %1 of %2: sectors and bank conflicts a request. Counts are not slow-down factors.")
      .arg(part, counted(launch.grid.product()));
}

}  // namespace warpglass::gui
