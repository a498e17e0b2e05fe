#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "model/events.hpp"

namespace warpglass {

/// The results as JSON Lines.
std::string write_results(const Results& results);

/// Reads JSON Lines in any encoding, passing over lines that are not events. Text that was cut short
/// gives incomplete results. Throws a Refusal that names the line and the cause.
Results read_results(std::string_view bytes);

/// The same for text that may hold several runs, one after another, as a recording does. Never empty.
std::vector<Results> read_runs(std::string_view bytes);
std::vector<Results> load_runs(const std::filesystem::path& path);

/// The same for text that this program made itself, and which therefore needs no decoding.
std::vector<Results> parse_runs(std::string_view text);

/// One run from a file, which the Refusal names.
Results load_results(const std::filesystem::path& path);

/// Replaces the file whole, or throws a Refusal and leaves it as it was.
void save_results(const std::filesystem::path& path, const Results& results);

/// The cause, with the name of the file before it.
Message cannot_open(const std::string& file, const Message& cause);

}  // namespace warpglass
