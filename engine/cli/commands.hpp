#pragma once

#include <stop_token>
#include <string>

#include "cli/output.hpp"
#include "cli/run_flags.hpp"
#include "compiler/sources.hpp"
#include "experiments/catalogue.hpp"

// Each command gives its exit status, or throws a Refusal.
namespace warpglass::cli {

inline constexpr int exit_fine = 0;
inline constexpr int exit_fault = 1;
inline constexpr int exit_refused = 2;

struct RunArguments {
  RunFlags flags;
  std::string request_file;  ///< `-` for standard input
  std::string out;
  bool until_eof = false;       ///< the request is one line of standard input, whose end stops the run
  bool user_code_only = false;  ///< this is the process that run_in_child() starts
  bool attaching_only = false;  ///< this is an Engine's helper
};

struct RecordArguments {
  std::string out;
  std::vector<std::string> experiments;  ///< empty for all
  int device = 0;
};

/// As typed.
struct OccupancyArguments {
  std::string capability;
  std::string block;
  std::string registers;
  std::string shared_bytes = "0";
};

/// As typed.
struct TraceArguments {
  std::vector<std::string> files;
  std::string kernel;
  std::string grid;
  std::string block;
  std::vector<std::string> values;
  std::string shared_bytes = "0";
  std::string dump;
  std::vector<std::string> only_blocks;
  std::string step_limit;
  std::string threads;
  bool time = false;
  bool force = false;
  double time_limit = 20;
  RunFlags flags;  ///< only the place and the device
  compiler::Preprocessing preprocessing;
};

/// As typed.
struct ExecArguments {
  std::vector<std::string> files;
  compiler::Preprocessing preprocessing;
  std::vector<std::string> nvcc_options;
  std::string report;
  std::string threads;
  std::string step_limit;
  std::string host_limit;
  std::vector<std::string> for_program;
};

struct GradeArguments {
  std::string folder;
  std::vector<std::string> submissions;
  std::string format = "table";
  std::string feedback;  ///< a folder
  Count time_limit = 20;
  bool shows_hidden = false;
};

int list_experiments(Format format);
int list_devices(const RunFlags& flags, Format format);
int plan_launch(const RunFlags& flags, const std::string& gpu, Format format);
int show_occupancy(const OccupancyArguments& arguments, Format format);
int run_experiment(const RunArguments& arguments, Format format);
int run_bench(const std::string& only, const std::string& against, int device, Format format);
int record_catalogue(const RecordArguments& arguments, Format format);
int calibrate_card(const std::string& out, int device, Format format);
int compare_files(const std::string& baseline, const std::string& other, const std::string& metric,
                  Format format);
int save_program(const RunFlags& flags, const std::string& out);
int show_results(const std::string& file, Format format);
int trace_kernel(const TraceArguments& arguments, Format format);
int predict_kernel(const TraceArguments& arguments, const std::string& gpu, Format format);
int execute_program(const ExecArguments& arguments, const std::string& gpu);
int explain_file(const std::string& file, const std::string& gpu, const std::string& out);
int set_up_compiler(bool has_agreed);
int new_folder(const std::string& path, const std::string& from);
int export_task(const std::string& folder, const std::string& out);
int grade_submissions(const GradeArguments& arguments);
int mark_one(const std::string& file, const std::string& own_folder);
int run_as_child(const Catalogue& catalogue, const Request& request, const std::stop_token& stop);
int trace_experiment(const RunFlags& flags, const std::string& threads, Format format);

}  // namespace warpglass::cli
