#include "warps/subject.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "experiments/harness/job.hpp"
#include "measure/verify.hpp"
#include "model/text.hpp"

namespace warpglass::warps {
namespace {

[[noreturn]] void refuse_to_trace(const VariantSpec& variant) {
  throw Refusal(say("not-traceable", "{variant} has no kernel of ours to trace.", {{"variant", variant.id}})
                    .about("variant"));
}

Job job_for(const Experiment& experiment, const Request& request, const std::string& variant) {
  return {&experiment, &experiment.spec.variant(variant), request.params, request.seed};
}

simulator::Buffer::Fill fill_of(const Array& array) {
  return [&array](Count offset, std::span<std::byte> page) {
    const Count bytes = std::min(std::ssize(page), array.bytes() - offset);
    if (array.is_input()) {
      array.fill(offset / array.element_bytes(), bytes / array.element_bytes(), page.data());
    } else {
      std::memset(page.data(), poison_byte, bytes);
    }
  };
}

/// Halves the longest of three extents. False if all are 1.
bool halve_longest(Count& x, Count& y, Count& z) {
  Count& longest = x >= std::max(y, z) ? x : (y >= z ? y : z);
  return std::exchange(longest, ceil_div(longest, 2)) > 1;
}

}  // namespace

std::vector<const VariantSpec*> traceable(const ExperimentSpec& spec) {
  std::vector<const VariantSpec*> found;
  for (const auto& variant : spec.variants) {
    if (variant.role == Role::teaching && !variant.kernel.empty()) found.push_back(&variant);
  }
  return found;
}

Subject::Subject(const Experiment& experiment, const Request& request, const std::string& variant)
    : variant_(experiment.spec.variant(variant)), params_(request.params) {
  if (variant_.kernel.empty()) refuse_to_trace(variant_);
  workload_ = job_for(experiment, request, variant).workload();
  if (!std::holds_alternative<KernelWork>(workload_.work)) refuse_to_trace(variant_);
  if (call().file->ptx.empty()) {
    throw Refusal(say("no-ptx", "{file} has changed, and only a build with the CUDA toolkit can compile it.",
                      {{"file", call().file->name}}));
  }
  for (const KernelCall& each : calls()) {
    if (!kernels_.contains(each.name))
      kernels_.try_emplace(each.name, simulator::read_module(each.file->ptx), each.name);
  }
}

std::string Subject::line(int number) const {
  const auto lines = split(call().file->source, "\n");
  return number >= 1 && number <= std::ssize(lines) ? std::string(trim(lines[number - 1])) : std::string();
}

Session::Session(const Subject& subject) : subject_(&subject) {
  simulator::Memory& memory = device_.memory();
  for (const Array& array : subject.workload().arrays) {
    addresses_.push_back(memory.allocate({.name = array.name,
                                          .bytes = array.bytes(),
                                          .fill = fill_of(array),
                                          .element_bytes = array.record_bytes,
                                          .unwritten = !array.is_input()}));
  }
  for (const Count bytes : subject.workload().scratch)
    addresses_.push_back(memory.allocate({"scratch", bytes}));
}

simulator::Summary Session::run(const simulator::Options& options, simulator::Observer* observer,
                                std::size_t launch) {
  const KernelCall& call = subject_->calls().at(launch);
  std::vector<std::string> values;
  for (const Argument& argument : call.arguments) {
    auto& bytes =
        values.emplace_back(reinterpret_cast<const char*>(argument.bytes.data()), argument.bytes.size());
    for (std::size_t i = 0; i < argument.arrays.size(); ++i)
      std::memcpy(bytes.data() + i * sizeof(std::uint64_t), &addresses_[argument.arrays[i]],
                  sizeof(std::uint64_t));
  }
  return simulator::trace(device_, subject_->kernels_.at(call.name), call.launch.value(), values, options,
                          observer);
}

Session::Spot Session::locate(std::uint64_t address) const {
  const simulator::Allocation* allocation = device_.memory().find(address);
  if (allocation == nullptr) return {};
  const auto number = std::ranges::find(addresses_, allocation->address()) - addresses_.begin();
  return {number < std::ssize(subject_->workload().arrays) ? static_cast<int>(number) : -1,
          static_cast<Count>(address - allocation->address()), allocation->buffer().name};
}

std::string Session::read(std::size_t array) const {
  return device_.memory().read(addresses_.at(array), subject_->workload().arrays[array].bytes());
}

Request shrunk(const Experiment& experiment, Request request, const std::string& variant, Count most_items) {
  constexpr Count most_repeats = 4;
  for (const auto& parameter : experiment.spec.parameters) {
    if (!parameter.repeats_work) continue;
    auto& times = std::get<Count>(request.params.at(parameter.id));
    times = std::min(times, most_repeats);
  }
  auto& size = std::get<Size>(request.params.at("size"));
  for (Count depth = 1; size.elements() > most_items;) halve_longest(size.width, size.height, depth);

  const auto given = request.params.find("grid");
  auto* grid = given == request.params.end() ? nullptr : std::get_if<Dim3>(&given->second);
  // A grid is halved only while it has far more threads than the work can use, and so still covers it.
  while (grid != nullptr) {
    const Job job = job_for(experiment, request, variant);
    const Plan plan = job.plan(job.workload());
    if (!plan.launch || plan.launch->threads() <= 16 * most_items || plan.idle_threads == 0) break;
    const Dim3 before = *grid;
    if (!halve_longest(grid->x, grid->y, grid->z)) break;
    try {
      if (job.plan(job_for(experiment, request, variant).workload()).launch != plan.launch) continue;
    } catch (const Refusal&) {
      // It no longer covers the work.
    }
    *grid = before;
    break;
  }
  return request;
}

}  // namespace warpglass::warps
