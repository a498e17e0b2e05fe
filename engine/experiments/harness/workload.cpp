#include "experiments/harness/workload.hpp"

#include <numeric>

namespace warpglass {

KernelCall Configuration::call(std::vector<Argument> arguments, const std::string& template_arguments) const {
  return {find_kernel_file(variant.file), variant.kernel + template_arguments, std::move(arguments)};
}

KernelCall Configuration::call_of(std::string kernel, std::vector<Argument> arguments, Launch launch) const {
  return {find_kernel_file(variant.file), std::move(kernel), std::move(arguments), launch};
}

Count Workload::array_bytes() const {
  Count total = 0;
  for (const auto& array : arrays) total += array.bytes();
  return total;
}

Count Workload::device_bytes() const {
  return std::accumulate(scratch.begin(), scratch.end(), array_bytes());
}

}  // namespace warpglass
