#include "compiler/program_build.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "compiler/program_cache.hpp"
#include "compiler/source_outline.hpp"
#include "model/files.hpp"
#include "model/text.hpp"
#include "platform/process.hpp"

namespace warpglass::compiler {
namespace {

/// For newer cards, NVIDIA's headers choose instructions that the simulator lacks.
constexpr int newest_ptx = 80;
constexpr int oldest_ptx = 75;

/// The runtime hears of these, and so knows how long the host's buffers are.
constexpr const char* watched_functions =
    "malloc calloc realloc free _Znwm _Znam _ZdlPv _ZdaPv _ZdlPvm _ZdaPvm";

bool starts_with_any(const std::string& text, std::string_view starts) {
  return std::ranges::any_of(split(starts, " "),
                             [&](const std::string& start) { return text.starts_with(start); });
}

class ProgramBuilder {
 public:
  ProgramBuilder(const BuildOptions& options, const std::stop_token& stop) : options_(options), stop_(stop) {
    built_.folder = make_nvcc_folder();
    built_.program = folder() + "/program";
    built_.runtime = options.runtime;
    take_options();
  }

  BuiltProgram build(const std::vector<ProgramFile>& files) {
    for (const ProgramFile& file : files) add(file);
    const ProgramCache cache(recipe_);
    const auto cached = reads_other_files_ ? std::nullopt : cache.fetch(built_.program);
    const bool succeeded = cached || (compile() && link());
    if (cached) log_ = *cached;
    if (succeeded && !cached && !reads_other_files_) cache.keep(built_.program, log_);

    const std::string name = files.front().file.filename().string();
    read_log();
    built_.diagnostics = read_diagnostics(built_.log, name);
    if (succeeded) return std::move(built_);
    built_.failure = say("not-compiled", "{file} does not compile.", {{"file", name}});
    explain_missing_functions(files.front().file);
    return std::move(built_);
  }

 private:
  const std::string& folder() const { return built_.folder->path(); }

  /// We choose the architecture and the CUDA libraries, and look for headers ourselves.
  void take_options() {
    Preprocessing& preprocessing = options_.preprocessing;
    for (const std::string& option : std::exchange(options_.nvcc_options, {})) {
      if (option.size() > 2 && option.starts_with("-I")) {
        preprocessing.include_folders.emplace_back(option.substr(2));
      } else if (!starts_with_any(option, "-arch= --gpu-architecture= -gencode= -lcuda -lcublas -lcurand")) {
        options_.nvcc_options.push_back(option);
        reads_other_files_ = reads_other_files_ || option.find_first_of("/.") != std::string::npos ||
                             starts_with_any(option, "-I -L -i --include --pre-include");
      }
    }
    const int ptx = std::clamp(options_.architecture, oldest_ptx, newest_ptx);
    const std::string virtual_card = "compute_" + std::to_string(ptx);
    // The machine code is never run. Making it is how ptxas tells each kernel's registers.
    flags_ = {"-c",
              "-g",
              "-lineinfo",
              "--no-compress",
              "--resource-usage",
              "-gencode=arch=" + virtual_card + ",code=[" + virtual_card + ",sm_" +
                  std::to_string(std::max(options_.architecture, ptx)) + "]"};
    const auto changed = std::filesystem::last_write_time(options_.nvcc.program).time_since_epoch().count();
    recipe_ = join(flags_, "\n") + join(options_.nvcc_options, "\n") + options_.nvcc.program.string() +
              std::to_string(changed) + watched_functions;
  }

  void add(const ProgramFile& file) {
    const std::filesystem::path path = std::filesystem::absolute(file.file).lexically_normal();
    const Sources sources = gather_sources(file.text, path, options_.preprocessing);
    const std::string own = "warpglass_" + std::to_string(copies_.size()) + "/";
    std::filesystem::create_directory(folder() + "/" + own);
    const auto copy = [&](const std::string& name, const std::string& text, const std::string& original,
                          const std::string& as_seen) {
      write_file(folder() + "/" + own + name, text);
      recipe_ += '\0' + own + name + '\0' + text;
      built_.facts.files[own + name] = original;
      if (!built_.texts.emplace(original, as_seen).second) return;
      for (WrittenCall call : SourceOutline(as_seen).cuda_calls()) {
        call.place.file = original;
        built_.facts.calls.push_back(std::move(call));
      }
    };
    const std::string suffix = lower_case(path.extension().string());
    const std::string name =
        safe_stem(path) +
        (suffix == ".c" ? ".c" : (starts_with_any(suffix, ".cc .cpp .cxx") ? ".cpp" : ".cu"));
    copy(name, sources.for_compiler.text, path.string(), file.text);
    for (const Header& header : sources.headers)
      copy(header.copy_name, sources.for_compiler.headers.at(header.copy_name), header.file.string(),
           header.text);
    built_.notes.insert(built_.notes.end(), sources.notes.begin(), sources.notes.end());
    copies_.push_back(std::filesystem::path(folder()) / own / name);
  }

