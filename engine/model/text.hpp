#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace warpglass {

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);  ///< of ASCII letters only, whatever the locale
std::vector<std::string> split(std::string_view text, std::string_view separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// With an ordinary space in place of each no-break, thin or wide one.
std::string plain_spaces(std::string_view text);

/// With a space in place of each control character, so that it cannot steer a terminal.
std::string printable(std::string_view text);

/// The start of it, printable, and short enough to quote in a message.
std::string excerpt(std::string_view text, std::size_t most_bytes = 60);

}  // namespace warpglass
