#include "experiments/edits.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "experiments/folders/folder.hpp"
#include "experiments/harness/job.hpp"
#include "experiments/own_kernel_file.hpp"
#include "model/names.hpp"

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

/// The edited text, which takes the original's place in each call.
struct EditedFile {
  OwnKernelFile file;
  std::string only_kernel;  ///< if it goes by another name than the original

  EditedFile(const std::string& source, const std::set<std::string>& wanted, const compiler::Options& options)
      : file(file_name, source, wanted, options) {}

  void take_over(KernelCall& call) const {
    call.file = &file.view();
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

Signatures signatures_in(const std::string& ptx) {
  Signatures found;
  for (const auto& [name, parameters] : kernels_in(ptx::read(ptx))) {
    auto& bytes = found[name];
    for (const auto& parameter : parameters) bytes.push_back(parameter.bytes());
  }
  return found;
}

/// The kernel that stands in for the original under another name: the one that the user was asked for, or
/// else the only one, or else the only one with the original's parameters. Empty if there is none.
std::string stand_in(const Signatures& found, const Signatures& needed, const std::string& asked_for) {
  if (found.contains(asked_for)) return asked_for;
  std::vector<std::string> fitting;
  for (const auto& [name, parameters] : found) {
    if (needed.contains(name)) return {};
    if (found.size() == 1 || (!needed.empty() && needed.begin()->second == parameters))
      fitting.push_back(name);
  }
  return fitting.size() == 1 ? fitting.front() : std::string();
}

/// What keeps the compiled file from standing in for the original, if anything does.
std::optional<Message> misfit(EditedFile& file, const Signatures& needed, const std::string& asked_for) {
  const auto found = signatures_in(file.file.compiled().ptx);
  file.only_kernel = stand_in(found, needed, asked_for);
  for (const auto& [name, arguments] : needed) {
    const auto kernel = found.find(file.only_kernel.empty() ? name : file.only_kernel);
    if (kernel == found.end())
      return say("no-such-kernel", "There is no kernel {name}, which the experiment launches.",
                 {{"name", asked_for.empty() ? name : asked_for}});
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

Edit copy_of(const Experiment& experiment, const std::string& variant) {
  const VariantSpec& original = original_of(experiment.spec, variant);
  return {original.id, std::string(experiment.kernel_file(original.file)->source)};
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
  compiler::Options options{.architecture = architecture};
  if (experiment.folder)
    options.preprocessing = folders::including_from(folders::reader_of(experiment.folder->files));
  return build_with(experiment, request, options, {});
}

Built build_with(const Experiment& experiment, const Request& request, const compiler::Options& options,
                 const std::string& kernel) {
  const Edit& edit = request.edit.value();
  original_of(experiment.spec, edit.variant);
  check_edit(edit);
  const auto needed = kernels_needed(experiment, request);
  const auto names = keys_of(needed);
  const auto file = std::make_shared<EditedFile>(edit.source, std::set(names.begin(), names.end()), options);
  const compiler::Compiled& compiled = file->file.compiled();
  Built built{compiled.diagnostics};
  if (compiled.failure && built.diagnostics.empty())
    built.diagnostics.push_back({0, true, *compiled.failure});
  if (compiled.failure) return built;
  if (const auto why = misfit(*file, needed, kernel)) {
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
  throw Refusal(say("edit-not-compiled", "The kernel cannot be used: {errors}",
                    {{"errors", list_of(errors, "{first}; {rest}")}})
                    .about("source"));
}

Request edited_only(Request request) {
  request.variants = {edited_id};
  request.edit.reset();
  return request;
}

}  // namespace warpglass::edits
