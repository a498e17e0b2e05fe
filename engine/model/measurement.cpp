#include "model/measurement.hpp"

namespace warpglass {

std::optional<MemoryMode> Measurement::memory() const {
  const auto entry = params.find("memory");
  if (processor == Processor::cpu || entry == params.end()) return std::nullopt;
  const auto* id = std::get_if<std::string>(&entry->second);
  return id != nullptr ? find_memory_mode(*id) : std::nullopt;
}

Message Measurement::title(bool with_memory, bool with_processor) const {
  std::vector<Message> parts;
  if (with_processor) parts.push_back(term(processor == Processor::cpu ? "CPU" : "GPU"));
  if (cpu_threads > 0)
    parts.push_back(clause(cpu_threads == 1 ? "{count:plain} thread" : "{count:plain} threads",
                           {{"count", cpu_threads}}));
  if (!label.empty()) parts.push_back(label_words(label));
  if (const auto mode = memory(); mode && with_memory) parts.push_back(term(info(*mode).label));
  return list_of(parts);
}

Message label_words(std::string_view label) {
  constexpr std::string_view mark = ", edited";
  if (!label.ends_with(mark)) return term(label);
  return clause("{name}, edited", {{"name", label.substr(0, label.size() - mark.size())}});
}

const Stats& Measurement::compute_seconds() const {
  return seconds.value().kernel && seconds->kernel->median > 0 ? *seconds->kernel : seconds->total;
}

double Measurement::bytes_per_second() const {
  const double median = compute_seconds().median;
  return median > 0 ? static_cast<double>(bytes) / median : 0;
}

std::string bound_of(const std::optional<Message>& verdict) {
  if (!verdict || !verdict->args.contains("bound")) return {};
  const auto* word = std::get_if<std::string>(&verdict->args.at("bound"));
  return word != nullptr ? *word : "";
}

const char* to_string(Origin origin) {
  constexpr const char* names[] = {"live", "recorded", "predicted"};
  return names[static_cast<int>(origin)];
}

const char* to_string(Status status) {
  constexpr const char* names[] = {"verified", "wrong", "skipped", "failed", "unverified", "predicted"};
  return names[static_cast<int>(status)];
}

const char* to_string(Processor processor) {
  return processor == Processor::cpu ? "cpu" : "gpu";
}

const char* to_string(Role role) {
  constexpr const char* names[] = {"baseline", "teaching", "tuned", "library"};
  return names[static_cast<int>(role)];
}

}  // namespace warpglass
