#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "cuda/nvrtc.hpp"
#include "model/encoding.hpp"

// A compiler never opens a user's files. It gets copies in UTF-8, and only of C++ and CUDA sources and
// headers, so that a student's `#include` cannot show what else is on a teacher's computer.
namespace warpglass::compiler {

/// Whether the file is a source or a header, by its suffix. For a link, that is the suffix of its target.
bool is_source_file(const std::filesystem::path& file);

/// Reads a file that the user named. Throws a Refusal, also for a source that is a link to something else.
DecodedText read_source(const std::filesystem::path& file);

/// One of the user's own headers.
struct Header {
  std::filesystem::path file;
  std::string text;       ///< as the user sees it
  std::string copy_name;  ///< by which the compiler knows it
};

/// A source with the headers that it includes, however indirectly.
struct Sources {
  cuda::Source for_compiler;
  std::vector<Header> headers;
  std::vector<Message> notes;  ///< on headers that are not Unicode

  /// Returns a compiler's log or PTX with the headers' own names in place of the copies'.
  std::string with_own_names(std::string output) const;
};

/// As a compiler's `-I` and `-D`.
struct Preprocessing {
  std::vector<std::filesystem::path> include_folders;
  std::vector<std::string> definitions;  ///< `NAME` or `NAME=VALUE`
  /// If this is set, the user's headers come from it alone, and never from the disk. It is given a path from
  /// the source's top folder, and returns nothing for a header that is not to be had.
  std::function<std::optional<std::string>(const std::filesystem::path& name)> read_header = {};
};

/// Headers are looked for from the folder of `file`, and then in the include folders. If it has none, as an
/// edit has not, only the system's headers are found. Throws a Refusal for a file that is not text.
Sources gather_sources(const std::string& text, const std::filesystem::path& file,
                       const Preprocessing& preprocessing = {});

}  // namespace warpglass::compiler
