#include "compiler/compile.hpp"

#include <algorithm>

#include "compiler/source_outline.hpp"
#include "cuda/error.hpp"
#include "model/text.hpp"

namespace warpglass::compiler {
namespace {

constexpr int oldest_architecture = 75;
constexpr int newer_architecture = 90;

/// The oldest cards lack some built-ins, such as __reduce_add_sync. A source that uses one is compiled for a
/// newer card.
cuda::Compilation compile_portably(cuda::Source source, const auto& compiler) {
  source.architecture = oldest_architecture;
  cuda::Compilation compiled = compiler(source);
  if (compiled.succeeded || compiled.log.find("identifier \"__") == std::string::npos) return compiled;
  source.architecture = newer_architecture;
  return compiler(source);
}

Message why_not_compiled(const std::string& name, const Options& options, bool has_host_code) {
  const NamedArgument file("file", name);
  const bool lacks_nvcc = options.nvcc && options.nvcc->program.empty();
  if (lacks_nvcc && has_host_code) {
    return say("no-nvcc",
               "{file} has host code, so it needs nvcc, which was not found. “warpglass-cli setup” gets it.",
               {file});
  }
  if (lacks_nvcc) {
    return say("not-compiled",
               "{file} does not compile as device code alone. Host code and its headers need nvcc, "
               "which was not found.",
               {file});
  }
  if (options.templates.empty()) return say("not-compiled", "{file} does not compile.", {file});
  return say("not-compiled", "{file} does not compile with {kernel} instantiated.",
             {file, {"kernel", excerpt(options.templates.front())}});
}

}  // namespace

Compiled compile(const std::string& text, const std::filesystem::path& file, const Options& options,
                 const std::stop_token& stop) {
  Compiled compiled{{}, gather_sources(text, file, options.preprocessing)};
  cuda::Compilation& output = compiled;
  cuda::Source source = compiled.sources.for_compiler;
  source.templates = options.templates;
  source.architecture = options.architecture;

  // NVRTC is quick, so it is tried first.
  const bool has_nvcc = options.nvcc && !options.nvcc->program.empty();
  source.with_toolkit_headers = !has_nvcc;
  const bool has_host_code = options.nvcc && SourceOutline(source.text).has_host_code();
  try {
    if (!has_host_code)
      output = options.portable ? compile_portably(source, cuda::compile) : cuda::compile(source);
  } catch (const cuda::Unavailable&) {
    if (!has_nvcc) throw;
  }
  if (!output.succeeded && has_nvcc)
    output =
        compile_portably(source, [&](const cuda::Source& job) { return options.nvcc->compile(job, stop); });

  const std::string name = file.filename().string();
  output.log = compiled.sources.with_own_names(std::string(trim(output.log)));
  compiled.diagnostics = read_diagnostics(output.log, name);
  for (Diagnostic& each : compiled.diagnostics) {
    // Past the file's end is the line that we added, to instantiate a template.
    if (each.line > std::ranges::count(text, '\n') + 1) each.line = 0;
  }
  if (output.succeeded) return compiled;
  compiled.failure = why_not_compiled(name, options, has_host_code);
  if (!output.log.empty() && std::ranges::none_of(compiled.diagnostics, &Diagnostic::is_error))
    compiled.diagnostics.push_back({0, true, term(output.log)});
  return compiled;
}

}  // namespace warpglass::compiler
