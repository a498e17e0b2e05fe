#include "experiments/folders/kernel_calls.hpp"

#include <algorithm>
#include <cmath>

#include "model/names.hpp"
#include "model/text.hpp"

namespace warpglass::folders {
namespace {

constexpr Count most_items = Count{1} << 42;

std::unique_ptr<const OwnKernelFile> compile_source(const Folder& folder, const FileName& source,
                                                    int architecture) {
  std::set<std::string> wanted;
  for (const LaunchEntry* launch : folder.launches()) {
    if (launch->source.name == source.name) wanted.insert(launch->kernel);
  }
  auto made = std::make_unique<const OwnKernelFile>(
      source.name, folder.text(source), wanted,
      compiler::Options{.architecture = architecture,
                        .preprocessing = including_from(reader_of(folder.files))});
  if (!made->compiled().failure) return made;
  const auto& diagnostics = made->compiled().diagnostics;
  const auto error = std::ranges::find_if(diagnostics, &compiler::Diagnostic::is_error);
  if (error == diagnostics.end()) source.place.refuse(made->compiled().failure.value());
  if (error->line == 0) source.place.refuse(error->message);
  const auto file = std::filesystem::path(source.place.file).replace_filename(source.name);
  Place{printable(file.string()), error->line}.refuse(error->message);
}

/// Whether a pointer, as the demangler spells it, would misread such elements. A vector or a struct may hold
/// several of them, and so may a wider integer.
bool misreads(const std::string& pointer, Element element) {
  std::string type = pointer;
  for (const char* word : {" const", " volatile", " restrict", "unsigned ", "signed ", "*"})
    type = replace_all(type, word, "");
  if (type == "float" || type == "double") return element != (type == "float" ? Element::f32 : Element::f64);
  if (type == "char" || type == "bool" || type == "short") return element != Element::u8;
  if (type == "long" || type == "long long") return element != Element::u8 && element != Element::u32;
  return type == "int" && (element == Element::f32 || element == Element::f64);
}

void check_arguments(const LaunchEntry& launch, const ptx::Function& kernel, const Manifest& manifest) {
  if (kernel.parameters.size() != launch.arguments.size()) {
    launch.arguments_place.refuse(say(
        "other-parameters", "{name} takes {found} parameters, and the experiment gives it {given}.",
        {{"name", launch.kernel}, {"found", kernel.parameters.size()}, {"given", launch.arguments.size()}}));
  }
  const std::vector<bool> pointers = ptx::pointer_parameters(kernel.name);
  for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
    const auto* array = std::get_if<std::string>(&launch.arguments[i]);
    const auto refuse = [&](const char* pattern) {
      launch.arguments_place.refuse(
          say("wrong-argument", pattern, {{"number", i + 1}, {"name", launch.kernel}}));
    };
    // The symbol of an `extern "C"` kernel does not say which parameters are pointers.
    const bool is_known = pointers.size() == launch.arguments.size();
    if (kernel.parameters[i].elements != 1)
      refuse("Parameter {number} of {name} is a struct. A folder can give only arrays and numbers.");
    if (array == nullptr && is_known && pointers[i])
      refuse("Parameter {number} of {name} is a pointer, so it needs an array.");
    if (array != nullptr && (is_known ? !pointers[i] : kernel.parameters[i].bytes() != sizeof(void*)))
      refuse("Parameter {number} of {name} is a number, and not an array.");
    if (array == nullptr) continue;
    const ArrayEntry& given = *std::ranges::find(manifest.arrays, *array, &ArrayEntry::name);
    if (given.is_constant)
      refuse("Parameter {number} of {name} is given a constant array. A kernel uses that by its name.");
    if (!is_known || !misreads(ptx::parameter_types(kernel.name).at(i), given.element)) continue;
    launch.arguments_place.refuse(
        say("other-element", "Parameter {number} of {name} has the type {pointer}, and {array} holds {type}.",
            {{"number", i + 1},
             {"name", launch.kernel},
             {"pointer", ptx::parameter_types(kernel.name).at(i)},
             {"array", *array},
             {"type", element_names.at(static_cast<std::size_t>(given.element))}}));
  }
}

/// The number as a parameter of that type takes it.
Argument number_argument(const Formula& formula, const Names& names, ptx::Type type) {
  if (type.kind == 'f' && type.bits == 32) return Argument::value(static_cast<float>(formula.value(names)));
  if (type.kind == 'f') return Argument::value(formula.value(names));
  // PTX does not say whether an integer has a sign, so the range is the one that is right either way.
  const Count most = type.bits == 8 ? 255 : (Count{1} << std::min(type.bits - 1, 53)) - 1;
  Argument argument = Argument::value(formula.count(names, -most - 1, most));
  argument.bytes.resize(type.bytes());
  return argument;
}

Size size_of(const std::vector<Formula>& axes, const Names& names) {
  const Count width = axes[0].count(names, 1, most_items);
  return {width, axes.size() > 1 ? axes[1].count(names, 1, most_items / width) : 1};
}

Launch launch_in_3d(const LaunchEntry& entry, const Params& params) {
  const Names names = names_at(params);
  const Dim3 block = param<Dim3>(params, "block");
  check_block(block);
  if (params.at("grid") != Value("auto"))
    throw Refusal(say("grid-of-3d", "The grid of a 3D kernel must be auto.").about("grid"));
  const auto blocks = [&](std::size_t axis, Count threads, Count most) {
    return ceil_div(entry.threads[axis].count(names, 1, most * threads), threads);
  };
  return {{blocks(0, block.x, 1 << 20), blocks(1, block.y, 65535), blocks(2, block.z, 65535)}, block};
}

}  // namespace

