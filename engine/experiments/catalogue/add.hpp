#pragma once

#include "experiments/harness/workload.hpp"
#include "experiments/programs/host_code.hpp"

// z = x + y, which three experiments do in their own ways.
namespace warpglass {

/// The names of x, y and z in an experiment's kernels.
using AddNames = std::array<const char*, 3>;

/// Random inputs, and the work of whichever of these the point's variant is: a baseline, a tuned one,
/// `cublas` or `cub`. For a teaching kernel, the caller supplies the work. T is float or double.
template <class T>
Workload add_workload(const Configuration& point, const AddNames& names = {"x", "y", "z"});

/// Pointers to x, y and z, then each of the sizes.
std::vector<Argument> add_arguments(std::initializer_list<Count> sizes);

VariantSpec tuned_add();
/// The same kernel, as a step of its own: its copies are staged or overlapped, as no other variant's are.
VariantSpec pipelined_add();
/// The preset that shows that step, beside this teaching kernel.
Preset pipelined_preset(const std::string& teaching);

HostCode add_host_code(const Configuration& point, const Workload& workload);

}  // namespace warpglass
