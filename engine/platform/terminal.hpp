#pragma once

#include <cstdio>
#include <stop_token>
#include <string>
#include <thread>

namespace warpglass::platform {

/// A path at which standard input is a file like any other.
inline constexpr const char* standard_input_file = "/dev/stdin";

bool stderr_is_terminal();

/// From now on, what is printed to standard output is dropped. Returns a stream that leads where it led, or
/// null on a failure.
std::FILE* set_output_aside();

/// Waits for more of standard input; empty at its end. Throws std::system_error.
std::string read_some_input();

/// While it lives, Ctrl-C, a termination request or a hang-up asks for a stop and does not end the
/// process. One that comes after a stop does. Make it before any other thread.
class Interrupts {
 public:
  Interrupts();
  ~Interrupts();

  /// Also asks for a stop when standard input ends, which is how a remote run learns that its link is gone.
  void watch_input();

  std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
  std::jthread watcher_;
  std::jthread input_watcher_;
};

}  // namespace warpglass::platform
