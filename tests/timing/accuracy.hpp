// The launches against which the timing model is held, for its test and its benchmark. course.json,
// held_out.json and teaching.json list them, and h100.json and h200.json have the times that those cards
// took.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "cuda/kernel_file.hpp"
#include "model/card.hpp"
#include "model/json.hpp"
#include "model/request.hpp"

namespace warpglass {

std::span<const KernelFile> course_kernel_files();

Json timing_data(const std::string& name);

/// These two take an entry of course.json or held_out.json, and of teaching.json.
PtxLaunch course_launch(const Json& entry);
Request teaching_request(const Json& entry);

struct Held {
  std::string name;
  double measured = 0;
  Analysis analysis;
  double seconds_to_predict = 0;
  std::vector<std::string> busiest_units = {};  ///< by Nsight Compute; empty where it leaves doubt

  double error() const { return std::abs(analysis.seconds / measured - 1); }
};

/// Predicts one set of launches on a shipped card: `course`, `held_out` or `teaching`.
std::vector<Held> hold_against(const std::string& card, const std::string& set);

struct Accuracy {
  explicit Accuracy(const std::vector<Held>& all);

  double median_error = 0;
  double worst_error = 0;
  // These three are shares of the launches.
  double within_30_percent = 0;
  double within_range = 0;
  double right_unit = 0;  ///< of those where Nsight Compute leaves no doubt
  int undoubted = 0;
};

}  // namespace warpglass
