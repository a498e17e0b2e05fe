#pragma once
// An experiment's folder, read whole into memory. Nothing in it is run on the host.

#include <filesystem>
#include <memory>

#include "compiler/sources.hpp"
#include "experiments/folders/manifest.hpp"

namespace warpglass::folders {

/// Of all the files that a manifest names, together.
inline constexpr std::size_t most_folder_bytes = 32 << 20;

/// Gives the bytes of a folder's file, by its path from the folder; or nothing if there is no such file.
using ReadFile = std::function<std::optional<std::string>(const std::string& name)>;

/// It throws a Refusal for a name, or a link, that leads out of the folder.
ReadFile reader_of(const std::filesystem::path& folder);
ReadFile reader_of(FolderFiles files);

/// Whether the path is an experiment's folder, or its manifest.
bool names_folder(const std::filesystem::path& path);

struct Folder {
  std::filesystem::path path;  ///< empty for one that is shipped, or was sent by another program
  Manifest manifest;
  FolderFiles files;  ///< the manifest, the files that it names, and their headers

  /// The id of the experiment that it is, or is based on.
  const std::string& experiment() const { return manifest.spec.id; }
  /// A file that the manifest names, as UTF-8.
  std::string text(const FileName& file) const;
  /// The lesson's file, if it has one.
  std::optional<std::filesystem::path> lesson() const;
  /// Every launch in the manifest.
  std::vector<const LaunchEntry*> launches() const;
  /// Whether it holds answers in place of a reference, as a copy for students does.
  bool is_for_students() const { return !manifest.answers.empty(); }
};

/// Lets a compiler include the headers that `read` gives, and no others of the user's.
compiler::Preprocessing including_from(ReadFile read);

/// `name` stands for the folder in messages. Throws a Refusal that gives the file, line and key of a mistake.
Folder read_folder(const ReadFile& read, const std::string& name, const Catalogue& catalogue);

/// Writes the files into a folder that is new or empty. Throws a Refusal.
void write_folder(const FolderFiles& files, const std::filesystem::path& path);

}  // namespace warpglass::folders
