#include "explain/workload_setup.hpp"

#include <algorithm>
#include <cstring>

#include "measure/this_computer.hpp"
#include "measure/verify.hpp"

namespace warpglass::explain {
namespace {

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
std::optional<Message> first_mismatch(const Workload& workload, const Simulation& simulation,
                                      const std::stop_token& stop) {
  if (workload.preparation) workload.preparation->make_answers(simulated_runner(stop));
  for (std::size_t i = 0; i < workload.arrays.size(); ++i) {
    if (!workload.arrays[i].is_output()) continue;
    if (auto mismatch = compare_output(workload.arrays[i], simulation.read(i).data(), 1).mismatch)
      return mismatch;
  }
  return std::nullopt;
}

void set_constants(const KernelCall& call, const simulator::Module& module, simulator::Device& device) {
  for (const ptx::Variable& variable : module->variables) {
    const auto given = call.constants.find(variable.name);
    if (given == call.constants.end()) continue;
    check_constant(variable.name, variable.bytes(), std::ssize(given->second));
    device.memory().write(device.variable(module, variable), given->second);
  }
}

}  // namespace

LaunchSetup setup_of(const std::shared_ptr<const Workload>& workload) {
  LaunchSetup setup;
  const auto& work = std::get<KernelWork>(workload->work);
  std::map<std::string, std::shared_ptr<const simulator::Kernel>> decoded;
  for (const KernelCall& each : work.calls) {
    auto& kernel = decoded[each.name];
    if (!kernel)
      kernel = std::make_shared<const simulator::Kernel>(simulator::read_module(each.file->ptx), each.name);
    const auto registers = [workload, &each](int architecture) {
      return each.file->compiled(each.name, architecture).value_or(CompiledKernel()).registers;
    };
    setup.launches.push_back({kernel, each.launch.value(), registers});
  }
  setup.bind = [workload, &work, module = setup.launches.front().kernel->module](simulator::Device& device) {
    if (workload->preparation) workload->preparation->make_inputs(simulated_runner());
    auto arguments = bind_workload(*workload, device.memory());
    set_constants(work.calls.front(), module, device);
    return arguments;
  };
  if (!workload->preparation || workload->preparation->has_answers()) {
    setup.verify = [workload](const Simulation& simulation, const std::stop_token& stop) {
      return first_mismatch(*workload, simulation, stop);
    };
  }
  setup.repeats = work.repeats;
  return setup;
}

KernelRunner simulated_runner(const std::stop_token& stop) {
  return [stop](const KernelCall& call, const std::vector<Array>& arrays) {
    constexpr Count most_bytes = Count{1} << 29;
    const auto workload =
        std::make_shared<const Workload>(Workload{.arrays = arrays, .work = KernelWork{{call}}});
    if (workload->array_bytes() > most_bytes) {
      throw Refusal(
          say("too-large-to-prepare",
              "Without a GPU, {kernel} can prepare arrays of {limit:bytes} in all. Choose a smaller size.",
              {{"kernel", call.name}, {"limit", most_bytes}})
              .about("size"));
    }
    const LaunchSetup setup = setup_of(workload);
    Simulation simulation(setup);
    const int threads = call.launch->threads() < 100'000 ? 1 : describe_cpu().threads;
    const simulator::Summary ran = simulation.run({.stop = stop, .threads = threads});
    if (!ran.findings.empty()) {
      throw Refusal(say("bad-preparation",
                        "{kernel}, which gives the inputs or the right answer, has a fault. {finding}",
                        {{"kernel", call.name}, {"finding", simulator::describe(ran.findings.front())}}));
    }
    if (!ran.complete) throw Refusal(say("edit-stopped", "The trace was stopped."));
    std::vector<std::string> contents;
    for (std::size_t i = 0; i < arrays.size(); ++i) contents.push_back(simulation.read(i));
    return contents;
  };
}

}  // namespace warpglass::explain
