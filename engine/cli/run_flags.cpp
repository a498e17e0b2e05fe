#include "cli/run_flags.hpp"

#include <CLI/CLI.hpp>

#include "compiler/sources.hpp"
#include "model/text.hpp"

namespace warpglass {
namespace {

/// The two sides of NAME=VALUE.
std::pair<std::string, std::string> split_assignment(const std::string& text, const std::string& flag) {
  const auto equals = text.find('=');
  if (equals == std::string::npos) {
    throw Refusal(say("not-an-assignment", "--{flag} takes NAME=VALUE, not “{typed}”.",
                      {{"flag", flag}, {"typed", excerpt(text)}})
                      .about(flag));
  }
  return {lower_case(trim(text.substr(0, equals))), text.substr(equals + 1)};
}

}  // namespace

void RunFlags::declare(CLI::App& app) {
  const auto setting = [&](const std::string& id, const char* type, const char* help) {
    app.add_option_function<std::string>(
           "--" + id, [this, id](const std::string& text) { named[id] = text; }, help)
        ->type_name(type);
  };
  app.add_option("--preset", preset, "Start from a preset, such as classic")->type_name("P");
  setting("size", "S", "Such as 10000, 16M, 2^20 or 1043x1041");
  setting("block", "B", "Threads in a block of the teaching kernels, such as 256 or 32x8");
  setting("grid", "G|auto", "Blocks in their grid");
  setting("memory", "M|all", "pageable, pinned, mapped, registered, managed, prefetched or resident");
  app.add_option("--variant", variants, "Only these variants, as a,b; may be repeated")
      ->type_name("V")
      ->delimiter(',')
      ->allow_extra_args(false);
  app.add_option("--set", assignments, "Any other parameter; may be repeated")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  app.add_option("--sweep", sweeps, "A list 1,2,8 or a range 1K..64M, 1..9:+2, 1..64:*4; several multiply")
      ->type_name("NAME=VALUES")
      ->allow_extra_args(false);
  app.add_option("--seed", seed, "For the random inputs")->type_name("N");
  declare_backend(app);
  app.add_option("--device", device, "Which GPU, counting from 0")->type_name("N");
}

void RunFlags::declare_edit(CLI::App& app) {
  auto* file =
      app.add_option("--source", source, "Also run this edited copy of the kernel of the one --variant")
          ->type_name("FILE.cu");
  app.add_flag("--force", force, "Send it to the GPU even if the tracer finds a fault")->needs(file);
  app.add_option("--time-limit", time_limit, "For each of its measurements; 20 by default")
      ->type_name("SECONDS")
      ->needs(file);
}

Request RunFlags::request(const ExperimentSpec& spec, const std::function<void(const Message&)>& tell) const {
  Request resolved = resolve(spec, options());
  if (source.empty()) return resolved;
  std::vector<std::string> kernels;
  for (const auto& id : resolved.variants) {
    if (spec.variant(id).role == Role::teaching) kernels.push_back(id);
  }
  if (kernels.size() != 1) {
    throw Refusal(say("which-original",
                      "--source needs one teaching kernel among the variants, which it is a copy of. Name it "
                      "with --variant.")
                      .about("variant"));
  }
  const DecodedText decoded = compiler::read_source(source);
  if (const auto note = decoded.note(source)) tell(*note);
  resolved.edit = {kernels.front(), decoded.text, force};
  if (time_limit) resolved.edit->time_limit = *time_limit;
  check_edit(*resolved.edit);
  return resolved;
}

std::vector<std::string> RunFlags::input_files() const {
  const std::optional<Backend> where = backend();
  return {source, where && !where->is_remote() ? where->name : ""};
}

void RunFlags::declare_backend(CLI::App& app) {
  app.add_option(
         "--on", on,
         "local, cpu, recorded:h100|h200|FILE, predicted:h100|h200|FILE, slurm, ssh:HOST or ssh+slurm:HOST")
      ->type_name("PLACE");
  app.add_option("--remote-program", remote_program, "Where warpglass-cli is on the other side")
      ->type_name("PATH");
  app.add_option("--srun-option", srun_options, "Such as --srun-option=--gres=gpu:1; may be repeated")
      ->type_name("OPTION")
      ->expected(1)
      ->take_all()
      ->allow_extra_args(false);
}

RunOptions RunFlags::options() const {
  RunOptions run{experiment, preset, named, variants, seed, device};
  for (const auto& assignment : assignments) {
    const auto [name, value] = split_assignment(assignment, "set");
    if (run.settings.emplace(name, value).second) continue;
    throw Refusal(say("set-twice", "{name} is given twice.", {{"name", excerpt(name)}}).about(name));
  }
  for (const auto& sweep : sweeps) run.sweeps.push_back(split_assignment(sweep, "sweep"));
  return run;
}

std::optional<Backend> RunFlags::backend() const {
  Backend where = on.empty() ? Backend{} : parse_backend(on);
  if (!remote_program.empty() && !where.is_remote()) {
    throw Refusal(
        say("not-remote", "This needs --on ssh:HOST, slurm or ssh+slurm:HOST.").about("remote-program"));
  }
  if (!srun_options.empty() && where.kind != Backend::Kind::slurm && where.kind != Backend::Kind::ssh_slurm) {
    throw Refusal(say("not-slurm", "This needs --on slurm or ssh+slurm:HOST.").about("srun-option"));
  }
  if (!remote_program.empty()) where.remote_program = remote_program;
  where.srun_options = srun_options;
  return on.empty() ? std::nullopt : std::optional(where);
}

}  // namespace warpglass
