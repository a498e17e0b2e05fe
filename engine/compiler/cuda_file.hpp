#pragma once

#include <memory>

#include "compiler/diagnostics.hpp"
#include "compiler/nvcc.hpp"
#include "compiler/source_outline.hpp"
#include "compiler/sources.hpp"
#include "ptx/module.hpp"

// A user's own file, compiled and listed. Its host code is never run.
namespace warpglass::compiler {

struct FileKernel {
  std::string symbol;
  std::string name;                  ///< `demo::sum<256>`
  std::vector<Declared> parameters;  ///< a name is empty where the source does not give it
  std::filesystem::path file;        ///< that its line numbers count in: the opened one, or a header
  std::string source;                ///< that file's text
  int line = 0;

  std::string bare_name() const;  ///< `sum`
  std::string signature() const;  ///< `sum<256>(const float* x, int n)`
};

struct CudaFile {
  std::filesystem::path file;
  std::string source;
  std::vector<Message> notes;  ///< on how its files were read
  std::string log;             ///< the compiler's
  std::vector<Diagnostic> diagnostics;
  std::optional<Message> failure;  ///< why there is no PTX
  std::string ptx;
  std::shared_ptr<const ptx::Module> module;  ///< null if there is no PTX
  std::vector<FileKernel> kernels;
  std::string wanted;                          ///< the symbol of the template that was asked for
  std::vector<std::string> unused_templates;   ///< kernels that nothing instantiates
  std::vector<std::filesystem::path> headers;  ///< the user's own, which the file includes

  /// As ptx::find_kernel.
  const FileKernel& find(std::string_view name) const;

  /// The headers' text and then the file's, in which to look for structs and constants.
  std::string all_source;
};

struct OpenOptions {
  std::string instantiate;  ///< a template with its arguments, such as `sum<256>`
  bool portable = false;    ///< NVRTC's PTX too is to load on every card that we support
  Nvcc nvcc{platform::find_nvcc()};
  int architecture =
      0;  ///< unless it is portable: the card, such as 90, for which the log is to give the registers
  Preprocessing preprocessing = {};
};

/// Takes PTX if `file` ends in `.ptx`, and otherwise device code or a whole program. Throws as compile()
/// does, but a missing compiler is a `failure`.
CudaFile open_source(const std::string& text, const std::filesystem::path& file,
                     const OpenOptions& options = {}, const std::stop_token& stop = {});

/// The same for the text that the file has now. Throws a Refusal if it cannot be read.
CudaFile open_file(const std::filesystem::path& file, const OpenOptions& options = {});

}  // namespace warpglass::compiler
