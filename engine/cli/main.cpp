#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "measure/cpu.hpp"
#include "model/text.hpp"
#include "platform/files.hpp"

namespace warpglass::cli {
namespace {

/// The commands and their flags. Parsing leaves the chosen command ready to run.
class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "warpglass-cli " + version());
    app_.footer(
        "Example:\n  warpglass-cli run matrix-add --size 1043x1041 --memory pinned\n\n"
        "Exit status: 0 fine; 1 a wrong result, a failed run or a fault in a kernel; 2 a refused request.");
    app_.require_subcommand(0, 1);

    command("list", "List the experiments, with their parameters, variants and presets", "list",
            list_experiments);
    run_.flags.declare_backend(command("devices", "Describe the CPU and the GPUs, or say why there is none",
                                       "devices --on recorded:h100",
                                       [this](Format format) { return list_devices(run_.flags, format); }));

    auto& plan = command("plan", "Check a launch; needs no GPU",
                         "plan matrix-add --size 160x20 --block 32x32 --variant stride-2d --gpu h100",
                         [this](Format format) { return plan_launch(run_.flags, gpu_, format); });
    plan.add_option("EXPERIMENT", run_.flags.experiment, "As in list, or the path of a folder")->required();
    run_.flags.declare(plan);
    plan.add_option("--gpu", gpu_, "Check against this card alone: h100, h200, a100 or t4")
        ->type_name("CARD");

    auto& occupancy = command("occupancy", "Say how full a kernel can keep an SM; needs no GPU",
                              "occupancy --cc 9.0 --block 256 --registers 32",
                              [this](Format format) { return show_occupancy(occupancy_, format); });
    occupancy.add_option("--cc", occupancy_.capability, "Compute capability: 9.0, 90 or sm_90")->required();
    occupancy.add_option("--block", occupancy_.block, "Threads in a block: 256 or 16x16")->required();
    occupancy.add_option("--registers", occupancy_.registers, "Registers for each thread")->required();
    occupancy.add_option("--shared-bytes", occupancy_.shared_bytes, "Shared memory for each block");

    auto& run =
        command("run", "Verify and time an experiment", "run aos-vs-soa --set fields=4 --out results.jsonl",
                [this](Format format) { return run_experiment(run_, format); });
    run.add_option("EXPERIMENT", run_.flags.experiment, "As in list, or the path of a folder");
    run_.flags.declare(run);
    run_.flags.declare_edit(run);
    run.add_flag("--user-code-only", run_.user_code_only)->group("");
    run.add_flag("--attaching-only", run_.attaching_only)->group("");
    run.add_option("--request", run_.request_file, "Run the request of a start event")->type_name("FILE|-");
    run.add_flag("--until-eof", run_.until_eof,
                 "With --request -: read one line, and stop when the input ends");
    run.add_option("--out", run_.out, "Also save the results")->type_name("FILE");

    command("show", "Print saved results", "show results.jsonl --format csv",
            [this](Format format) { return show_results(file_, format); })
        .add_option("FILE", file_, "Results, or - for standard input")
        ->required();

    auto& compare =
        command("compare", "Call each variant of one run faster, slower or about the same as in another",
                "compare before.jsonl after.jsonl",
                [this](Format format) { return compare_files(baseline_, file_, metric_, format); });
    compare.add_option("BASELINE", baseline_, "Results")->required();
    compare.add_option("FILE", file_, "Results of the same experiment")->required();

    compare
        .add_option("--metric", metric_,
                    "For the headline: end-to-end, or between machines kernel, unless given")
        ->type_name("end-to-end|kernel|bandwidth");

    auto& program = command("program", "Write one GPU variant as a complete CUDA program; needs no GPU",
                            "program vector-add --memory pinned --out add.cu",
                            [this](Format) { return save_program(run_.flags, run_.out); });
    program.remove_option(program.get_option("--format"));
    program.add_option("EXPERIMENT", run_.flags.experiment, "As in list, or the path of a folder")
        ->required();
    run_.flags.declare(program);
    program.add_option("--out", run_.out, "Write it to this file")->type_name("FILE");

