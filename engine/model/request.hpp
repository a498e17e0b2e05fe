#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/launch.hpp"
#include "model/spec.hpp"

namespace warpglass {

/// The values that one parameter takes in turn. Several sweeps multiply.
struct Sweep {
  std::string parameter;
  std::vector<Value> values;

  bool operator==(const Sweep&) const = default;
};

/// A user's copy of a teaching kernel, which runs beside the request's variants.
struct Edit {
  static constexpr const char* variant_id = "edited";  ///< of its measurements

  std::string variant;          ///< the original
  std::string source;           ///< empty in a picture that was exported without it
  bool despite_faults = false;  ///< send it to the GPU even if the tracer finds a fault
  double time_limit = 20;       ///< the seconds that its process may take for each measurement

  bool operator==(const Edit&) const = default;
};

inline constexpr std::size_t most_source_bytes = 1 << 20;

/// Throws a Refusal for a source that is too long or is no text, and for a time limit out of range.
void check_edit(const Edit& edit);

/// A kernel of a user's own file, with all that another process needs to time it.
struct PtxLaunch {
  std::string ptx;
  std::string symbol;
  Launch launch;
  std::vector<std::string> arguments;  ///< as simulator::parse_arguments takes them
  double time_limit = 20;              ///< in seconds

  bool operator==(const PtxLaunch&) const = default;
};

/// The bytes of the files of an experiment's folder, by their paths from it.
using FolderFiles = std::map<std::string, std::string>;

/// Everything that decides what a run measures.
struct Request {
  std::string experiment;
  std::vector<std::string> variants;
  Params params;  ///< one value for each of the experiment's parameters
  std::vector<Sweep> sweeps;
  Count seed = 1;
  int device = 0;
  std::optional<Edit> edit;
  std::optional<PtxLaunch> launch;  ///< in place of an experiment

  bool operator==(const Request&) const = default;
};

/// A request as typed, in a form or on a command line.
struct RunOptions {
  std::string experiment;
  std::string preset;                 ///< empty for the defaults
  Settings settings;                  ///< these override the preset's
  std::vector<std::string> variants;  ///< empty for the preset's, or the usual ones
  Count seed = 1;
  int device = 0;
  std::vector<std::pair<std::string, std::string>> sweeps;  ///< parameter and values

  bool operator==(const RunOptions&) const = default;
};

/// Parses the options and fills in the defaults. Throws a Refusal that names the field.
Request resolve(const ExperimentSpec& spec, const RunOptions& options);

/// Gives each number the type of its parameter, where that loses nothing: in JSON, 1.0 and 1 are the same.
void conform_numbers(const ExperimentSpec& spec, Request& request);

/// Refuses a request that names anything which this experiment lacks, or lacks anything which it needs.
void check_against(const ExperimentSpec& spec, const Request& request);

}  // namespace warpglass
