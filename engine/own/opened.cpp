#include "own/opened.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "compiler/sources.hpp"
#include "cuda/error.hpp"
#include "model/text.hpp"

namespace warpglass::own {
namespace {

constexpr int oldest_architecture = 75;
constexpr int newer_architecture = 90;

/// Device code goes to NVRTC, which is quick. Whatever that rejects goes to nvcc.
void compile_into(Opened& opened, const compiler::Sources& sources, const OpenOptions& options,
                  const std::stop_token& stop) {
  cuda::Source source = sources.for_compiler;
  if (!options.instantiate.empty()) source.templates = {options.instantiate};
  cuda::Compilation compiled;
  const auto attempt = [&](int architecture, const auto& compile) {
    source.architecture = architecture;
    compiled = compile(source);
    // The oldest cards lack some built-ins, such as __reduce_add_sync.
    if (compiled.succeeded || architecture == 0 || compiled.log.find("identifier \"__") == std::string::npos)
      return;
    source.architecture = newer_architecture;
    compiled = compile(source);
  };
  const std::string name = opened.file.filename().string();
  const bool has_nvcc = !options.nvcc.program.empty();
  bool tried = false;
  if (!Skim(source.text).has_host_code()) {
    try {
      attempt(options.portable ? oldest_architecture : 0, cuda::compile);
      tried = true;
    } catch (const cuda::Unavailable& lack) {
      if (!has_nvcc) {
        opened.failure = lack.message();
        return;
      }
    }
  }
  if (!compiled.succeeded && has_nvcc)
    attempt(oldest_architecture, [&](const cuda::Source& job) { return options.nvcc.compile(job, stop); });

  opened.log = sources.with_own_names(std::string(trim(compiled.log)));
  opened.diagnostics = cuda::read_diagnostics(opened.log, name);
  for (cuda::Diagnostic& each : opened.diagnostics) {
    // Past the file's end is the line that we added, to instantiate a template.
    if (each.line > std::ranges::count(opened.source, '\n') + 1) each.line = 0;
  }
  opened.ptx = std::move(compiled.ptx);
  if (!compiled.symbols.empty()) opened.wanted = compiled.symbols.front();
  if (compiled.succeeded) return;
  if (has_nvcc && !options.instantiate.empty()) {
    opened.failure = say("not-compiled", "{file} does not compile with {kernel} instantiated.",
                         {{"file", name}, {"kernel", excerpt(options.instantiate)}});
  } else if (has_nvcc) {
    opened.failure = say("not-compiled", "{file} does not compile.", {{"file", name}});
  } else if (tried) {
    opened.failure = say("not-compiled",
                         "{file} does not compile as device code alone. Host code and its headers need nvcc, "
                         "which is not on PATH.",
                         {{"file", name}});
  } else {
    opened.failure = say("no-nvcc",
                         "{file} has host code, so it needs nvcc, which is not on PATH. Install the CUDA "
                         "toolkit, which needs no GPU, or copy the kernels into a file of their own.",
                         {{"file", name}});
  }
}

std::string between_quotes(const std::string& line) {
  const auto parts = split(line, "\"");
  return parts.size() < 3 ? std::string() : parts[1];
}

/// The files of the line information, by their numbers.
std::map<Count, std::string> files_of_ptx(const std::string& ptx) {
  std::map<Count, std::string> files;
  for (const std::string& line : split(ptx, "\n")) {
    const std::string text(trim(line));
    if (text.starts_with(".file")) files[std::atoi(text.c_str() + 5)] = between_quotes(text);
  }
  return files;
}

/// `const float*` for the demangler's `float const*`.
std::string as_people_write(std::string_view type) {
  std::string text = replace_all(trim(type), " restrict", "");
  const auto at = text.find(" const");
  if (at == std::string::npos || text.find_first_of("*<") < at) return text;
  return text.erase(at, 6).insert(0, "const ");
}

void describe_parameters(Kernel& kernel, const ptx::Function& function) {
  const std::size_t count = function.parameters.size();
  if (kernel.line > 0)
    kernel.parameters = Skim(plain_spaces(kernel.source)).parameters(kernel.bare_name(), kernel.line);
  const auto types = ptx::parameter_types(kernel.symbol);
  if (kernel.parameters.size() != count) kernel.parameters.assign(count, {});
  for (std::size_t i = 0; i < count; ++i) {
    std::string& type = kernel.parameters[i].type;
    if (types.size() == count) type = as_people_write(types[i]);
    const auto& in_ptx = function.parameters[i].type;
    if (type.empty() && in_ptx) type = in_ptx->kind + std::to_string(in_ptx->bits);
  }
}

void list_kernels(Opened& opened, const std::vector<compiler::Header>& headers, bool from_source) {
  const auto files = files_of_ptx(opened.ptx);
  for (const auto& function : opened.module->functions) {
    if (!function.is_kernel) continue;
    Kernel kernel{function.name, ptx::source_name(function.name), {}, opened.file, opened.source};
    if (function.location >= 0) {
      const auto& location = opened.module->locations[function.location];
      kernel.line = location.line;
      const std::string named = files.contains(location.file) ? files.at(location.file) : std::string();
      const auto path = (opened.file.parent_path() / named).lexically_normal();
      const auto header = std::ranges::find_if(
          headers, [&](const compiler::Header& each) { return named.ends_with(each.copy_name); });
      if (header != headers.end()) {
        kernel.file = header->file;
        kernel.source = header->text;
      } else if (!from_source && compiler::is_source_file(path)) {
        kernel.file = path;
        kernel.source = compiler::read_source(path).text;
      } else if (!from_source) {
        kernel.source.clear();  // its lines count in a file that we lack
      }
    }
    describe_parameters(kernel, function);
    opened.kernels.push_back(std::move(kernel));
  }
  std::ranges::stable_sort(opened.kernels, {}, &Kernel::line);
  for (const std::string& name : Skim(opened.all_source).kernel_templates()) {
    if (std::ranges::count(opened.kernels, name, &Kernel::bare_name) == 0)
      opened.unused_templates.push_back(name);
  }
}

}  // namespace

std::string Kernel::bare_name() const {
  const std::string plain = name.substr(0, name.find('<'));
  return plain.substr(plain.rfind(':') + 1);
}

std::string Kernel::signature() const {
  std::vector<std::string> parts;
  for (const Declared& parameter : parameters)
    parts.emplace_back(trim(parameter.type + " " + parameter.name));
  return name + "(" + join(parts, ", ") + ")";
}

const Kernel& Opened::find(std::string_view name) const {
  return *std::ranges::find(kernels, ptx::find_kernel(*module, name).name, &Kernel::symbol);
}

Opened open_file(const std::filesystem::path& file, const OpenOptions& options, const std::stop_token& stop) {
  Opened opened;
  const DecodedText decoded = compiler::read_source(file);
  opened.source = decoded.text;
  opened.file = std::filesystem::absolute(file).lexically_normal();
  if (const auto note = decoded.note(file.filename().string())) opened.notes.push_back(*note);
  const bool from_source = lower_case(file.extension().string()) != ".ptx";
  compiler::Sources sources;
  if (from_source) {
    sources = compiler::gather_sources(opened.source, opened.file);
    opened.notes.insert(opened.notes.end(), sources.notes.begin(), sources.notes.end());
    for (const compiler::Header& header : sources.headers) {
      opened.headers.push_back(header.file);
      opened.all_source += sources.for_compiler.headers.at(header.copy_name);
    }
    opened.header_lines = static_cast<int>(std::ranges::count(opened.all_source, '\n'));
    opened.all_source += sources.for_compiler.text;
    compile_into(opened, sources, options, stop);
  } else {
    opened.ptx = opened.source;
  }
  if (opened.failure) return opened;
  opened.module = std::make_shared<const ptx::Module>(ptx::read(opened.ptx));
  list_kernels(opened, sources.headers, from_source);
  return opened;
}

}  // namespace warpglass::own
