#include "compiler/sources.hpp"

#include <algorithm>

#include "compiler/directives.hpp"
#include "compiler/tokens.hpp"
#include "model/files.hpp"
#include "model/text.hpp"

namespace warpglass::compiler {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_headers = 1000;

bool has_source_suffix(const fs::path& file) {
  const auto suffixes =
      split(".cu .cuh .h .hh .hpp .hxx .h++ .c .cc .cpp .cxx .inl .inc .ipp .tpp .tcc", " ");
  return std::ranges::count(suffixes, lower_case(file.extension().string())) > 0;
}

bool is_ascii(char c) {
  return (c & 0x80) == 0;
}

/// Code that was copied from a slide or a web page has spaces that look ordinary, or cannot be seen at all.
std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto length =
        is_ascii(text.front()) ? token_length(text) : std::ranges::find_if(text, is_ascii) - text.begin();
    std::string token(text.substr(0, length));
    text.remove_prefix(length);
    if (!is_ascii(token.front())) {
      token = replace_all(replace_all(plain_spaces(token), "\u200B", ""), "\uFEFF", "");
    } else if (token.starts_with("//") && token.ends_with('\\') && !is_ascii(token[token.size() - 2])) {
      // In GBK, Big5 and Shift JIS, the second byte of a character can be a backslash. A few such characters
      // are too few to tell the encoding by, and the backslash would then swallow the next line.
      token.pop_back();
    }
    plain += token;
  }
  return plain;
}

/// What to say of a header that only Windows has. Nothing for any other.
std::optional<std::string> advice_on_windows_header(const fs::path& header) {
  const std::string name = lower_case(header.string());
  const auto is_among = [&](std::string_view names) {
    return std::ranges::count(split(names, " "), name) > 0;
  };
  if (is_among("stdafx.h pch.h targetver.h sdkddkver.h crtdbg.h"))
    return "Only Windows has this header. Remove this line";
  if (is_among("conio.h"))
    return "Only Windows has this header. Remove this line, and write getchar() for getch() or _getch()";
  if (is_among("tchar.h"))
    return "Only Windows has this header. Remove this line, and write main for _tmain and char for _TCHAR";
  if (is_among(
          "windows.h winbase.h winsock2.h mmsystem.h direct.h io.h process.h intrin.h atlimage.h atlstr.h"))
    return "Only Windows has this header. Remove this line, and the calls that need it. For Sleep, "
           "GetTickCount or QueryPerformanceCounter, use <chrono> "
           "and <thread>";
  return std::nullopt;
}

/// The lines that go before the source, after which its own count from 1 again.
std::string defining_lines(const std::vector<std::string>& definitions) {
  std::string lines;
  for (const std::string& definition : definitions) {
    if (definition.empty() || !is_word_character(definition.front()) || printable(definition) != definition)
      throw Refusal(say("bad-definition", "A definition is NAME or NAME=VALUE, not “{text}”.",
                        {{"text", excerpt(definition)}}));
    const auto equals = definition.find('=');
    lines += "#define " + definition.substr(0, equals) + ' ' +
             (equals == std::string::npos ? "1" : definition.substr(equals + 1)) + '\n';
  }
  return lines.empty() ? lines : lines + "#line 1" + '\n';
}

class Gatherer {
 public:
  explicit Gatherer(const Preprocessing& preprocessing) : preprocessing_(preprocessing) {
    for (const fs::path& folder : preprocessing.include_folders) {
      if (std::error_code absent; !fs::is_directory(folder, absent))
        throw Refusal(say("no-include-folder", "The include folder {folder} does not exist.",
                          {{"folder", folder.string()}}));
    }
  }

  Sources gather(const std::string& text, const fs::path& file) {
    sources_.for_compiler.file = file;
    sources_.for_compiler.text = defining_lines(preprocessing_.definitions) + copy_of(text, file);
    // The list grows as it is walked.
    for (std::size_t i = 0; i < sources_.headers.size(); ++i) {
      const Header header = sources_.headers[i];
      sources_.for_compiler.headers[header.copy_name] = copy_of(header.text, header.file);
    }
    return std::move(sources_);
  }

