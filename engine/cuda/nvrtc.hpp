#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace warpglass::cuda {

struct Source {
  std::string text;
  std::filesystem::path file;                       ///< names it in messages
  std::vector<std::string> templates;               ///< kernels to instantiate, such as `sum<256>`
  int architecture = 0;                             ///< 90 for sm_90; 0 for PTX alone
  std::map<std::string, std::string> headers = {};  ///< the text of each, by the name that includes it
  bool with_toolkit_headers = false;  ///< lets it include such as cuda_fp16.h, where the toolkit has them
};

struct Compilation {
  bool succeeded = false;
  std::string log;                   ///< errors and warnings; with an architecture, also what ptxas reports
  std::string ptx;                   ///< with line information
  std::string image;                 ///< for the driver to load: a cubin, or PTX for a card that NVRTC lacks
  std::vector<std::string> symbols;  ///< of the templates
};

/// Compiles device code with NVRTC, which is loaded on first use and needs no GPU. Throws Unavailable.
Compilation compile(const Source& source);

}  // namespace warpglass::cuda
