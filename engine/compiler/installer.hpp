// Gets NVIDIA's compilers for a computer that has no CUDA toolkit.
#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>

#include "model/message.hpp"

namespace warpglass::compiler {

inline constexpr const char* nvidia_licence = "https://docs.nvidia.com/cuda/eula/";

/// Whether installing the compilers is the cure for this failure.
bool wants_compiler(const Message& failure);

struct Installer {
  struct Wheel {
    std::string requirement;  ///< as pip takes it: `name==version`
    Count megabytes = 0;
  };

  /// The wheels that suit this build, and the user's folder for them. Throws a Refusal if there are none.
  static Installer usual();

  /// What the user is asked to agree to.
  Message terms() const;
  bool is_done() const;

  /// The folder appears whole or not at all, and a wheel that has arrived is not fetched again. `progress`
  /// hears of the share that is done. Throws an Error, whose code is `cancelled` after a stop.
  void install(const std::function<void(double)>& progress, const std::stop_token& stop) const;

  /// Says that it is done, and what else whole programs need.
  Message outcome() const;

  std::vector<Wheel> wheels;
  std::filesystem::path folder;
};

}  // namespace warpglass::compiler
