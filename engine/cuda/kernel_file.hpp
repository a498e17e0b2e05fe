#pragma once

#include <span>
#include <string>
#include <string_view>

namespace warpglass {

/// A file under kernels/, built into the program.
struct KernelFile {
  std::string_view name;    ///< `vector_add.cu`, `tuned/add.cu`
  std::string_view source;  ///< the very text that was compiled
  std::string_view image;   ///< the fat binary; empty in a build without CUDA
  std::string_view report;  ///< what ptxas said of each kernel's resources; empty likewise

  /// Identifies the source text, as in KernelUsed.
  std::string hash() const;
};

std::span<const KernelFile> kernel_files();

/// Null if there is no such file.
const KernelFile* find_kernel_file(std::string_view name);

}  // namespace warpglass
