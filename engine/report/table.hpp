#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/events.hpp"

namespace warpglass {

struct Cell {
  Cell() = default;
  Cell(std::string words) : text(std::move(words)) {}
  Cell(const char* words) : text(words) {}
  Cell(Message words) : text(words.text), message(std::move(words)) {}
  Cell(std::string words, double value) : text(std::move(words)), number(value) {}

  std::string text;
  std::optional<Message> message;  ///< from which the text was made, to translate it by
  std::optional<double> number;    ///< what the text stands for, to sort by and to align to the right
};

struct Table {
  std::vector<std::string> headings;
  std::vector<std::vector<Cell>> rows;
};

/// For people: a row a measurement, in order, with natural units. Columns that would be empty are left out.
Table summary_table(const Results& results);

/// For spreadsheets: a row a measurement, with every parameter and quartile, in seconds and bytes.
Table data_table(const Results& results);

/// Aligned columns for a terminal, without control characters.
std::string to_text(const Table& table);

/// RFC 4180, with `\n` line ends. Text that a spreadsheet would take for a formula gets a leading `'`.
std::string to_csv(const Table& table, char separator = ',');

}  // namespace warpglass