Params params_for(const LaunchEntry& launch, Params params) {
  const Dim3 block = launch.block.value_or(param<Dim3>(params, "block"));
  params["block"] = launch.threads.size() == 1 ? Dim3{block.product()} : block;
  if (launch.block) params["grid"] = "auto";  // the user's is for another block
  return params;
}

KernelCalls::KernelCalls(const Folder& folder, std::optional<int> architecture) {
  std::map<std::string, ptx::Module> modules;
  for (const LaunchEntry* launch : folder.launches()) {
    const std::string& name = launch->source.name;
    Source& source = sources_[name];
    if (source.file == nullptr) {
      if (architecture) source.own = compile_source(folder, launch->source, *architecture);
      source.file = architecture ? &source.own->view() : find_kernel_file(name);
      // A build without the toolkit has no PTX for a kernel file that has changed.
      if (source.file->ptx.empty()) continue;
      source.kernels = kernels_in(modules[name] = ptx::read(source.file->ptx));
    }
    if (!modules.contains(name)) continue;
    launch->place.blame([&] { return require_name(launch->kernel, keys_of(source.kernels)); });
    check_arguments(*launch,
                    launch->place.blame([&] { return ptx::find_kernel(modules[name], launch->kernel); }),
                    folder.manifest);
  }
  // A starter need not declare the variable yet.
  for (const ArrayEntry& array : folder.manifest.arrays) {
    const auto declares = [&](const auto& module) {
      return std::ranges::any_of(module.second.variables, [&](const ptx::Variable& variable) {
        return variable.space == "const" && variable.name == array.name;
      });
    };
    if (!array.is_constant || folder.is_for_students() || std::ranges::any_of(modules, declares)) continue;
    array.place.refuse(say("no-such-constant",
                           "The source has no __constant__ variable {name} outside all namespaces.",
                           {{"name", array.name}}));
  }
}

const KernelFile* KernelCalls::file(std::string_view name) const {
  const auto found = sources_.find(name);
  return found == sources_.end() ? nullptr : found->second.file;
}

ShapedCall KernelCalls::call(const LaunchEntry& launch, const Params& params,
                             const std::vector<Array>& arrays) const {
  const Params own = params_for(launch, params);
  const Names names = names_at(own);
  const Source& source = sources_.at(launch.source.name);
  const auto kernel = source.kernels.find(launch.kernel);
  ShapedCall shaped{{source.file, launch.kernel}};
  KernelCall& call = shaped.call;
  for (const auto& argument : launch.arguments) {
    if (const auto* array = std::get_if<std::string>(&argument)) {
      call.arguments.push_back(
          Argument::pointer(std::ranges::find(arrays, *array, &Array::name) - arrays.begin()));
    } else {
      const auto type =
          kernel == source.kernels.end() ? std::nullopt : kernel->second[call.arguments.size()].type;
      call.arguments.push_back(
          number_argument(std::get<Formula>(argument), names, type.value_or(ptx::Type{'u', 64})));
    }
  }
  if (launch.threads.size() == 3) {
    call.launch = launch_in_3d(launch, own);
  } else {
    shaped.coverage = {size_of(launch.threads, names), static_cast<int>(launch.threads.size()),
                       launch.stride_loop,
                       launch.tile.empty() ? std::nullopt : std::optional(size_of(launch.tile, names))};
    call.launch = shape_launch(*shaped.coverage, param<Dim3>(own, "block"), own.at("grid"));
  }
  // More than this needs an opt-in for each kernel.
  if (launch.shared_bytes) call.launch->shared_bytes = launch.shared_bytes->count(names, 0, 48 << 10);
  return shaped;
}

}  // namespace warpglass::folders