    auto& record =
        command("record", "Measure the whole catalogue, for --on recorded:FILE", "record --out my-gpu.jsonl",
                [this](Format format) { return record_catalogue(record_, format); });
    record.add_option("--out", record_.out, "The recording")->type_name("FILE")->required();
    record.add_option("--experiment", record_.experiments, "Only this one; may be repeated")->type_name("ID");
    record.add_option("--device", record_.device, "Which GPU, counting from 0")->type_name("N");

    auto& calibrate = command("calibrate", "Measure this GPU for the timing model, for --on predicted:FILE",
                              "calibrate --out my-gpu.json", [this](Format format) {
                                return calibrate_card(record_.out, record_.device, format);
                              });
    calibrate.add_option("--out", record_.out, "The card's profile")->type_name("CARD.json")->required();
    calibrate.add_option("--device", record_.device, "Which GPU, counting from 0")->type_name("N");

    auto& bench = command(
        "bench", "Race the tuned paths against NVIDIA's libraries, and time the tracer", "bench --only gemv",
        [this](Format format) { return run_bench(only_, against_, run_.flags.device, format); });
    bench.add_option("--only", only_, "Only the races whose names hold this")->type_name("TEXT");
    bench.add_option("--against", against_, "Also race the tracer against that of another warpglass-cli")
        ->type_name("PROGRAM");
    bench.add_option("--device", run_.flags.device, "Which GPU, counting from 0")->type_name("N");

    auto& trace =
        command("trace", "Count a kernel's sectors and bank conflicts, and find its faults; needs no GPU",
                "trace scale.cu --kernel scale --grid 4 --block 256 --arg 'f32[1000]' --arg 1000",
                [this](Format format) { return trace_kernel(trace_, format); });
    declare_kernel(trace, "Its name: scale or 'sum<256>'; without it, they are listed");
    trace.add_option("--dump", trace_.dump, "Write each buffer's final bytes to DIR/POSITION.bin")
        ->type_name("DIR");
    trace.add_option("--only-block", trace_.only_blocks, "Only this block, counting from 0; may be repeated")
        ->type_name("N")
        ->allow_extra_args(false);
    trace
        .add_option("--step-limit", trace_.step_limit,
                    "Warp instructions after which a block counts as endless")
        ->type_name("N");
    declare_threads(trace, trace_.threads);

    auto* time =
        trace.add_flag("--time", trace_.time, "Then time it on a GPU, unverified")->needs("--kernel");
    trace.add_flag("--force", trace_.force, "Send it to the GPU even if the tracer finds a fault")
        ->needs(time);
    trace.add_option("--time-limit", trace_.time_limit, "For the timing; 20 by default")
        ->type_name("SECONDS")
        ->needs(time);
    trace.add_option("--device", trace_.flags.device, "Which GPU, counting from 0")
        ->type_name("N")
        ->needs(time);
    trace_.flags.declare_backend(trace);
    trace.get_option("--on")->needs(time);

    auto& predict =
        command("predict", "Predict a kernel's time on a card, and say what sets it; needs no GPU",
                "predict scale.cu --kernel scale --grid 65536 --block 256 --arg 'f32[16M]' --arg 16M",
                [this](Format format) { return predict_kernel(trace_, gpu_, format); });
    declare_kernel(predict, "Its name: scale or 'sum<256>'");
    predict.get_option("--kernel")->required();
    predict.add_option("--gpu", gpu_, "h100 unless given, h200, or a file from calibrate")->type_name("CARD");

    auto& exec =
        command("exec", "Run a whole CUDA program on the simulator, and find its faults; needs no GPU",
                "exec main.cu kernels.cu -I include -D N=1024 -- input.txt",
                [this](Format) { return execute_program(exec_, gpu_); });
    exec.remove_option(exec.get_option("--format"));
    exec.add_option("FILE", exec_.files, "Its .cu, .cpp and .c files; what follows -- goes to the program")
        ->required();
    declare_preprocessing(exec, exec_.preprocessing);
    exec.add_option("--nvcc-option", exec_.nvcc_options, "For nvcc, as in --nvcc-option=-O2; may be repeated")
        ->type_name("OPTION")
        ->allow_extra_args(false);
    exec.add_option("--gpu", gpu_, "h100 unless given, h200, or a file from calibrate")->type_name("CARD");
    exec.add_option("--report", exec_.report, "Also write the findings, advice and launches")
        ->type_name("FILE.json");
    exec.add_option("--step-limit", exec_.step_limit,
                    "Warp instructions after which a block counts as endless")
        ->type_name("N");
    exec.add_option("--host-limit", exec_.host_limit,
                    "For host code between two CUDA calls; 60 by default, 0 for none")
        ->type_name("SECONDS");
    declare_threads(exec, exec_.threads);