 private:
  std::string copy_of(const std::string& text, const fs::path& file) {
    // The compiler would take the text to end there.
    if (text.find('\0') != std::string::npos) {
      throw Refusal(say("source-not-text", "{file} is not text: it holds a zero byte.",
                        {{"file", file.filename().string()}}));
    }
    return rewrite_directives(with_plain_spaces(text), [&](const std::string& name) {
      return include(replace_all(name, "\\", "/"), file.parent_path());
    });
  }

  Inclusion include(const fs::path& name, const fs::path& from) {
    const Inclusion forbidden{.error = "Only C++ and CUDA sources and headers can be included"};
    const bool leaves_system_folders = name.is_absolute() || std::ranges::count(name, "..") > 0;
    // The standard library's headers have no suffix.
    if (!name.has_extension() && !leaves_system_folders) return {};
    if (!has_source_suffix(name)) return forbidden;
    std::vector<fs::path> folders{from, sources_.for_compiler.file.parent_path()};
    folders.insert(folders.end(), preprocessing_.include_folders.begin(),
                   preprocessing_.include_folders.end());
    for (const fs::path& folder : folders) {
      if (preprocessing_.read_header) {
        const fs::path within = (folder / name).lexically_normal();
        if (const auto bytes = preprocessing_.read_header(within)) return add(within, [&] { return *bytes; });
        continue;
      }
      std::error_code absent;
      if (folder.empty() || !fs::is_regular_file(folder / name, absent)) continue;
      return is_source_file(folder / name)
                 ? add(fs::canonical(folder / name), [&] { return read_file(folder / name); })
                 : forbidden;
    }
    return leaves_system_folders ? Inclusion{.error = "This header was not found"}
                                 : Inclusion{.error = advice_on_windows_header(name)};
  }

  /// `read` gives its bytes, and is called only for a header that is new.
  Inclusion add(const fs::path& file, const std::function<std::string()>& read) {
    std::vector<Header>& headers = sources_.headers;
    if (const auto known = std::ranges::find(headers, file, &Header::file); known != headers.end())
      return {known->copy_name};
    if (headers.size() == most_headers) return {.error = "A program can have 1,000 headers of its own"};
    const DecodedText decoded = decode_text(read());
    if (const auto note = decoded.note(file.filename().string())) sources_.notes.push_back(*note);
    headers.push_back({file, decoded.text, "warpglass_header_" + std::to_string(headers.size()) + ".h"});
    return {headers.back().copy_name};
  }

  const Preprocessing& preprocessing_;
  Sources sources_;
};

}  // namespace

bool is_source_file(const fs::path& file) {
  std::error_code absent;
  return fs::is_regular_file(file, absent) && has_source_suffix(fs::canonical(file, absent));
}

DecodedText read_source(const fs::path& file) {
  std::error_code absent;
  if (has_source_suffix(file) && fs::is_regular_file(file, absent) && !is_source_file(file)) {
    throw Refusal(say("link-to-other-file", "{file} is a link to a file that is not C++ or CUDA.",
                      {{"file", file.string()}}));
  }
  return decode_text(read_file(file));
}

std::string Sources::with_own_names(std::string output) const {
  std::error_code absent;
  const fs::path folder = fs::canonical(for_compiler.file.parent_path(), absent);
  for (const Header& header : headers)
    output = replace_all(
        output, header.copy_name,
        (header.file.is_absolute() ? header.file.lexically_relative(folder) : header.file).string());
  return output;
}

Sources gather_sources(const std::string& text, const fs::path& file, const Preprocessing& preprocessing) {
  return Gatherer(preprocessing).gather(text, file);
}

}  // namespace warpglass::compiler
