// A launch as the simulator needs it, whether its kernel is an experiment's, an edit or from a user's file.
#pragma once

#include <functional>

#include "simulator/arguments.hpp"
#include "simulator/timing/predict.hpp"
#include "simulator/trace.hpp"

namespace warpglass::explain {

class Simulation;

/// Kernels with their launches and arguments, decoded and ready to trace. It allocates no buffer and never
/// changes, so threads may share it.
struct LaunchSetup {
  struct KernelLaunch {
    std::shared_ptr<const simulator::Kernel> kernel;
    Launch launch;
    /// Returns what ptxas gives each thread on an architecture, such as 90; 0 if that is not known.
    std::function<int(int architecture)> registers = [](int) { return 0; };
  };

  std::vector<KernelLaunch> launches;  ///< launched in order on the same buffers; views show the first

  /// Adds the buffers, as they are at the start, to a device's memory. Returns each launch's arguments.
  std::function<std::vector<simulator::Arguments>(simulator::Device&)> bind;

  /// Says what is wrong with the outputs after the last launch, if anything. Empty where no answer is known.
  std::function<std::optional<Message>(const Simulation&, const std::stop_token&)> verify;

  Count repeats = 1;          ///< how often a timed run makes all the launches
  bool is_zero_copy = false;  ///< its buffers are in the host's memory
  bool is_cold = true;        ///< it flushes L2 before the first

  std::string variant_id;  ///< empty for a kernel of a user's file
  std::string label;
  std::string kernel_name;
  std::string source;  ///< the text in which the first kernel's line numbers count
  std::string hash;    ///< of that text, as in KernelUsed

  const Launch& launch() const { return launches.front().launch; }
  int warps_in_block() const { return simulator::warps_in(launch().block); }

  /// The text of a source line, counting from 1, without its indentation.
  std::string line(int number) const;
};

/// A simulated device with a set-up's buffers on it. The set-up must outlive it.
class Simulation {
 public:
  /// Throws a Refusal for arguments that do not fit the kernel.
  explicit Simulation(const LaunchSetup& setup) : setup_(&setup), arguments_(setup.bind(device_)) {}

  simulator::Summary run(const simulator::Options& options = {}, simulator::Observer* observer = nullptr,
                         std::size_t launch = 0);

  /// Traces a few blocks of a launch, and predicts its time. Throws as timing::predict() does.
  timing::Prediction predict(const CardProfile& card, timing::Conditions conditions, std::size_t launch = 0);

  struct Spot {
    int buffer = -1;        ///< among buffers(); -1 for an address in none of them
    Count offset = 0;       ///< in bytes; may lie outside the buffer
    std::string_view name;  ///< of the buffer or the variable that it lies in
  };
  /// Of a global address.
  Spot locate(std::uint64_t address) const;

  const LaunchSetup& setup() const { return *setup_; }
  const std::vector<simulator::Arguments::Placed>& buffers() const { return arguments_.front().buffers; }

  /// All the bytes that one of buffers() holds now.
  std::string read(std::size_t buffer) const;

 private:
  const LaunchSetup* setup_;
  simulator::Device device_;
  std::vector<simulator::Arguments> arguments_;
};

}  // namespace warpglass::explain
