#pragma once

#include <string_view>

// Cuts C++ into tokens, roughly. It knows comments, literals and CUDA's launch brackets.
namespace warpglass::compiler {

bool is_word_character(char c);

/// Returns the length of the comment, literal, word or mark with which the text starts.
std::size_t token_length(std::string_view text);

}  // namespace warpglass::compiler
