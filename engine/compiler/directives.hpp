#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

// The preprocessor's directives that name a file. They are how a source can make a compiler read one.
namespace warpglass::compiler {

/// What becomes of one `#include`.
struct Inclusion {
  std::optional<std::string> name;  ///< to include in its place; with none, the line stays as it is
  std::optional<std::string> error;
};

/// Returns the text with each `#include` as `decide` says, and with `#line` switched off. Every line keeps
/// its number. A forbidden line becomes an `#error`, so it does no harm in a comment or under `#if 0`.
std::string rewrite_directives(std::string_view text,
                               const std::function<Inclusion(const std::string& name)>& decide);

/// Whether preprocessed text still holds a directive that reads a file. A macro can spell one out, and nvcc's
/// second stage would then obey it.
bool has_stray_include(std::string_view preprocessed);

}  // namespace warpglass::compiler
