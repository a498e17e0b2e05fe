#include "simulator/device.hpp"

#include <algorithm>
#include <cstring>

#include "model/text.hpp"

namespace warpglass::simulator {
namespace {

/// An H100's, which no other card exceeds.
constexpr Count most_shared_bytes = 227 * 1024;

void check_range(const char* field, const char* what, Count value, Count least, Count most) {
  if (value >= least && value <= most) return;
  throw Refusal(say("bad-launch", "{what} must be from {least} to {most}, not {value}.",
                    {{"what", what}, {"least", least}, {"most", most}, {"value", value}})
                    .about(field));
}

void check_options(const Launch& launch, const Options& options) {
  check_range("step-limit", "The step limit", options.step_limit, 1, INT64_MAX / 2);
  check_range("warp", "The warp's number", options.first_warp, 0, warps_in(launch.block) - 1);
  check_range("threads", "The number of threads", options.threads, 1, 1024);
  for (const Count block : options.blocks)
    check_range("only-block", "A block's number", block, 0, launch.grid.product() - 1);
}

std::string pack_parameters(const Program& program, const std::vector<std::string>& arguments) {
  check_argument_count(program, arguments.size());
  std::string packed(program.parameter_bytes, '\0');
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const ptx::Parameter& parameter = program.parameters[i];
    check_range("arg", "The bytes of an argument", std::ssize(arguments[i]), parameter.bytes,
                parameter.bytes);
    packed.replace(parameter.offset, parameter.bytes, arguments[i]);
  }
  return packed;
}

}  // namespace

Module read_module(std::string_view ptx) {
  return std::make_shared<const ptx::Module>(ptx::read(ptx));
}

void check_launch(const Program& program, const Launch& launch) {
  check_range("block", "The block's x", launch.block.x, 1, 1024);
  check_range("block", "The block's y", launch.block.y, 1, 1024);
  check_range("block", "The block's z", launch.block.z, 1, 64);
  check_block(launch.block);
  if (program.most_threads > 0)
    check_range("block", "By the kernel's launch bounds, its threads", launch.block.product(), 1,
                program.most_threads);
  check_range("grid", "The grid's x", launch.grid.x, 1, INT32_MAX);
  check_range("grid", "The grid's y", launch.grid.y, 1, 65535);
  check_range("grid", "The grid's z", launch.grid.z, 1, 65535);
  check_range("shared-bytes", "The bytes of dynamic shared memory", launch.shared_bytes, 0,
              most_shared_bytes - program.static_shared_bytes);
}

void check_argument_count(const Program& program, std::size_t given) {
  if (given == program.parameters.size()) return;
  throw Refusal(say("argument-count", "The number of arguments of {kernel} is {wanted}, not {given}.",
                    {{"kernel", program.name}, {"wanted", program.parameters.size()}, {"given", given}})
                    .about("arg"));
}

Device Device::copy_on_use() const {
  Device copy;
  copy.memory_ = memory_.copy_on_use();
  copy.variables_ = variables_;
  return copy;
}

/// Returns the address at which the blocks meet, or 0 if they need not.
std::uint64_t Device::prepare_workspace(const Program& program, const Launch& launch,
                                        const Options& options) {
  constexpr Count most_resident_threads = 1 << 19;
  constexpr Count most_resident_blocks = 1 << 13;
  constexpr Count bytes = 64;
  if (!program.syncs_grid || !options.is_cooperative) return 0;
  if (!options.blocks.empty() && std::ssize(options.blocks) < launch.grid.product())
    throw Refusal(say("grid-sync-in-part",
                      "This kernel synchronizes its grid, so its blocks can only be traced all together."));
  check_range("grid", "For a grid that synchronizes, its blocks", launch.grid.product(), 1,
              std::min(most_resident_blocks, most_resident_threads / launch.block.product()));
  if (workspace_ == 0) workspace_ = memory_.allocate({"the grid's barrier", bytes});
  memory_.write(workspace_, std::string(bytes, '\0'));
  return workspace_;
}

