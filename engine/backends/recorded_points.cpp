#include "backends/recorded_points.hpp"

namespace warpglass {
namespace {

Params key_of(Params params, const std::string& variant, Role role, const std::optional<Launch>& launch,
              Count seed) {
  const bool steered = params.erase("block") + params.erase("grid") > 0 && role == Role::teaching;
  if (steered && launch) {
    params["block"] = launch->block;
    params["grid"] = launch->grid;
  }
  if (role == Role::baseline) params.erase("memory");
  params["#variant"] = variant;
  params["#seed"] = seed;
  return params;
}

/// A time beats none, and then one with a timeline, and then one of more samples.
auto worth(const Measurement& m) {
  return std::tuple(m.seconds.has_value(), !m.spans.empty(), m.seconds ? m.seconds->total.samples : 0);
}

}  // namespace

void RecordedPoints::add(const Results& run) {
  const Request& request = run.start.request;
  if (!request.sweeps.empty()) sweeps_.push_back(request);
  settings_.emplace(request.params, request.seed);
  for (const auto& m : run.measurements) {
    settings_.emplace(m.params, request.seed);
    const auto [entry, added] =
        measurements_.try_emplace(key_of(m.params, m.variant, m.role, m.launch, request.seed), m);
    if (!added && worth(m) > worth(entry->second)) entry->second = m;
  }
}

const Measurement* RecordedPoints::find(const Job& job) const {
  const bool steered = job.variant->role == Role::teaching && job.params.contains("block");
  const auto launch = steered ? job.plan(job.workload()).launch : std::nullopt;
  const auto entry =
      measurements_.find(key_of(job.params, job.variant->id, job.variant->role, launch, job.seed));
  return entry == measurements_.end() ? nullptr : &entry->second;
}

bool RecordedPoints::has(const Job& job) const {
  try {
    return find(job) != nullptr;
  } catch (const Refusal&) {
    return true;
  }
}

std::optional<Measurement> RecordedPoints::replay(const Job& job) const {
  try {
    const Measurement* recorded = find(job);
    if (recorded == nullptr) return std::nullopt;
    Measurement m = *recorded;
    m.params = job.params;
    const KernelFile* file = m.kernel ? job.experiment->kernel_file(m.kernel->file) : nullptr;
    if (m.kernel && (file == nullptr || file->hash() != m.kernel->hash)) {
      m.notes.push_back(
          say("stale", "{file} has changed since this was recorded.", {{"file", m.kernel->file}}));
    }
    return m;
  } catch (const Refusal& illegal) {
    Measurement m = job.blank();
    m.reason = illegal.message();
    return m;
  }
}

}  // namespace warpglass
