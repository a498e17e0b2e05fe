#pragma once

#include <map>
#include <set>

#include "compiler/compile.hpp"
#include "cuda/kernel_file.hpp"
#include "ptx/module.hpp"

namespace warpglass {

/// The parameters of each kernel in some PTX, by the kernel's name in the source.
using KernelParameters = std::map<std::string, std::vector<ptx::Variable>>;
KernelParameters kernels_in(const ptx::Module& module);

/// A user's kernel file, compiled now and not with the program. It owns the text that its view refers to.
class OwnKernelFile {
 public:
  /// `wanted` are the kernels that will be launched, so that templates among them are instantiated. Throws as
  /// compiler::compile() does.
  OwnKernelFile(std::string name, std::string source, const std::set<std::string>& wanted,
                compiler::Options options);
  OwnKernelFile(const OwnKernelFile&) = delete;
  OwnKernelFile& operator=(const OwnKernelFile&) = delete;

  const compiler::Compiled& compiled() const { return compiled_; }
  const KernelFile& view() const { return view_; }

 private:
  std::string name_;
  std::string source_;
  compiler::Compiled compiled_;
  KernelFile view_;
};

}  // namespace warpglass
