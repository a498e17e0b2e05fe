#include "platform/terminal.hpp"

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include <poll.h>
#include <pthread.h>
#include <ucontext.h>
#include <unistd.h>

namespace warpglass::platform {
namespace {

constexpr int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};

/// For a thread that a library started before main(), and so does not block the signal: it blocks it from
/// now on, and sends it round again for the watcher.
void pass_on(int signal, siginfo_t*, void* context) {
  sigaddset(&static_cast<ucontext_t*>(context)->uc_sigmask, signal);
  kill(getpid(), signal);
}

void set_action(const sigset_t& signals, const struct sigaction& action) {
  for (const int signal : stop_signals) {
    if (sigismember(&signals, signal) == 1) sigaction(signal, &action, nullptr);
  }
}

/// SIGUSR1 only wakes the watcher so that it can end.
sigset_t watched_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGUSR1);
  for (const int signal : stop_signals) {
    // One that is ignored, as under nohup, stays ignored.
    struct sigaction now {};
    sigaction(signal, nullptr, &now);
    if (now.sa_handler != SIG_IGN) sigaddset(&signals, signal);
  }
  return signals;
}

}  // namespace

bool stderr_is_terminal() {
  return isatty(STDERR_FILENO) != 0;
}

std::FILE* set_output_aside() {
  const int copy = dup(STDOUT_FILENO);
  return std::freopen("/dev/null", "w", stdout) != nullptr ? fdopen(copy, "w") : nullptr;
}

std::string read_some_input() {
  char bytes[65536];
  for (;;) {
    const auto count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count >= 0) return {bytes, static_cast<std::size_t>(count)};
    if (errno != EINTR) throw std::system_error(errno, std::generic_category());
  }
}

Interrupts::Interrupts() {
  const sigset_t signals = watched_signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  struct sigaction forward {};
  forward.sa_sigaction = pass_on;
  forward.sa_flags = SA_SIGINFO | SA_RESTART;
  set_action(signals, forward);
  watcher_ = std::jthread([this, signals](const std::stop_token& ending) {
    // `timeout` sends its signal twice at once, to the program and to its group. That is one request.
    constexpr std::chrono::milliseconds echo(250);
    std::chrono::steady_clock::time_point first;
    for (int signal = 0; sigwait(&signals, &signal) == 0 && !ending.stop_requested();) {
      if (signal == SIGUSR1) continue;
      const auto now = std::chrono::steady_clock::now();
      if (source_.request_stop()) first = now;
      if (now - first > echo) std::_Exit(128 + signal);
    }
  });
}

void Interrupts::watch_input() {
  input_watcher_ = std::jthread([this](const std::stop_token& ending) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    char ignored[256];
    while (!ending.stop_requested()) {
      if (poll(&input, 1, 50) <= 0 || read(STDIN_FILENO, ignored, sizeof ignored) > 0) continue;
      source_.request_stop();
      return;
    }
  });
}

Interrupts::~Interrupts() {
  watcher_.request_stop();
  pthread_kill(watcher_.native_handle(), SIGUSR1);
  watcher_.join();
  const sigset_t signals = watched_signals();
  const timespec no_wait{};
  while (sigtimedwait(&signals, nullptr, &no_wait) > 0) {
  }
  set_action(signals, {});
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

}  // namespace warpglass::platform
