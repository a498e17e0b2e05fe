#include "cuda/nvrtc.hpp"

#include "model/message.hpp"
#include "model/text.hpp"

namespace warpglass::cuda {

CompiledPtx compile_to_ptx(const std::string& source, const std::filesystem::path& file,
                           const std::string& kernel) {
  Source job{source, std::filesystem::absolute(file)};
  if (kernel.find('<') != std::string::npos) job.templates = {kernel};
  const Compilation compiled = compile(job);
  if (!compiled.succeeded) {
    throw Refusal(say("compile-error", "{file} does not compile:\n{log}",
                      {{"file", file.filename().string()}, {"log", trim(compiled.log)}}));
  }
  return {compiled.ptx, compiled.symbols.empty() ? kernel : compiled.symbols.front()};
}

}  // namespace warpglass::cuda
