#include "compiler/cuda_file.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "compiler/compile.hpp"
#include "cuda/error.hpp"
#include "model/text.hpp"

namespace warpglass::compiler {
namespace {

void take_compilation(CudaFile& opened, const Compiled& compiled) {
  const Sources& sources = compiled.sources;
  opened.notes = sources.notes;
  opened.log = compiled.log;
  opened.diagnostics = compiled.diagnostics;
  opened.failure = compiled.failure;
  opened.ptx = compiled.ptx;
  if (!compiled.symbols.empty()) opened.wanted = compiled.symbols.front();
  for (const Header& header : sources.headers) {
    opened.headers.push_back(header.file);
    opened.all_source += sources.for_compiler.headers.at(header.copy_name);
  }
  opened.all_source += sources.for_compiler.text;
}

/// `const float*` for the demangler's `float const*`.
std::string as_people_write(std::string_view type) {
  std::string text = replace_all(trim(type), " restrict", "");
  const auto at = text.find(" const");
  if (at == std::string::npos || text.find_first_of("*<") < at) return text;
  return text.erase(at, 6).insert(0, "const ");
}

void describe_parameters(FileKernel& kernel, const ptx::Function& function) {
  const std::size_t count = function.parameters.size();
  if (kernel.line > 0)
    kernel.parameters =
        SourceOutline(plain_spaces(kernel.source)).parameters(kernel.bare_name(), kernel.line);
  const auto types = ptx::parameter_types(kernel.symbol);
  if (kernel.parameters.size() != count) kernel.parameters.assign(count, {});
  for (std::size_t i = 0; i < count; ++i) {
    std::string& type = kernel.parameters[i].type;
    if (types.size() == count) type = as_people_write(types[i]);
    const auto& in_ptx = function.parameters[i].type;
    if (type.empty() && in_ptx) type = in_ptx->kind + std::to_string(in_ptx->bits);
  }
}

void list_kernels(CudaFile& opened, const std::vector<Header>& headers, bool from_source) {
  const auto& files = opened.module->files;
  for (const auto& function : opened.module->functions) {
    if (!function.is_kernel) continue;
    FileKernel kernel{function.name, ptx::source_name(function.name), {}, opened.file, opened.source};
    if (function.location >= 0) {
      const auto& location = opened.module->locations[function.location];
      kernel.line = location.line;
      const std::string named = files.contains(location.file) ? files.at(location.file) : std::string();
      const auto path = (opened.file.parent_path() / named).lexically_normal();
      const auto header =
          std::ranges::find_if(headers, [&](const Header& each) { return named.ends_with(each.copy_name); });
      if (header != headers.end()) {
        kernel.file = header->file;
        kernel.source = header->text;
      } else if (!from_source && is_source_file(path)) {
        kernel.file = path;
        kernel.source = read_source(path).text;
      } else if (!from_source) {
        kernel.source.clear();  // its lines count in a file that we lack
      }
    }
    describe_parameters(kernel, function);
    opened.kernels.push_back(std::move(kernel));
  }
  std::ranges::stable_sort(opened.kernels, {}, &FileKernel::line);
  for (const std::string& name : SourceOutline(opened.all_source).kernel_templates()) {
    if (std::ranges::count(opened.kernels, name, &FileKernel::bare_name) == 0)
      opened.unused_templates.push_back(name);
  }
}

}  // namespace

std::string FileKernel::bare_name() const {
  const std::string plain = name.substr(0, name.find('<'));
  return plain.substr(plain.rfind(':') + 1);
}

std::string FileKernel::signature() const {
  std::vector<std::string> parts;
  for (const Declared& parameter : parameters)
    parts.emplace_back(trim(parameter.type + " " + parameter.name));
  return name + "(" + join(parts, ", ") + ")";
}

const FileKernel& CudaFile::find(std::string_view name) const {
  return *std::ranges::find(kernels, ptx::find_kernel(*module, name).name, &FileKernel::symbol);
}

CudaFile open_source(const std::string& text, const std::filesystem::path& file, const OpenOptions& options,
                     const std::stop_token& stop) {
  CudaFile opened{.file = std::filesystem::absolute(file).lexically_normal(), .source = text, .ptx = text};
  const bool from_source = lower_case(file.extension().string()) != ".ptx";
  Compiled compiled;
  if (from_source) {
    Options how{.architecture = options.architecture,
                .portable = options.portable,
                .nvcc = options.nvcc,
                .preprocessing = options.preprocessing};
    if (!options.instantiate.empty()) how.templates = {options.instantiate};
    try {
      compiled = compile(text, opened.file, how, stop);
    } catch (const cuda::Unavailable& lack) {
      compiled.failure = lack.message();
    }
    take_compilation(opened, compiled);
  }
  if (opened.failure) return opened;
  opened.module = std::make_shared<const ptx::Module>(ptx::read(opened.ptx));
  list_kernels(opened, compiled.sources.headers, from_source);
  return opened;
}

CudaFile open_file(const std::filesystem::path& file, const OpenOptions& options) {
  const DecodedText decoded = read_source(file);
  CudaFile opened = open_source(decoded.text, file, options);
  if (const auto note = decoded.note(file.filename().string()))
    opened.notes.insert(opened.notes.begin(), *note);
  return opened;
}

}  // namespace warpglass::compiler
