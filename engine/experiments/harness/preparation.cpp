#include "experiments/harness/preparation.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "cuda/memory.hpp"
#include "measure/verify.hpp"

namespace warpglass {
namespace {

double element_at(const Array& array, const std::string& bytes, Count index) {
  return with_type(array.element, [&](auto value) {
    std::memcpy(&value, bytes.data() + index * sizeof value, sizeof value);
    return static_cast<double>(value);
  });
}

void refuse_nan(const Array& array, const std::string& answer, const std::string& kernel) {
  for (Count i = 0; i < array.count; ++i) {
    if (std::isfinite(element_at(array, answer, i))) continue;
    throw Refusal(
        say("bad-preparation",
            "The reference {kernel} leaves {array}[{index:plain}] as NaN or infinite. It must write every "
            "element, unless the array has a fill.",
            {{"kernel", kernel}, {"array", array.name}, {"index", i}}));
  }
}

}  // namespace

KernelRunner runner_on(cuda::Gpu& gpu) {
  return [&gpu](const KernelCall& call, const std::vector<Array>& arrays) {
    std::vector<std::string> contents(arrays.size());
    std::vector<cuda::Allocation> buffers;
    std::vector<void*> addresses;
    for (std::size_t i = 0; i < arrays.size(); ++i) {
      contents[i].resize(arrays[i].bytes());
      initialize(arrays[i], contents[i].data(), 1);
      buffers.push_back(cuda::allocate(gpu.api(), cuda::Memory::device, arrays[i].bytes()));
      addresses.push_back(buffers.back().get());
      gpu.api().copy(addresses[i], contents[i].data(), arrays[i].bytes(), gpu.stream());
    }
    gpu.bind(call, addresses).launch(gpu.stream());
    for (std::size_t i = 0; i < arrays.size(); ++i)
      gpu.api().copy(contents[i].data(), addresses[i], arrays[i].bytes(), gpu.stream());
    gpu.api().synchronize(gpu.stream());
    return contents;
  };
}

Preparation::Preparation(std::vector<Array> arrays, Fillers fillers, std::optional<KernelCall> reference,
                         std::vector<std::string> stored_answers)
    : arrays_(std::move(arrays)),
      fillers_(std::move(fillers)),
      reference_(std::move(reference)),
      has_answers_(reference_ || !stored_answers.empty()) {
  keep_answers(std::move(stored_answers));
}

void Preparation::keep_answers(std::vector<std::string> answers) {
  answers_ = std::move(answers);
  for (std::size_t i = 0; i < answers_.size(); ++i) {
    double& scale = scales_.emplace_back();
    for (Count at = 0; !answers_[i].empty() && at < arrays_[i].count && scale < 1; ++at)
      scale = std::clamp(std::abs(element_at(arrays_[i], answers_[i], at)), scale, 1.0);
  }
}

void Preparation::make_inputs(const KernelRunner& run) {
  const std::scoped_lock lock(mutex_);
  for (; !fillers_.empty(); fillers_.erase(fillers_.begin())) {
    const auto& [number, call] = *fillers_.begin();
    Array& array = arrays_[number];
    array.fill = [made = std::make_shared<const std::string>(std::move(run(call, arrays_)[number])),
                  each = array.element_bytes()](Count first, Count count, void* to) {
      std::memcpy(to, made->data() + first * each, count * each);
    };
  }
}

void Preparation::make_answers(const KernelRunner& run) {
  make_inputs(run);
  const std::scoped_lock lock(mutex_);
  if (!reference_ || !answers_.empty()) return;
  std::vector<std::string> found = run(*reference_, arrays_);
  for (std::size_t i = 0; i < arrays_.size(); ++i) {
    if (arrays_[i].is_output()) {
      refuse_nan(arrays_[i], found[i], reference_->name);
    } else {
      std::string().swap(found[i]);
    }
  }
  keep_answers(std::move(found));
}

void Preparation::fill(std::size_t array, Count first, Count count, void* to) const {
  arrays_[array].fill(first, count, to);
}

void Preparation::expect(std::size_t array, double tolerance, Count first, std::span<Expected> to) const {
  if (!has_answers())
    return std::fill(to.begin(), to.end(), Expected{0, std::numeric_limits<double>::infinity()});
  const std::string& answer = answers_.at(array);
  for (Expected& each : to) {
    const double value = element_at(arrays_[array], answer, first++);
    each = {value, tolerance * std::max(scales_[array], std::abs(value))};
  }
}

}  // namespace warpglass
