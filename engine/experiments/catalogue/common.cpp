#include "experiments/catalogue/common.hpp"

#include <bit>

#include "model/memory_mode.hpp"
#include "model/text.hpp"

namespace warpglass {
namespace {

VariantSpec baseline(const std::string& id, const std::string& group, bool all_threads) {
  return {.id = group.empty() ? id : id + "-" + lower_case(group),
          .label = group,
          .role = Role::baseline,
          .group = group,
          .all_threads = all_threads};
}

}  // namespace

ParameterSpec size_parameter(ParameterKind kind, std::string initial, std::string help) {
  // The maximum is beyond any memory, and leaves room in a Count for the bytes of a repeated run.
  return {"size", "Size", std::move(help), kind, std::move(initial), 1, Count{1} << 36};
}

ParameterSpec block_parameter(std::string initial) {
  return {"block", "Block", "Threads in a block of the teaching kernels, such as 256 or 32x8",
          ParameterKind::block, std::move(initial)};
}

ParameterSpec grid_parameter() {
  return {"grid",
          "Grid",
          "Blocks in the grid of the teaching kernels, or auto for a thread an element",
          ParameterKind::grid,
          "auto",
          1,
          Count{1} << 48};
}

ParameterSpec choice_parameter(std::string id, std::string label, std::string help,
                               std::vector<Choice> choices) {
  ParameterSpec parameter{std::move(id), std::move(label), std::move(help), ParameterKind::choice,
                          choices.front().id};
  parameter.choices = std::move(choices);
  return parameter;
}

ParameterSpec memory_parameter(std::string initial) {
  std::vector<Choice> choices;
  for (const auto& mode : memory_modes) choices.push_back({std::string(mode.id), std::string(mode.label)});
  choices.push_back({"all", "compare all"});
  auto parameter =
      choice_parameter("memory", "Memory", "Where the arrays live, and how the GPU gets at them", choices);
  parameter.initial = std::move(initial);
  return parameter;
}

ParameterSpec cache_parameter() {
  return advanced(choice_parameter("cache", "Cache",
                                   "Whether the CPU's caches and the GPU's L2 are flushed before each sample",
                                   {{"cold", "cold (flushed)"}, {"warm", "warm"}}));
}

ParameterSpec count_parameter(std::string id, std::string label, std::string help, std::string initial,
                              Count minimum, Count maximum) {
  return {std::move(id),      std::move(label), std::move(help), ParameterKind::integer,
          std::move(initial), minimum,          maximum};
}

ParameterSpec advanced(ParameterSpec parameter) {
  parameter.advanced = true;
  return parameter;
}

VariantSpec cpu_serial(const std::string& group) {
  return baseline("cpu-serial", group, false);
}

VariantSpec cpu_parallel(const std::string& group) {
  return baseline("cpu-parallel", group, true);
}

VariantSpec rung(std::string id, std::string label, std::string file, std::string kernel,
                 std::string builds_on) {
  return {.id = std::move(id),
          .label = std::move(label),
          .file = std::move(file),
          .kernel = std::move(kernel),
          .builds_on = std::move(builds_on)};
}

VariantSpec tuned_rung(std::string file, std::string kernel, std::string builds_on) {
  VariantSpec variant = rung("tuned", "Tuned", std::move(file), std::move(kernel), std::move(builds_on));
  variant.role = Role::tuned;
  return variant;
}

VariantSpec cublas_variant() {
  return {.id = "cublas", .label = "cuBLAS", .role = Role::library};
}

VariantSpec cub_variant() {
  return {.id = "cub", .label = "CUB", .role = Role::library};
}

void refuse_atomics_over_bus(const Configuration& point, Count adds) {
  const auto mode = find_memory_mode(point.choice("memory"));
  if (!mode || !is_zero_copy(*mode) || adds <= 1 << 16) return;
  throw Refusal(say("atomics-over-bus",
                    "In zero-copy memory, its {adds} atomic adds would cross the bus one after another.",
                    {{"adds", adds}})
                    .about("memory"));
}

Dim3 tree_block(const Configuration& point) {
  const Dim3 block = param<Dim3>(point.params, "block");
  check_block(block);
  if (block.product() >= warp_size && std::has_single_bit(static_cast<std::uint64_t>(block.product())))
    return {block.product()};
  throw Refusal(say("block-not-power-of-two",
                    "A tree needs a block that is a power of two, from 32, and not {threads}.",
                    {{"threads", block.product()}})
                    .about("block"));
}

void check_whole_warps(const Configuration& point) {
  const Count threads = param<Dim3>(point.params, "block").product();
  if (threads % warp_size == 0) return;
  throw Refusal(
      say("block-not-warps",
          "This kernel's shuffles need whole warps, and a block of {threads} is not a multiple of 32.",
          {{"threads", threads}})
          .about("block"));
}

ParameterSpec at_most(Count maximum, ParameterSpec parameter) {
  parameter.maximum = maximum;
  return parameter;
}

VariantSpec labelled(VariantSpec variant, std::string label) {
  variant.label = std::move(label);
  return variant;
}

}  // namespace warpglass
