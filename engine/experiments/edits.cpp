#include "experiments/edits.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "compiler/compile.hpp"
#include "experiments/harness/job.hpp"
#include "ptx/module.hpp"

namespace warpglass::edits {
namespace {

constexpr const char* file_name = "edited.cu";

const VariantSpec& original_of(const ExperimentSpec& spec, const std::string& id) {
  const VariantSpec& variant = spec.variant(id);
  if (std::ranges::count(teaching_variants(spec), &variant) > 0) return variant;
  throw Refusal(say("not-editable", "Only a teaching kernel can be edited, and {variant} is none.",
                    {{"variant", variant.id}})
                    .about("variant"));
}

/// A kernel file that owns its text.
struct EditedFile {
  std::string source;
  compiler::Compiled compiled;
  std::string only_kernel;  ///< if it goes by another name than the original
  KernelFile view;

  void take_over(KernelCall& call) const {
    call.file = &view;
    if (!only_kernel.empty()) call.name = only_kernel;
  }
};

/// The bytes of each parameter, by kernel.
using Signatures = std::map<std::string, std::vector<Count>>;

/// The kernels that the request would launch for the original.
Signatures kernels_needed(const Experiment& experiment, Request request) {
  request.variants = {request.edit.value().variant};
  Signatures needed;
  for (const Job& job : list_jobs(experiment, request, {})) {
    try {
      const Workload workload = job.workload();
      const KernelCall& call = std::get<KernelWork>(workload.work).calls.front();
      auto& bytes = needed[call.name] = {};
      for (const Argument& argument : call.arguments) bytes.push_back(std::ssize(argument.bytes));
    } catch (const Refusal&) {
      // This point will be skipped.
    }
  }
  return needed;
}

Signatures kernels_in(const std::string& ptx) {
  Signatures found;
  for (const auto& function : ptx::read(ptx).functions) {
    if (!function.is_kernel) continue;
    auto& bytes = found[ptx::source_name(function.name)] = {};
    for (const auto& parameter : function.parameters) bytes.push_back(parameter.bytes());
  }
  return found;
}

/// What keeps the compiled file from standing in for the original, if anything does.
std::optional<Message> misfit(EditedFile& file, const Signatures& needed) {
  const auto found = kernels_in(file.compiled.ptx);
  if (found.size() == 1 && !needed.contains(found.begin()->first)) file.only_kernel = found.begin()->first;
  for (const auto& [name, arguments] : needed) {
    const auto kernel = found.find(file.only_kernel.empty() ? name : file.only_kernel);
    if (kernel == found.end())
      return say("no-such-kernel", "There is no kernel {name}, which the experiment launches.",
                 {{"name", name}});
    if (kernel->second == arguments) continue;
    if (kernel->second.size() == arguments.size()) {
      const auto [own, given] =
          std::mismatch(kernel->second.begin(), kernel->second.end(), arguments.begin());
      return say("other-width",
                 "Parameter {number} of {name} has {found} bytes, and the experiment gives it {given}.",
                 {{"number", given - arguments.begin() + 1},
                  {"name", kernel->first},
                  {"found", *own},
                  {"given", *given}});
    }
    return say("other-parameters", "{name} takes {found} parameters, and the experiment gives it {given}.",
               {{"name", kernel->first}, {"found", kernel->second.size()}, {"given", arguments.size()}});
  }
  return std::nullopt;
}

/// A template that the source does not instantiate leaves no kernel, so it is then asked for by name.
compiler::Compiled compile(const std::string& text, const Signatures& needed, int architecture) {
  compiler::Options options{.architecture = architecture};
  compiler::Compiled plain = compiler::compile(text, file_name, options);
  if (plain.failure) return plain;
  const auto found = kernels_in(plain.ptx);
  for (const auto& kernel : needed) {
    if (!found.contains(kernel.first) && kernel.first.ends_with('>'))
      options.templates.push_back(kernel.first);
  }
  if (options.templates.empty()) return plain;
  compiler::Compiled named = compiler::compile(text, file_name, options);
  return named.failure ? plain : named;
}

Experiment with_variant(Experiment experiment, const Edit& edit, std::shared_ptr<const EditedFile> file) {
  auto& variants = experiment.spec.variants;
  const VariantSpec original = experiment.spec.variant(edit.variant);
  const VariantSpec edited = edited_variant(experiment.spec, edit);
  variants.insert(std::ranges::find(variants, original.id, &VariantSpec::id) + 1, edited);
  experiment.spec.contrast = {original.id, edited.id};
  experiment.workload = [describe = experiment.workload, original,
                         file = std::move(file)](const Configuration& point) {
    if (point.variant.id != edited_id) return describe(point);
    Workload workload = describe({original, point.params, point.seed, point.cpu_threads});
    auto& work = std::get<KernelWork>(workload.work);
    for (KernelCall& call : work.calls) file->take_over(call);
    if (work.slice) {
      work.slice = [slice = work.slice, file](Count count) {
        KernelCall call = slice(count);
        file->take_over(call);
        return call;
      };
    }
    work.owner = file;
    return workload;
  };
  return experiment;
}

}  // namespace

Edit copy_of(const ExperimentSpec& spec, const std::string& variant) {
  const VariantSpec& original = original_of(spec, variant);
  return {original.id, std::string(find_kernel_file(original.file)->source)};
}

VariantSpec edited_variant(const ExperimentSpec& spec, const Edit& edit) {
  VariantSpec variant = original_of(spec, edit.variant);
  variant.builds_on = std::exchange(variant.id, edited_id);
  variant.label += ", edited";
  variant.file = file_name;
  variant.on_request = false;
  return variant;
}

Built build(const Experiment& experiment, const Request& request, int architecture) {
  const Edit& edit = request.edit.value();
  original_of(experiment.spec, edit.variant);
  check_edit(edit);
  const auto needed = kernels_needed(experiment, request);
  const auto file =
      std::make_shared<EditedFile>(EditedFile{edit.source, compile(edit.source, needed, architecture)});
  const compiler::Compiled& compiled = file->compiled;
  file->view = {file_name, file->source, compiled.image, compiled.log, compiled.ptx};

  Built built{compiled.diagnostics};
  if (compiled.failure) return built;
  if (const auto why = misfit(*file, needed)) {
    built.diagnostics.push_back({0, true, *why});
  } else {
    built.experiment = with_variant(experiment, edit, file);
  }
  return built;
}

const Experiment& experiment_of(const Built& built) {
  if (built.experiment) return *built.experiment;
  std::vector<Message> errors;
  for (const auto& each : built.diagnostics) {
    if (each.is_error && errors.size() < 5)
      errors.push_back(each.line > 0
                           ? each.message.inside("line {line:plain}: {message}", {{"line", each.line}})
                           : each.message);
  }
  throw Refusal(say("edit-not-compiled", "The edited kernel cannot be used: {errors}",
                    {{"errors", list_of(errors, "{first}; {rest}")}})
                    .about("source"));
}

Request edited_only(Request request) {
  request.variants = {edited_id};
  request.edit.reset();
  return request;
}

}  // namespace warpglass::edits
