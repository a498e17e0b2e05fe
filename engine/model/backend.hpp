#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace warpglass {

/// Where a request runs. It is no part of the request, and so of no results file.
struct Backend {
  enum class Kind { local, cpu, recorded, predicted, ssh, slurm, ssh_slurm };

  Kind kind = Kind::local;
  std::string name;  ///< a recording or a card (`h100`, `h200` or a file), or an ssh destination
  std::string remote_program = "warpglass-cli";
  std::vector<std::string> srun_options;
  bool predicts_gaps = false;  ///< of a recording: what it lacks is predicted, and not refused

  bool is_remote() const { return kind == Kind::ssh || kind == Kind::slurm || kind == Kind::ssh_slurm; }
  bool operator==(const Backend&) const = default;
};

/// `local`, `cpu`, `recorded:NAME`, `predicted:NAME`, `slurm`, `ssh:HOST` or `ssh+slurm:HOST`. Throws a
/// Refusal about `on`. Whether the name is a recording or a host is checked where it is used.
Backend parse_backend(std::string_view text);

/// As parse_backend reads it.
std::string to_string(const Backend& backend);

}  // namespace warpglass
