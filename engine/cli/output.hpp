#pragma once

#include <string>
#include <string_view>

#include "model/events.hpp"
#include "report/table.hpp"

// Data goes to standard output; progress and messages go to standard error.
namespace warpglass::cli {

enum class Format { table, csv, json };

/// Throws a Refusal for a name that is not a format.
Format parse_format(const std::string& name);

/// Flushes at once, so that a reader at the end of a pipe sees each event as it comes. Throws an Error if
/// the output cannot be written.
void print(std::string_view data);

/// As aligned text, or as CSV.
void print(const Table& table, Format format);

/// The whole of a run. As a table it has its headline and footer.
void print(const Results& results, Format format);

/// A line for the user.
void tell(std::string_view text);

/// The same, led by the field that the message is about.
void tell(const Message& message);

/// Shows progress on one line of a terminal, and not at all elsewhere. Empty text clears the line.
void show_progress(std::string_view text);

}  // namespace warpglass::cli