    auto& explain = command(
        "explain", "Give saved results or a recording a card's profile, and verdicts from it; needs no GPU",
        "explain old.jsonl --gpu my-gpu.json --out new.jsonl",
        [this](Format) { return explain_file(file_, gpu_, run_.out); });
    explain.remove_option(explain.get_option("--format"));
    explain.add_option("FILE", file_, "Results or a recording")->required();
    explain.add_option("--gpu", gpu_, "The card that measured them: h100, h200, or a file from calibrate")
        ->type_name("CARD")
        ->required();
    explain.add_option("--out", run_.out, "Write them to this file")->type_name("FILE")->required();

    auto& warps = command("warps", "Trace and verify an experiment's teaching kernels; needs no GPU",
                          "warps aos-vs-soa --size 4096", [this](Format format) {
                            return trace_experiment(run_.flags, trace_.threads, format);
                          });
    warps.add_option("EXPERIMENT", run_.flags.experiment, "As in list, or the path of a folder")->required();
    run_.flags.declare(warps);
    declare_threads(warps, trace_.threads);
    declare_homework();

    auto& setup = command("setup", "Get NVIDIA's CUDA compiler, on a computer with no toolkit", "setup",
                          [this](Format) { return set_up_compiler(has_agreed_); });
    setup.remove_option(setup.get_option("--format"));
    setup.add_flag("--yes", has_agreed_, "Accept NVIDIA's licence without being asked");
  }

  void declare_homework() {
    auto& fresh =
        command("new", "Write a working experiment's folder, with a lesson and a task, to start from",
                "new my-experiment", [this](Format) { return new_folder(run_.out, grade_.folder); });
    fresh.remove_option(fresh.get_option("--format"));
    fresh.add_option("FOLDER", run_.out, "New or empty")->required();
    fresh.add_option("--from", grade_.folder, "Copy this shipped task, as in list, or this folder")
        ->type_name("TASK");

    auto& copy = command("export", "Write a task's folder for students, without what is private",
                         "export blur --out blur-for-students",
                         [this](Format) { return export_task(grade_.folder, run_.out); });
    copy.remove_option(copy.get_option("--format"));
    copy.add_option("FOLDER", grade_.folder, "With a task; or a shipped task, as in list")->required();
    copy.add_option("--out", run_.out, "New or empty")->type_name("FOLDER")->required();

    auto& grade =
        command("grade", "Mark submissions against a folder's task; needs no GPU",
                "grade blur submissions --format csv", [this](Format) { return grade_submissions(grade_); });
    grade.remove_option(grade.get_option("--format"));
    grade.add_option("FOLDER", grade_.folder, "With a task; or a shipped task, as in list")->required();
    grade.add_option("SUBMISSION", grade_.submissions, "A .cu file, or a folder of them")->required();
    grade.add_option("--format", grade_.format, "How to print")->type_name("table|csv|json|gradescope");
    grade.add_option("--feedback", grade_.feedback, "Also write a text file for each student here")
        ->type_name("FOLDER");
    grade.add_flag("--show-hidden", grade_.shows_hidden,
                   "Print why hidden tests failed; never in --feedback or for Gradescope");
    grade.add_option("--time-limit", grade_.time_limit, "Of a processor, for each submission; 20 by default")
        ->type_name("SECONDS")
        ->check(CLI::Range(1, 3600).description(""));

    auto& one = command("mark-one", "", "", [this](Format) { return mark_one(file_, grade_.folder); });
    one.group("");
    one.add_option("FILE", file_)->required();
    one.add_option("OWN_FOLDER", grade_.folder);
  }

  void declare_kernel(CLI::App& app, const char* kernel_help) {
    app.add_option("FILE", trace_.files, "A whole CUDA program's files, device code alone, or .ptx")
        ->required();
    app.add_option("--kernel", trace_.kernel, kernel_help);
    app.add_option("--grid", trace_.grid, "Blocks: 4 or 6x6; with no grid, block or --arg, all are guessed");
    app.add_option("--block", trace_.block, "Threads in a block: 256 or 16x16");
    app.add_option("--arg", trace_.values,
                   "For each parameter, a number or a buffer: f32[1024], i32[4]:zero, u8[64]:random")
        ->allow_extra_args(false);
    app.add_option("--shared-bytes", trace_.shared_bytes, "Dynamic shared memory for each block");
    declare_preprocessing(app, trace_.preprocessing);
  }

  static void declare_preprocessing(CLI::App& app, compiler::Preprocessing& preprocessing) {
    const auto add_folders = [&](const std::vector<std::string>& folders) {
      preprocessing.include_folders.assign(folders.begin(), folders.end());
    };
    app.add_option_function<std::vector<std::string>>("-I", add_folders,
                                                      "Look for headers here too; may be repeated")
        ->type_name("DIR")
        ->allow_extra_args(false);
    app.add_option("-D", preprocessing.definitions, "Define a macro; may be repeated")
        ->type_name("NAME[=VALUE]")
        ->allow_extra_args(false);
  }

  static void declare_threads(CLI::App& app, std::string& threads) {
    app.add_option("--threads", threads, "Of this computer, to trace with; all of them by default")
        ->type_name("N")
        ->envname("WARPGLASS_THREADS");
  }

  int run(int argc, char** argv) {
    // What follows `--` is for the program that exec runs.
    if (argc > 1 && std::string_view(argv[1]) == "exec") {
      char** const divider = std::find(argv, argv + argc, std::string_view("--"));
      if (divider != argv + argc) exec_.for_program.assign(divider + 1, argv + argc);
      argc = static_cast<int>(divider - argv);
    }
    try {
      app_.parse(argc, argv);
      if (chosen_) return chosen_(parse_format(format_));
      tell("Name a command: warpglass-cli --help lists them.");
    } catch (const CLI::Success& asked) {
      return app_.exit(asked);
    } catch (const CLI::ExtrasError&) {
      tell(strays());
    } catch (const CLI::ParseError& error) {
      tell(std::string(error.what()) + ". See warpglass-cli --help.");
    } catch (const Refusal& refusal) {
      tell(refusal.message());
    }
    return exit_refused;
  }

 private:
  /// CLI11's own words list them backwards, and name no command.
  std::string strays() {
    const std::string words = excerpt(join(app_.remaining(true), " "));
    if (const auto named = app_.get_subcommands(); !named.empty())
      return "“" + words + "” was not expected. See warpglass-cli " + named.front()->get_name() + " --help.";
    std::vector<std::string> names;
    for (const CLI::App* each : app_.get_subcommands([](CLI::App* app) { return !app->get_group().empty(); }))
      names.push_back(each->get_name());
    return "“" + words + "” is not a command. These are, and each takes --help: " + join(names, ", ") + ".";
  }

  CLI::App& command(const char* name, const char* help, const std::string& example,
                    std::function<int(Format)> action) {
    CLI::App* added = app_.add_subcommand(name, help);
    added->footer("Example:\n  warpglass-cli " + example);
    added->add_option("--format", format_, "How to print")->type_name("table|csv|json");
    added->callback([this, action = std::move(action)] { chosen_ = action; });
    return *added;
  }

  CLI::App app_{"Measures CUDA experiments on the CPU and the GPU.", "warpglass-cli"};
  std::function<int(Format)> chosen_;
  std::string format_ = "table";
  RunArguments run_;
  RecordArguments record_;
  OccupancyArguments occupancy_;
  TraceArguments trace_;
  ExecArguments exec_;
  GradeArguments grade_;
  std::string gpu_;
  std::string file_;
  std::string baseline_;
  std::string metric_;
  std::string only_;
  std::string against_;
  bool has_agreed_ = false;
};

}  // namespace
}  // namespace warpglass::cli

int main(int argc, char** argv) {
  warpglass::platform::fail_writes_past_limit();
  warpglass::unpin_calling_thread();
  try {
    return warpglass::cli::CommandLine().run(argc, argv);
  } catch (const std::exception& error) {
    warpglass::cli::tell(error.what());
    return warpglass::cli::exit_fault;
  }
}
