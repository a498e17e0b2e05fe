#pragma once

#include "experiments/catalogue.hpp"
#include "experiments/harness/workload.hpp"

// Parameters and variants that experiments share. Each experiment has `size`, `memory` and `cache`.
namespace warpglass {

ParameterSpec size_parameter(ParameterKind kind, std::string initial, std::string help);
ParameterSpec block_parameter(std::string initial);
ParameterSpec grid_parameter();
ParameterSpec memory_parameter(std::string initial);
ParameterSpec cache_parameter();
ParameterSpec count_parameter(std::string id, std::string label, std::string help, std::string initial,
                              Count minimum, Count maximum);
ParameterSpec choice_parameter(std::string id, std::string label, std::string help,
                               std::vector<Choice> choices);

/// The same parameter, for a form to fold away.
ParameterSpec advanced(ParameterSpec parameter);

/// `cpu-serial` and `cpu-parallel`, or with a group, `cpu-serial-aos`.
VariantSpec cpu_serial(const std::string& group = {});
VariantSpec cpu_parallel(const std::string& group = {});

/// A teaching kernel, which `builds_on` the variant of that id if it is a ladder's next rung.
VariantSpec rung(std::string id, std::string label, std::string file, std::string kernel,
                 std::string builds_on = {});

/// `tuned`, as a ladder's last rung.
VariantSpec tuned_rung(std::string file, std::string kernel, std::string builds_on);

VariantSpec cublas_variant();
VariantSpec cub_variant();

/// Throws a Refusal if so many atomics on the arrays would have to cross the bus.
void refuse_atomics_over_bus(const Configuration& point, Count adds);

/// The user's block as one row of threads. Throws a Refusal unless it suits a tree.
Dim3 tree_block(const Configuration& point);

/// Throws a Refusal unless the user's block is whole warps, as a shuffle among all 32 lanes needs.
void check_whole_warps(const Configuration& point);

/// The same parameter, with a lower maximum.
ParameterSpec at_most(Count maximum, ParameterSpec parameter);

/// The same variant, with a label.
VariantSpec labelled(VariantSpec variant, std::string label);

}  // namespace warpglass
