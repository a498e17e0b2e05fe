// For a library that watches over the program that has loaded it.
#pragma once

#include <array>
#include <csignal>
#include <cstdint>
#include <optional>

namespace warpglass::platform {

struct Signal {
  enum class Kind { bad_address, bad_arithmetic, bad_instruction, abort, termination, busy_second };

  Kind kind = Kind::abort;
  int number = 0;
  std::optional<std::uintptr_t> address;  ///< x86-64 does not give one that no process could have
  std::uintptr_t stack_pointer = 0;
  std::array<std::uint64_t, 31> registers{};
};

Signal describe_signal(int number, const siginfo_t* info, const void* context);
void install_signal_handler(void (*handler)(int, siginfo_t*, void*));

/// Calls `Handle` on the thread that meets each kind of signal. If that returns, the thread tries its
/// instruction again. The process is also killed when its parent ends.
template <void (*Handle)(const Signal&)>
void watch_signals() {
  install_signal_handler(
      [](int number, siginfo_t* info, void* context) { Handle(describe_signal(number, info, context)); });
}

/// Kills the process in a few seconds, in case it hangs on a lock that a crashed thread holds.
void end_soon();

}  // namespace warpglass::platform
