#pragma once

#include "model/request.hpp"

namespace warpglass::test {

/// Small runs that reach the edges of the later experiments' kernels: several tiles, ragged ends, empty and
/// long rows.
inline std::vector<RunOptions> awkward_pattern_settings() {
  return {{"latency-hiding", "", {{"size", "150003"}, {"warps", "4"}, {"extra", "1"}}},
          {"convolution", "", {{"size", "260x37"}, {"radius", "7"}, {"block", "7x5"}}},
          {"convolution", "", {{"size", "3x70"}, {"radius", "5"}, {"block", "32x32"}}},
          {"convolution", "", {{"size", "132x33"}, {"radius", "1"}}},
          {"histogram", "", {{"size", "140007"}, {"inputs", "skewed"}, {"block", "100"}}},
          {"histogram", "", {{"size", "40003"}, {"bins", "8192"}}},
          {"histogram", "", {{"size", "5001"}, {"bins", "300"}, {"inputs", "equal"}}},
          {"histogram", "", {{"size", "5001"}, {"bins", "3"}}},
          {"scan", "", {{"size", "45057"}, {"block", "32"}}},
          {"scan", "", {{"size", "22528"}, {"block", "1024"}, {"grid", "30"}}},
          {"spmv", "", {{"size", "9001"}, {"length", "1"}, {"inputs", "uniform"}}},
          {"spmv", "", {{"size", "6144"}, {"length", "1"}, {"inputs", "power-law"}}},
          {"spmv", "", {{"size", "20003"}, {"length", "3000"}, {"inputs", "power-law"}}},
          {"spmv", "", {{"size", "8192"}, {"length", "37"}, {"block", "96"}}},
          {"softmax", "", {{"size", "20004x3"}, {"block", "96"}}},
          {"softmax", "", {{"size", "16387x2"}}},
          {"softmax", "", {{"size", "1x70"}}},
          {"tensor-cores", "", {{"size", "273x150"}}},
          {"matmul", "", {{"size", "260x80"}}},
          {"matmul", "", {{"size", "131x67"}}}};
}

}  // namespace warpglass::test
