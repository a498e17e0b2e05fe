#include "report/table.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include <fmt/core.h>

#include "model/text.hpp"
#include "model/units.hpp"
#include "report/flop_rate.hpp"
#include "report/ladder_index.hpp"

namespace warpglass {
namespace {

using Part = std::optional<Stats>;

/// A step that a variant does not have is stored as zero, and left blank.
Cell time_cell(const Part& stats) {
  return stats && stats->q3 != 0
             ? Cell((stats->is_predicted ? "≈ " : "") + format_seconds(stats->median), stats->median)
             : Cell();
}

Cell exact(double number) {
  return {fmt::format("{}", number), number};
}

Cell exact(Count number) {
  return {std::to_string(number), static_cast<double>(number)};
}

/// With `plain`, spelled so that a spreadsheet reads a number as one.
Cell value_cell(const Params& params, const std::string& id, bool plain) {
  const auto entry = params.find(id);
  if (entry == params.end()) return {};
  const Value& value = entry->second;
  const std::string text = plain ? replace_all(format_value(value), ",", "") : format_value(value);
  if (const auto* count = std::get_if<Count>(&value)) return {text, static_cast<double>(*count)};
  if (const auto* real = std::get_if<double>(&value)) return {text, *real};
  if (const auto* size = std::get_if<Size>(&value)) return {text, static_cast<double>(size->elements())};
  if (const auto* shape = std::get_if<Dim3>(&value)) return {text, static_cast<double>(shape->product())};
  return format_value(value);
}

Cell figure_cell(const Measurement& m, const std::string& name, bool plain) {
  const auto entry = m.figures.find(name);
  if (entry == m.figures.end()) return {};
  return plain ? exact(entry->second) : Cell(format_number(entry->second), entry->second);
}

Message remarks(const Measurement& m) {
  std::vector<Message> all = m.notes;
  if (m.reason) all.insert(all.begin(), *m.reason);
  return sentences(all);
}

/// Builds a table a column at a time, from a function of the measurement.
class Columns {
 public:
  explicit Columns(const Results& results) : results_(results) {
    table_.rows.resize(results.measurements.size());
  }

  void add(const std::string& heading, const std::function<Cell(const Measurement&)>& cell) {
    table_.headings.push_back(heading);
    for (std::size_t i = 0; i < table_.rows.size(); ++i)
      table_.rows[i].push_back(cell(results_.measurements[i]));
  }

  void add_unless_empty(const std::string& heading, const std::function<Cell(const Measurement&)>& cell) {
    const auto filled = [&](const Measurement& m) { return !cell(m).text.empty(); };
    if (std::ranges::any_of(results_.measurements, filled)) add(heading, cell);
  }

  Table take() { return std::move(table_); }

