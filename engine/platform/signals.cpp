#include "platform/signals.hpp"

#include <algorithm>
#include <cstdlib>

#include <sys/prctl.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

namespace warpglass::platform {
namespace {

constexpr std::pair<int, Signal::Kind> watched[] = {
    {SIGSEGV, Signal::Kind::bad_address},   {SIGBUS, Signal::Kind::bad_address},
    {SIGFPE, Signal::Kind::bad_arithmetic}, {SIGILL, Signal::Kind::bad_instruction},
    {SIGABRT, Signal::Kind::abort},         {SIGTERM, Signal::Kind::termination},
    {SIGPROF, Signal::Kind::busy_second}};

}  // namespace

Signal describe_signal(int number, const siginfo_t* info, const void* context) {
  Signal signal{std::ranges::find(watched, number, &std::pair<int, Signal::Kind>::first)->second, number};
  if (signal.kind == Signal::Kind::bad_address && info->si_code != SI_KERNEL)
    signal.address = reinterpret_cast<std::uintptr_t>(info->si_addr);
  const mcontext_t& machine = static_cast<const ucontext_t*>(context)->uc_mcontext;
#if defined(__x86_64__)
  signal.stack_pointer = machine.gregs[REG_RSP];
  // Code that is not optimized has its address in the first of these.
  std::ranges::transform(std::array{REG_RAX, REG_RDX, REG_RDI, REG_RSI, REG_RCX, REG_RBX, REG_RBP, REG_R8,
                                    REG_R9, REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15},
                         signal.registers.begin(), [&](int which) { return machine.gregs[which]; });
#else  // ARM64
  signal.stack_pointer = machine.sp;
#endif
  return signal;
}

void install_signal_handler(void (*handler)(int, siginfo_t*, void*)) {
  // The main thread's own stack may be what has overflowed. This one lasts as long as the process.
  constexpr std::size_t stack_bytes = 1 << 20;
  const stack_t spare{.ss_sp = std::malloc(stack_bytes), .ss_size = stack_bytes};
  sigaltstack(&spare, nullptr);

  struct sigaction action {};
  action.sa_sigaction = handler;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
  for (const auto& each : watched) sigaction(each.first, &action, nullptr);
  const itimerval every_second{{1, 0}, {1, 0}};
  setitimer(ITIMER_PROF, &every_second, nullptr);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void end_soon() {
  std::signal(SIGALRM, SIG_DFL);
  alarm(5);
}

}  // namespace warpglass::platform