std::uint64_t Device::variable(const Module& module, const ptx::Variable& declaration) {
  const auto key = std::pair(module, declaration.name);
  if (const auto known = variables_.find(key); known != variables_.end()) return known->second;
  // It gets its address first, since its initializer may point back at it.
  const std::uint64_t address = variables_[key] =
      memory_.allocate({.name = ptx::source_name(declaration.name),
                        .bytes = declaration.bytes(),
                        .constant = declaration.space == "const"});
  memory_.write(address, initial_bytes(module, declaration));
  return address;
}

std::string Device::initial_bytes(const Module& module, const ptx::Variable& declaration) {
  constexpr std::size_t most_variables = 2000;
  std::string bytes;
  for (const ptx::Operand& value : declaration.values) {
    std::uint64_t bits = ptx::literal_bits(value, declaration.type.value());
    if (value.form == ptx::Operand::Form::name) {
      const auto target = std::ranges::find(module->variables, value.name, &ptx::Variable::name);
      if (target == module->variables.end() || !target->type || variables_.size() > most_variables) {
        throw Refusal(say("unsupported-initializer",
                          "{name} starts as a pointer to {target}, which the tracer does not support.",
                          {{"name", excerpt(ptx::source_name(declaration.name))},
                           {"target", excerpt(ptx::source_name(value.name))}}));
      }
      bits += variable(module, *target);
    }
    bytes.append(reinterpret_cast<const char*>(&bits), declaration.type->bytes());
  }
  return bytes;
}

void Device::mark_store_targets(const Program& program, std::string_view parameters,
                                const std::vector<std::uint64_t>& variables) {
  const std::vector<Allocation*> all = memory_.allocations();
  for (Allocation* allocation : all) allocation->narrowest_store = 0;
  for (const ptx::StoreTarget& target : program.store_targets) {
    const auto mark = [&](Allocation* allocation) {
      if (allocation == nullptr || allocation->buffer().constant) return;
      int& narrowest = allocation->narrowest_store;
      narrowest = narrowest == 0 ? target.narrowest : std::min(narrowest, target.narrowest);
    };
    if (target.kind == ptx::StoreTarget::Kind::anywhere) {
      std::ranges::for_each(all, mark);
    } else if (target.kind == ptx::StoreTarget::Kind::variable) {
      mark(memory_.find(variables[target.index]));
    } else if (std::uint64_t pointer = 0; target.index >= 0 && target.index <= std::ssize(parameters) - 8) {
      std::memcpy(&pointer, &parameters[target.index], sizeof pointer);
      mark(memory_.find(pointer));
    }
  }
}

LaunchResult Device::launch(const Kernel& kernel, const Launch& launch,
                            const std::vector<std::string>& arguments, Watchers& watchers, Options options) {
  const Program& program = kernel.program;
  check_launch(program, launch);
  check_options(launch, options);
  std::string packed = pack_parameters(program, arguments);
  Allocation parameters({.name = "the parameters", .bytes = std::ssize(packed), .constant = true},
                        ptx::parameter_window, reinterpret_cast<std::byte*>(packed.data()));
  std::vector<std::uint64_t> variables;
  for (const ptx::GlobalVariable& each : program.variables)
    variables.push_back(variable(kernel.module, each.declaration));
  const std::uint64_t workspace = prepare_workspace(program, launch, options);
  const bool uses_heap = program.has(Op::allocate) || program.has(Op::release);
  if (uses_heap && memory_.heap().start == 0)
    memory_.heap().start =
        memory_.allocate({.name = "the device's heap", .bytes = Heap::address_bytes, .unwritten = true});
  if (uses_heap || workspace != 0) options.threads = 1;
  mark_store_targets(program, packed, variables);

  std::ranges::sort(options.blocks);
  options.blocks.erase(std::unique(options.blocks.begin(), options.blocks.end()), options.blocks.end());
  const Count blocks = options.blocks.empty() ? launch.grid.product() : std::ssize(options.blocks);
  const Code code(program, packed, variables);
  const LaunchContext context{code,
                              launch,
                              memory_,
                              parameters,
                              options.blocks,
                              blocks,
                              options.step_limit,
                              static_cast<int>(std::min<Count>(options.threads, blocks)),
                              workspace};
  for (const Allocation* allocation : memory_.allocations()) {
    if (context.is_dense(allocation->buffer().bytes)) allocation->expect_dense_use();
  }
  return run_blocks(context, watchers, options);
}

}  // namespace warpglass::simulator