  bool run_nvcc(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), options_.nvcc_options.begin(), options_.nvcc_options.end());
    const Nvcc::Finished finished = options_.nvcc.run(arguments, folder(), stop_);
    log_ += replace_all(finished.output + finished.log, folder() + "/", "");
    return finished.succeeded;
  }

  bool compile() {
    // The runtime's structs are those of the toolkit that it was built with.
    const std::string major = std::to_string(platform::cuda_major());
    write_file(folder() + "/version.h",
               "#if defined(__CUDACC_VER_MAJOR__) && __CUDACC_VER_MAJOR__ != " + major +
                   "\n#error This build of Warpglass runs programs with the nvcc of CUDA " + major +
                   "\n#endif\n");
    return std::ranges::all_of(copies_, [&](const std::filesystem::path& copy) {
      std::vector<std::string> arguments = flags_;
      arguments.insert(arguments.end(), {"-include", folder() + "/version.h", "-Xcompiler",
                                         "-fmacro-prefix-map=" + copy.parent_path().string() + "/=",
                                         copy.string(), "-o", copy.string() + ".o"});
      return run_nvcc(arguments);
    });
  }

  bool link() {
    const std::string runtime = folder() + "/" + options_.runtime.filename().string();
    std::filesystem::create_symlink(std::filesystem::absolute(options_.runtime), runtime);
    std::vector<std::string> arguments{"-cudart=none", "-cudadevrt=none", "--no-device-link", "-o",
                                       built_.program.string()};
    for (const std::filesystem::path& copy : copies_) arguments.push_back(copy.string() + ".o");
    arguments.insert(arguments.end(),
                     {runtime, "-Xlinker=--allow-shlib-undefined", "-Xlinker=--no-as-needed"});
    for (const std::string& name : split(watched_functions, " "))
      arguments.push_back("-Xlinker=--wrap=" + name);
    return run_nvcc(arguments);
  }

  /// Takes the kernels' registers out of the log, and gives the rest the user's names for the files.
  void read_log() {
    std::string kernel;
    for (const std::string& line : split(log_, "\n")) {
      if (line.find("bytes stack frame") != std::string::npos) continue;
      if (!line.starts_with("ptxas info")) built_.log += line + '\n';
      if (const auto parts = split(line, "'"); line.find("Compiling entry function") != std::string::npos)
        kernel = parts.at(1);
      if (const auto parts = split(line, ": Used "); parts.size() == 2)
        built_.facts.registers[kernel] = std::atoi(parts[1].c_str());
    }
    for (const auto& [copy, file] : built_.facts.files) built_.log = replace_all(built_.log, copy, file);
    built_.log = trim(built_.log);
  }

  /// The linker misses whatever part of CUDA our runtime lacks.
  void explain_missing_functions(const std::filesystem::path& first_file) {
    std::set<std::string> missing;
    const std::vector<std::string> pieces = split(built_.log, "undefined reference to `");
    for (std::size_t i = 1; i < pieces.size(); ++i)
      missing.insert(pieces[i].substr(0, pieces[i].find_first_of("'_", 2)));

    std::vector<Message> refusals;
    for (const WrittenCall& call : built_.facts.calls) {
      if (missing.erase(call.function) == 0) continue;
      const std::filesystem::path file = call.place.file;
      refusals.push_back(
          say("unsupported-call",
              "Line {line:plain} of {file} calls {function}, which the simulated GPU does not support.",
              {{"line", call.place.line}, {"file", file.filename().string()}, {"function", call.function}}));
      built_.diagnostics.push_back(
          {file.filename() == first_file.filename() ? call.place.line : 0, true, refusals.back()});
    }
    if (missing.contains("main"))
      refusals.push_back(say("no-main", "The program has no main(). To run a kernel by itself, use trace."));
    if (refusals.empty()) return;
    built_.failure = sentences(refusals);
    built_.log.clear();
  }

  BuildOptions options_;
  std::stop_token stop_;
  BuiltProgram built_;
  std::vector<std::string> flags_;
  std::vector<std::filesystem::path> copies_;
  std::string recipe_;
  bool reads_other_files_ = false;  ///< which the recipe cannot vouch for
  std::string log_;
};

}  // namespace

std::filesystem::path BuildOptions::usual_runtime() {
  return platform::program_folder().parent_path() / "lib/warpglass/runtime/libwarpglass-runtime.so";
}

BuiltProgram build_program(const std::vector<ProgramFile>& files, const BuildOptions& options,
                           const std::stop_token& stop) {
  if (std::error_code absent; !std::filesystem::exists(options.runtime, absent))
    return {.failure = say("no-runtime",
                           "This build of Warpglass cannot run whole programs, since it was made without the "
                           "CUDA toolkit.")};
  if (options.nvcc.program.empty())
    return {.failure =
                say("no-nvcc",
                    "A whole program needs nvcc, which was not found. “warpglass-cli setup” gets it.")};
  return ProgramBuilder(options, stop).build(files);
}

}  // namespace warpglass::compiler
