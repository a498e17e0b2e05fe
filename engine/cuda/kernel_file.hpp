#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace warpglass {

/// What ptxas made of one kernel for one architecture.
struct CompiledKernel {
  std::string symbol;
  int architecture = 0;  ///< 90 for sm_90
  int registers = 0;
  int shared_bytes = 0;  ///< static
};

/// A file under kernels/, built into the program.
struct KernelFile {
  std::string_view name;    ///< `vector_add.cu`, `tuned/add.cu`
  std::string_view source;  ///< the very text that was compiled
  std::string_view image;   ///< the fat binary; empty in a build without CUDA
  std::string_view report;  ///< what ptxas said of each kernel's resources
  std::string_view ptx;     ///< with line information, for the tracer; only teaching kernels have it

  /// Identifies the source text, as in KernelUsed.
  std::string hash() const;

  /// A kernel such as `add<float>`, as compiled for the newest architecture up to `architecture`, or
  /// failing that the oldest. Nothing if the report lacks it.
  std::optional<CompiledKernel> compiled(std::string_view kernel, int architecture) const;
};

std::span<const KernelFile> kernel_files();

/// Null if there is no such file.
const KernelFile* find_kernel_file(std::string_view name);

}  // namespace warpglass