 private:
  const Results& results_;
  Table table_;
};

using PartOf = Part (*)(const Measurement&);

template <Part Seconds::*member>
Part part_of(const Measurement& m) {
  return m.seconds ? (*m.seconds).*member : std::nullopt;
}

Part total_of(const Measurement& m) {
  return m.seconds ? Part(m.seconds->total) : std::nullopt;
}

struct TimeColumn {
  const char* heading;
  const char* key;
  PartOf of;
};

constexpr TimeColumn time_columns[] = {{"Total", "total", total_of},
                                       {"Upload", "upload", part_of<&Seconds::upload>},
                                       {"Kernel", "kernel", part_of<&Seconds::kernel>},
                                       {"Download", "download", part_of<&Seconds::download>},
                                       {"Setup", "setup", part_of<&Seconds::setup>}};

}  // namespace

Table summary_table(const Results& results) {
  Columns columns(results);
  columns.add("Variant", [](const auto& m) { return m.title(); });
  for (const auto& sweep : results.start.request.sweeps) {
    if (sweep.parameter == "memory") continue;
    columns.add(sweep.parameter, [&](const auto& m) { return value_cell(m.params, sweep.parameter, false); });
  }
  columns.add_unless_empty("Memory",
                           [](const auto& m) { return m.memory() ? std::string(info(*m.memory()).id) : ""; });
  columns.add("Status", [](const auto& m) { return to_string(m.status); });
  for (const auto& time : time_columns) {
    columns.add_unless_empty(time.heading, [&](const auto& m) { return time_cell(time.of(m)); });
  }
  columns.add_unless_empty("GB/s", [](const auto& m) {
    return m.seconds ? Cell(format_number(m.bytes_per_second() / 1e9), m.bytes_per_second()) : Cell();
  });
  columns.add_unless_empty("GFLOP/s", [](const auto& m) {
    return is_mostly_arithmetic(m) ? Cell(format_number(flop_rate(m) / 1e9), flop_rate(m)) : Cell();
  });
  const Ranking ranking(results, Measure::end_to_end);
  const LadderIndex rungs(ranking.gpu);
  columns.add_unless_empty("Total against the step before", [&](const auto& m) {
    const auto step = rungs.step(ranking, m);
    return step ? step->words_with_name() : Message{};
  });
  columns.add_unless_empty("Bound by", [](const auto& m) {
    const std::string whole = bound_of(m.verdict);
    const std::string kernel = bound_of(m.kernel_verdict);
    if (kernel.empty() || kernel == whole) return term(whole);
    const Message second = clause("kernel: {bound}", {{"bound", kernel}});
    return whole.empty() ? second : list_of(std::array{term(whole), second}, "{first}; {rest}");
  });
  columns.add_unless_empty("Spread", [](const auto& m) {
    if (!m.seconds || m.seconds->total.median <= 0 || m.is_predicted()) return Cell();
    const double spread = (m.seconds->total.q3 - m.seconds->total.q1) / m.seconds->total.median;
    return Cell(format_percent(spread), spread);
  });
  columns.add_unless_empty("Range of the total", [](const auto& m) {
    if (!m.is_predicted() || !m.seconds) return Message();
    return clause("{low:seconds} to {high:seconds}",
                  {{"low", m.seconds->total.q1}, {"high", m.seconds->total.q3}});
  });
  columns.add_unless_empty("Samples", [](const auto& m) {
    return m.seconds && !m.is_predicted() ? exact(Count{m.seconds->total.samples}) : Cell();
  });
  columns.add_unless_empty("Grid, block", [](const auto& m) {
    return m.launch ? format_value(m.launch->grid) + ", " + format_value(m.launch->block) : "";
  });
  columns.add_unless_empty("Error (L2)", [](const auto& m) { return figure_cell(m, "error_l2", false); });
  columns.add_unless_empty("Relative",
                           [](const auto& m) { return figure_cell(m, "error_l2_relative", false); });
  columns.add_unless_empty("Notes", remarks);
  return columns.take();
}

Table data_table(const Results& results) {
  std::set<std::string> parameters;
  std::set<std::string> figures;
  for (const auto& m : results.measurements) {
    for (const auto& entry : m.params) parameters.insert(entry.first);
    for (const auto& entry : m.figures) figures.insert(entry.first);
  }
  const Start& start = results.start;
  Columns columns(results);
  columns.add("experiment", [](const auto& m) { return m.experiment; });
  columns.add("variant", [](const auto& m) { return m.variant; });
  columns.add("processor", [](const auto& m) { return to_string(m.processor); });
  columns.add("cpu_threads",
              [](const auto& m) { return m.cpu_threads > 0 ? exact(Count{m.cpu_threads}) : Cell(); });
  for (const auto& id : parameters)
    columns.add(id, [&](const auto& m) { return value_cell(m.params, id, true); });
  columns.add("status", [](const auto& m) { return to_string(m.status); });
  columns.add("bytes", [](const auto& m) { return exact(m.bytes); });
  columns.add("gb_per_second",
              [](const auto& m) { return m.seconds ? exact(m.bytes_per_second() / 1e9) : Cell(); });
  for (const auto& time : time_columns) {
    for (const auto& column : {std::pair{"_median_s", &Stats::median}, std::pair{"_q1_s", &Stats::q1},
                               std::pair{"_q3_s", &Stats::q3}}) {
      columns.add(std::string(time.key) + column.first,
                  [&](const auto& m) { return time.of(m) ? exact((*time.of(m)).*column.second) : Cell(); });
    }
  }
  columns.add("samples",
              [](const auto& m) { return m.seconds ? exact(Count{m.seconds->total.samples}) : Cell(); });
  columns.add("launch_grid", [](const auto& m) { return m.launch ? format_value(m.launch->grid) : ""; });
  columns.add("launch_block", [](const auto& m) { return m.launch ? format_value(m.launch->block) : ""; });
  columns.add("occupancy", [](const auto& m) {
    return m.kernel && m.kernel->occupancy ? exact(m.kernel->occupancy->fraction) : Cell();
  });
  columns.add("occupancy_limited_by", [](const auto& m) {
    return m.kernel && m.kernel->occupancy ? m.kernel->occupancy->limited_by : "";
  });
  columns.add("bound", [](const auto& m) { return bound_of(m.verdict); });
  columns.add("evidence", [](const auto& m) { return m.verdict ? m.verdict->text : ""; });
  columns.add("kernel_bound", [](const auto& m) { return bound_of(m.kernel_verdict); });
  columns.add("kernel_evidence",
              [](const auto& m) { return m.kernel_verdict ? m.kernel_verdict->text : ""; });
  for (const auto& name : figures)
    columns.add(name, [&](const auto& m) { return figure_cell(m, name, true); });
  columns.add("origin", [&](const auto& m) { return to_string(results.origin_of(m)); });
  columns.add("date", [&](const auto&) { return start.date; });
  columns.add("gpu", [&](const auto&) { return start.machine.gpu ? start.machine.gpu->name : ""; });
  columns.add("cpu", [&](const auto&) { return start.machine.cpu.name; });
  columns.add("notes", remarks);
  return columns.take();
}

}  // namespace warpglass
