#include "explain/launch_form.hpp"

#include <algorithm>

#include "cuda/kernel_file.hpp"
#include "model/parse.hpp"

namespace warpglass::explain {
namespace {

Dim3 parse_shape(const char* field, const std::string& text) {
  auto counts = about_field(field, [&] { return parse_extents(text, 3); });
  counts.resize(3, 1);
  return {counts[0], counts[1], counts[2]};
}

std::string spell_field(const ArgumentField& field) {
  if (!field.is_buffer) return field.is_member ? field.unit + ":" + field.value : field.value;
  const Count elements = about_field(field.name, [&] { return parse_count(field.value); });
  // No buffer may be as long as this bound, which only keeps the product from overflowing.
  const Count units = std::min(elements, Count{1} << 41) * field.units_each;
  return field.unit + "[" + std::to_string(units) + "]" + (field.contents.empty() ? "" : ":") +
         field.contents;
}

}  // namespace

Launch LaunchForm::launch() const {
  return {parse_shape("grid", grid), parse_shape("block", block),
          about_field("shared-bytes", [&] { return parse_bytes(shared_bytes); })};
}

std::vector<std::string> LaunchForm::arguments() const {
  std::vector<std::string> typed;
  for (const ArgumentField& field : fields) {
    if (field.parameter == typed.size()) {
      typed.emplace_back(field.is_member ? "{" : "");
    } else {
      typed.back().back() = ';';
    }
    typed.back() += spell_field(field) + (field.is_member ? "}" : "");
  }
  return typed;
}

std::vector<std::vector<std::string>> LaunchForm::names() const {
  std::vector<std::vector<std::string>> all;
  for (const ArgumentField& field : fields) {
    all.resize(field.parameter + 1);
    all.back().push_back(field.name);
  }
  return all;
}

void LaunchForm::qualify(std::vector<simulator::Finding>& findings) const {
  for (simulator::Finding& finding : findings) finding.guessed = is_guess;
}

Message LaunchForm::describe(simulator::Finding finding) const {
  const auto& args = finding.message.args;
  if (finding.kind == "out-of-bounds" && args.contains("name")) {
    const auto field =
        std::ranges::find(fields, std::get<std::string>(args.at("name")), &ArgumentField::name);
    if (field != fields.end() && field->is_buffer)
      finding.element_bytes = field->units_each * field->unit_bytes();
  }
  return simulator::describe(finding);
}

LaunchSetup setup_of(const compiler::CudaFile& file, const compiler::FileKernel& kernel,
                     const LaunchForm& form, const std::vector<std::string>& typed) {
  const Launch launch = form.launch();
  const auto decoded = std::make_shared<const simulator::Kernel>(file.module, kernel.symbol);
  simulator::check_launch(decoded->program, launch);
  const auto bind = [decoded, typed, names = form.names()](simulator::Device& device) {
    return std::vector{simulator::parse_arguments(decoded->program, typed, device.memory(), names)};
  };
  const auto registers = [log = file.log, name = kernel.name](int architecture) {
    return KernelFile{.report = log}.compiled(name, architecture).value_or(CompiledKernel()).registers;
  };
  return {.launches = {{decoded, launch, registers}},
          .bind = bind,
          .label = kernel.name,
          .kernel_name = kernel.name,
          .source = kernel.source};
}

LaunchForm carry_over(LaunchForm fresh, const LaunchForm& guessed, const LaunchForm& typed) {
  if (guessed == typed) return fresh;
  // Sizes, buffers and grid were chosen to suit each other, so once one is changed all of them stay.
  for (ArgumentField& field : fresh.fields) {
    const auto old = std::ranges::find(typed.fields, field.name, &ArgumentField::name);
    if (old == typed.fields.end() || old->is_buffer != field.is_buffer) continue;
    field.value = old->value;
    field.contents = old->contents;
  }
  fresh.is_guess = false;
  fresh.grid = typed.grid;
  fresh.block = typed.block;
  if (typed.shared_bytes != "0") fresh.shared_bytes = typed.shared_bytes;
  return fresh;
}

}  // namespace warpglass::explain
