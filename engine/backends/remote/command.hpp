#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/backend.hpp"

// The words of the commands that we start. Nothing here starts anything.
namespace warpglass::remote {

using Words = std::vector<std::string>;

inline bool uses_ssh(const Backend& backend) {
  return backend.kind == Backend::Kind::ssh || backend.kind == Backend::Kind::ssh_slurm;
}

inline bool uses_srun(const Backend& backend) {
  return backend.kind == Backend::Kind::slurm || backend.kind == Backend::Kind::ssh_slurm;
}

/// Throws a Refusal (about `on`, `remote-program` or `srun-option`) for a backend that cannot be used as
/// typed. It starts nothing.
void check_backend(const Backend& backend);

/// One word for sh, csh or fish, whatever it holds but a line end.
std::string quote(std::string_view word);

/// The user's options, each joined to its value in one word, so that srun can take none for its command.
/// Throws a Refusal about `srun-option`.
Words srun_words(const Words& typed);

/// Prints the user's ssh settings for the backend, without connecting.
Words ssh_settings_command(const Backend& backend);

/// Runs the backend's program with `arguments`. Under srun it gets one line of input and then its end, and
/// closing our side ends the job. `ssh_settings` is the output of ssh_settings_command().
Words command(const Backend& backend, const Words& arguments, std::string_view ssh_settings);

}  // namespace warpglass::remote
