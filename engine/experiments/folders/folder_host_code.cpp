#include "experiments/folders/folder_host_code.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "experiments/programs/launch_code.hpp"
#include "model/text.hpp"

namespace warpglass::folders {
namespace {

constexpr std::size_t most_listed_values = 1 << 16;

/// Writes the program. Each array `x` has a copy `r_x` on the GPU, for the reference and for kernels that
/// fill.
class FolderProgram {
 public:
  FolderProgram(const FolderWork& work, const Configuration& point, const Workload& workload)
      : work_(work),
        point_(point),
        workload_(workload),
        manifest_(work.folder().manifest),
        variant_(manifest_.variants.at(point.variant.id)),
        names_(names_at(params_for(variant_.launch, point.params))) {}

  HostCode write() {
    if (!variant_.reference) {
      throw Refusal(
          say("no-program-for-students",
              "This copy of the folder has no reference, so a program could not check its answer."));
    }
    std::vector<ArrayCode> arrays;
    for (const ArrayEntry& entry : manifest_.arrays) {
      if (!entry.is_constant) arrays.push_back(add_buffer(entry));
      add_fill(entry);
    }
    code_.fill = lines({code_.fill, "// The reference works on copies of its own.", copies_to_gpu_,
                        helper_launch(*variant_.reference)});
    const std::string launch =
        launch_of(variant_.launch, timed(), is_unified(memory_of(point_)) ? "a_" : "d_a_");
    add_steps_in_turn(code_, workload_, arrays, launch);
    return code_;
  }

 private:
  const KernelCall& timed() const { return std::get<KernelWork>(workload_.work).calls.front(); }

  /// The prefix keeps an array's name from hiding one of the program's own.
  Blanks blanks_of(const ArrayEntry& entry) const {
    return {{"name", entry.name},
            {"host", "a_" + entry.name},
            {"type", type_name(entry.element)},
            {"count", std::to_string(work_.filling().make(entry, names_, point_.seed).count)},
            {"tolerance", fmt::format("{}", entry.tolerance)}};
  }

  ArrayCode add_buffer(const ArrayEntry& entry) {
    const Blanks blanks = blanks_of(entry);
    const ArrayCode array{memory_of(point_), blanks.at("type"), blanks.at("host"), blanks.at("count")};
    code_.allocate =
        lines({code_.allocate, array.declare(), array.allocate(),
               filled("$type* r_$name;\nCHECK(cudaMalloc(&r_$name, sizeof($type) * $count));", blanks)});
    code_.release = lines({code_.release, array.release(), filled("CHECK(cudaFree(r_$name));", blanks)});
    if (!entry.is_output) return array;
    code_.check = lines({code_.check, filled(R"(std::vector<$type> right_$name($count);
CHECK(cudaMemcpy(right_$name.data(), r_$name, sizeof($type) * $count, cudaMemcpyDeviceToHost));
double scale_$name = 0;
for (const double right : right_$name) {
scale_$name = std::fmax(scale_$name, std::fmin(std::fabs(right), 1));
}
for (size_t i = 0; i < $count; ++i) {
const double right = right_$name[i];
if (!(std::fabs($host[i] - right) <= $tolerance * std::fmax(scale_$name, std::fabs(right)))) ++wrong;
})",
                                             blanks)});
    return array;
  }

  std::string first_value(const ArrayEntry& entry) {
    if (entry.fill == ArrayEntry::Fill::index) return "i";
    if (entry.fill == ArrayEntry::Fill::file) {
      const std::vector<double>& values = work_.filling().values_of(entry);
      if (values.size() > most_listed_values) {
        throw Refusal(say("data-too-long",
                          "A program can list {limit} values of a file, and {file} has more.",
                          {{"limit", most_listed_values}, {"file", excerpt(entry.file.name)}}));
      }
      code_.constants = lines({code_.constants, fmt::format("static const double values_{}[] = {{{}}};",
                                                            entry.name, fmt::join(values, ", "))});
      return fmt::format("values_{}[i % {}]", entry.name, values.size());
    }
    if (entry.fill != ArrayEntry::Fill::random) return "0";
    const auto [least, most] = random_range(entry, names_);
    const bool is_real = entry.element == Element::f32 || entry.element == Element::f64;
    return is_real ? fmt::format("{} + {} * (double(rand()) / RAND_MAX)", least, most - least)
                   : fmt::format("{:.0f} + rand() % {:.0f}", least, most - least + 1);
  }

  void add_fill(const ArrayEntry& entry) {
    Blanks blanks = blanks_of(entry);
    blanks["value"] = first_value(entry);
    const auto add = [&](std::string& to, std::string_view pattern) {
      to = lines({to, filled(std::string(pattern), blanks)});
    };
    const char* const fill = "for (size_t i = 0; i < $count; ++i) $host[i] = $value;";
    const char* const copy = "CHECK(cudaMemcpy(r_$name, $host, sizeof($type) * $count, cudaMemcpyDefault));";
    if (entry.is_constant) {
      add(code_.constants,
          lines({"$type $host[$count];", fill, "CHECK(cudaMemcpyToSymbol($name, $host, sizeof $host));"}));
      return;
    }
    add(code_.fill, fill);
    add(copies_to_gpu_, copy);
    if (entry.fill != ArrayEntry::Fill::kernel) return;
    code_.fill = lines({code_.fill, copies_to_gpu_, helper_launch(entry.filler)});
    add(code_.fill, "CHECK(cudaMemcpy($host, r_$name, sizeof($type) * $count, cudaMemcpyDefault));");
  }

  std::string helper_launch(const LaunchEntry& entry) const {
    return launch_of(entry, work_.helper_call(entry, point_.params, workload_.arrays, timed()), "r_");
  }

  std::string launch_of(const LaunchEntry& entry, const KernelCall& call, const std::string& prefix) const {
    const auto types = ptx::parameter_types(ptx::find_kernel(ptx::read(call.file->ptx), call.name).name);
    const Names names = names_at(params_for(entry, point_.params));
    std::vector<std::string> arguments;
    for (const auto& argument : entry.arguments) {
      const auto* array = std::get_if<std::string>(&argument);
      if (array == nullptr) {
        arguments.push_back(fmt::format("{}", std::get<Formula>(argument).value(names)));
        continue;
      }
      // A kernel may take an array of floats as one of float4, or of structs.
      const std::string own = type_name(std::ranges::find(workload_.arrays, *array, &Array::name)->element);
      const std::string taken = arguments.size() < types.size() ? types[arguments.size()] : own + '*';
      arguments.push_back(replace_all(taken, " const", "") == own + '*'
                              ? prefix + *array
                              : fmt::format("reinterpret_cast<{}>({}{})", taken, prefix, *array));
    }
    const auto& [grid, block, shared_bytes] = call.launch.value();
    return filled("$kernel<<<$grid, $block, $shared>>>($arguments);\nCHECK(cudaGetLastError());",
                  {{"kernel", call.name},
                   {"grid", shape_of(grid)},
                   {"block", shape_of(block)},
                   {"shared", std::to_string(shared_bytes)},
                   {"arguments", join(arguments, ", ")}});
  }

  const FolderWork& work_;
  const Configuration& point_;
  const Workload& workload_;
  const Manifest& manifest_;
  const VariantEntry& variant_;
  Names names_;
  HostCode code_{.includes = "#include <vector>"};
  std::string copies_to_gpu_;  ///< of the arrays so far
};

}  // namespace

HostCode folder_host_code(const FolderWork& work, const Configuration& point, const Workload& workload) {
  return FolderProgram(work, point, workload).write();
}

}  // namespace warpglass::folders
