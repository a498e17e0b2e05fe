// Most of a saved program follows from the workload. A recipe gives the rest.
#pragma once

#include <string>
#include <vector>

#include "experiments/harness/workload.hpp"
#include "experiments/programs/array_code.hpp"
#include "experiments/programs/host_code.hpp"

namespace warpglass {

/// A constant of `main`. A kernel's parameter of the same name is given it.
struct Constant {
  std::string type;
  std::string name;
  Count value = 0;
  std::string formula = {};  ///< written in place of the value
};

/// Inputs are small whole numbers, so that sums are exact in any order. An array that is both read and
/// written starts as `i % 100`.
struct Recipe {
  std::vector<Constant> constants;
  std::vector<std::string> counts = {};      ///< of each array's elements; `n` for those that are left out
  std::vector<std::string> extents = {"n"};  ///< of the workload's coverage
  std::string check;                         ///< as in HostCode
  std::string fill = {};                     ///< of the inputs, if small numbers will not do
  /// A library's call, or launches that the workload does not tell enough of. `@x` is the GPU's pointer to x.
  HostCode own_call = {};
};

/// Allocates the workload's arrays, and launches its kernels on them.
HostCode usual_host_code(const Configuration& point, const Workload& workload, const Recipe& recipe);

/// Adds the steps that upload, compute and download, one after another.
void add_steps_in_turn(HostCode& code, const Workload& workload, const std::vector<ArrayCode>& arrays,
                       const std::string& compute);

/// As C++ spells it.
std::string type_name(Element element);

MemoryMode memory_of(const Configuration& point);

/// `n`, and for a matrix `width` and `height`.
std::vector<Constant> size_constants(Size size, bool is_matrix);
std::string declare(const std::vector<Constant>& constants);

/// One call that takes `handle`, after the declarations that it needs.
HostCode cublas_call(const std::string& declarations, const std::string& call);

/// One of CUB's algorithms, such as `DeviceReduce::Sum`, with the arguments that follow its scratch memory.
HostCode cub_call(const std::string& header, const std::string& function, const std::string& arguments);

/// Creates and destroys `streams`, of which there are `stream_count`.
void add_streams(HostCode& code, Count count);

}  // namespace warpglass
