// The launches against which the timing model is held, for its test and its benchmark.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "cuda/kernel_file.hpp"
#include "model/files.hpp"
#include "model/json.hpp"
#include "model/parse.hpp"
#include "model/request.hpp"

namespace warpglass {

std::span<const KernelFile> course_kernel_files();

inline Json timing_data(const std::string& name) {
  return Json::parse(read_file(std::filesystem::path(WARPGLASS_TIMING_DATA) / name));
}

inline PtxLaunch launch_of(const Json& each) {
  const auto shape = [&](const char* key) {
    auto extents = parse_extents(each.at(key).get<std::string>(), 3);
    extents.resize(3, 1);
    return Dim3{extents[0], extents[1], extents[2]};
  };
  const KernelFile& file = course_kernel_files().front();
  return {std::string(file.ptx), file.compiled(each.at("kernel").get<std::string>(), 90).value().symbol,
          Launch{shape("grid"), shape("block"), each.value("shared_bytes", 0)}, each.at("args")};
}

}  // namespace warpglass
