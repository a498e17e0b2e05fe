#include "model/backend.hpp"

#include "model/message.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

namespace warpglass {
namespace {

/// In the order of Backend::Kind.
std::vector<std::string> kind_names() {
  return {"local", "cpu", "recorded", "predicted", "ssh", "slurm", "ssh+slurm"};
}

}  // namespace

Backend parse_backend(std::string_view text) {
  const auto colon = text.find(':');
  const auto refuse = [&] {
    return Refusal(say("bad-place",
                       "“{typed}” is not one of: local, cpu, recorded:h100, recorded:h200, recorded:FILE, "
                       "predicted:h100, predicted:h200, predicted:FILE, slurm, ssh:HOST, ssh+slurm:HOST.",
                       {{"typed", excerpt(text)}})
                       .about("on"));
  };
  Backend backend;
  try {
    backend.kind = static_cast<Backend::Kind>(match_name(text.substr(0, colon), kind_names(), "on"));
  } catch (const Refusal& refusal) {
    if (refusal.message().code == "near-miss") throw;
    throw refuse();
  }
  if (colon != std::string_view::npos) backend.name = trim(text.substr(colon + 1));
  const bool named = backend.kind == Backend::Kind::recorded || backend.kind == Backend::Kind::predicted ||
                     backend.kind == Backend::Kind::ssh || backend.kind == Backend::Kind::ssh_slurm;
  if (named == !backend.name.empty()) return backend;
  throw refuse();
}

std::string to_string(const Backend& backend) {
  return kind_names().at(static_cast<std::size_t>(backend.kind)) +
         (backend.name.empty() ? "" : ":" + backend.name);
}

}  // namespace warpglass
