#include "explain/variant_launch.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "experiments/harness/job.hpp"
#include "measure/verify.hpp"

namespace warpglass::explain {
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

std::vector<simulator::Arguments> bind_workload(const Workload& workload, simulator::Memory& memory) {
  simulator::Arguments arrays;
  std::vector<std::uint64_t> addresses;  // of the arrays, then the scratch
  for (const Array& array : workload.arrays) {
    addresses.push_back(memory.allocate({.name = array.name,
                                         .bytes = array.bytes(),
                                         .fill = fill_of(array),
                                         .element_bytes = array.record_bytes,
                                         .unwritten = !array.is_input()}));
    arrays.buffers.push_back({.address = addresses.back(), .bytes = array.bytes()});
  }
  for (const Count bytes : workload.scratch) addresses.push_back(memory.allocate({"scratch", bytes}));

  std::vector<simulator::Arguments> all;
  for (const KernelCall& call : std::get<KernelWork>(workload.work).calls) {
    auto& values = all.emplace_back(arrays).values;
    for (const Argument& argument : call.arguments) {
      auto& bytes =
          values.emplace_back(reinterpret_cast<const char*>(argument.bytes.data()), argument.bytes.size());
      for (std::size_t i = 0; i < argument.arrays.size(); ++i)
        std::memcpy(bytes.data() + i * sizeof(std::uint64_t), &addresses[argument.arrays[i]],
                    sizeof(std::uint64_t));
    }
  }
  return all;
}

/// Verifies the outputs as a run on the GPU would.
std::optional<Message> first_mismatch(const Workload& workload, const Simulation& simulation) {
  for (std::size_t i = 0; i < workload.arrays.size(); ++i) {
    if (!workload.arrays[i].is_output()) continue;
    if (auto mismatch = compare_output(workload.arrays[i], simulation.read(i).data(), 1).mismatch)
      return mismatch;
  }
  return std::nullopt;
}

/// Halves the longest of three extents. False if all are 1.
bool halve_longest(Count& x, Count& y, Count& z) {
  Count& longest = x >= std::max(y, z) ? x : (y >= z ? y : z);
  return std::exchange(longest, ceil_div(longest, 2)) > 1;
}

}  // namespace

VariantLaunch::VariantLaunch(const Experiment& experiment, const Request& request, const std::string& variant)
    : variant_(experiment.spec.variant(variant)), params_(request.params) {
  if (variant_.kernel.empty()) refuse_to_trace(variant_);
  workload_ = std::make_shared<const Workload>(job_for(experiment, request, variant).workload());
  if (!std::holds_alternative<KernelWork>(workload_->work)) refuse_to_trace(variant_);
  if (call().file->ptx.empty()) {
    throw Refusal(say("no-ptx", "{file} has changed, and only a build with the CUDA toolkit can compile it.",
                      {{"file", call().file->name}}));
  }
  std::map<std::string, std::shared_ptr<const simulator::Kernel>> decoded;
  for (const KernelCall& each : calls()) {
    auto& kernel = decoded[each.name];
    if (!kernel)
      kernel = std::make_shared<const simulator::Kernel>(simulator::read_module(each.file->ptx), each.name);
    const auto registers = [work = workload_, &each](int architecture) {
      return each.file->compiled(each.name, architecture).value_or(CompiledKernel()).registers;
    };
    launches.push_back({kernel, each.launch.value(), registers});
  }
  bind = [work = workload_](simulator::Device& device) { return bind_workload(*work, device.memory()); };
  verify = [work = workload_](const Simulation& simulation) { return first_mismatch(*work, simulation); };
  repeats = std::get<KernelWork>(workload_->work).repeats;
  const auto mode = find_memory_mode(param<std::string>(params_, "memory"));
  is_zero_copy = mode && warpglass::is_zero_copy(*mode);
  is_cold = param<std::string>(params_, "cache") == "cold";
  variant_id = variant_.id;
  label = variant_.label;
  kernel_name = call().name;
  source = call().file->source;
  hash = call().file->hash();
}

void VariantLaunch::check_length() const {
  constexpr Count limit = Count{1} << 27;

  const Count work = std::max({workload_->flops, workload_->bytes / 4, launch().threads()});
  if (work <= limit) return;
  throw Refusal(
      say("too-long-to-trace",
          "{variant} has {work} threads, operations or words to move, and a whole trace may have {limit}. "
          "Choose a smaller size.",
          {{"variant", variant().id}, {"work", work}, {"limit", limit}})
          .about("size"));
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

}  // namespace warpglass::explain
