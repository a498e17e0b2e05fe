#include <iostream>

#include "cli/commands.hpp"
#include "compiler/installer.hpp"
#include "model/text.hpp"
#include "model/units.hpp"
#include "platform/terminal.hpp"

namespace warpglass::cli {
namespace {

bool user_agrees() {
  std::cerr << "Accept the licence, and download? [y/N] " << std::flush;
  const std::string answer = lower_case(std::string(trim(platform::read_some_input())));
  return answer == "y" || answer == "yes";
}

}  // namespace

int set_up_compiler(bool has_agreed) {
  const auto installer = compiler::Installer::usual();
  if (!installer.is_done()) {
    std::cerr << printable(installer.terms().text) << "\n  " << compiler::nvidia_licence << '\n';
    if (!has_agreed && !user_agrees())
      throw Refusal(say("not-agreed", "Nothing was installed. In a script, --yes accepts the licence."));
    const platform::Interrupts interrupts;
    const auto failure = failure_of([&] {
      installer.install([](double done) { show_progress("Getting the compiler: " + format_percent(done)); },
                        interrupts.token());
    });
    show_progress({});
    if (failure) throw Error(*failure);
  }
  print(printable(installer.outcome().text) + '\n');
  return exit_fine;
}

}  // namespace warpglass::cli
