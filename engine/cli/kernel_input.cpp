#include "cli/kernel_input.hpp"

#include "backends/remote/command.hpp"
#include "model/text.hpp"

namespace warpglass::cli {

compiler::CudaFile open_with_kernel(const TraceArguments& arguments, int architecture) {
  for (const std::string& file : std::span(arguments.files).first(arguments.files.size() - 1)) {
    // A template is asked for only in the file that defines it.
    TraceArguments plain = arguments;
    plain.kernel = arguments.kernel.substr(0, arguments.kernel.find('<'));
    const compiler::CudaFile opened = open_or_refuse(plain, file, architecture);
    const auto lack = failure_of([&] { opened.find(plain.kernel); });
    if (!lack || lack->code != "no-such-kernel" ||
        std::ranges::count(opened.unused_templates, plain.kernel) > 0)
      return plain.kernel == arguments.kernel ? opened : open_or_refuse(arguments, file, architecture);
  }
  return open_or_refuse(arguments, arguments.files.back(), architecture);
}

compiler::CudaFile open_or_refuse(const TraceArguments& arguments, const std::string& file,
                                  int architecture) {
  compiler::OpenOptions options{
      .portable = arguments.time, .architecture = architecture, .preprocessing = arguments.preprocessing};
  if (arguments.kernel.find('<') != std::string::npos) options.instantiate = arguments.kernel;
  compiler::CudaFile opened = compiler::open_file(file, options);
  for (const Message& note : opened.notes) tell(note);
  if (!opened.failure) return opened;
  // A message is told as one line, and the compiler's carets need theirs.
  if (!opened.log.empty()) {
    for (const std::string& line : split(opened.log, "\n")) tell(line);
  }
  throw Refusal(*opened.failure);
}

std::string as_flags(const explain::LaunchForm& form) {
  std::string flags = "--grid " + form.grid + " --block " + form.block;
  if (form.shared_bytes != "0") flags += " --shared-bytes " + form.shared_bytes;
  for (const std::string& argument : form.arguments()) {
    const bool plain = argument.find_first_of("[{") == std::string::npos;
    flags += " --arg " + (plain ? argument : remote::quote(argument));
  }
  return flags;
}

explain::LaunchForm form_for(const TraceArguments& arguments, const explain::LaunchForm& guess) {
  if (arguments.grid.empty() && arguments.block.empty() && arguments.values.empty()) {
    explain::LaunchForm form = guess;
    if (arguments.shared_bytes != "0") form.shared_bytes = arguments.shared_bytes;
    tell("Guessed " + as_flags(form));
    return form;
  }
  if (arguments.grid.empty() || arguments.block.empty()) {
    throw Refusal(
        say("half-a-launch", "Give both --grid and --block. With neither, and no --arg, all are guessed.")
            .about(arguments.grid.empty() ? "grid" : "block"));
  }
  return {guess.fields, arguments.grid, arguments.block, arguments.shared_bytes};
}

}  // namespace warpglass::cli
