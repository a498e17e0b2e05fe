#include "experiments/programs/launch_code.hpp"

#include <algorithm>
#include <cstring>

#include "compiler/kernel_excerpt.hpp"
#include "model/text.hpp"

namespace warpglass {
namespace {

std::string sides_of(Dim3 shape) {
  std::string text = std::to_string(shape.x);
  if (shape.y > 1 || shape.z > 1) text += ", " + std::to_string(shape.y);
  return shape.z > 1 ? text + ", " + std::to_string(shape.z) : text;
}

std::string bare_type(std::string type) {
  for (const std::string_view word : {"const ", "__grid_constant__ "}) {
    if (type.starts_with(word)) type.erase(0, word.size());
  }
  return type;
}

}  // namespace

std::string shape_of(Dim3 shape) {
  return shape.x == shape.product() ? sides_of(shape) : "dim3(" + sides_of(shape) + ')';
}

LaunchCode::LaunchCode(const Workload& workload, const Recipe& recipe, const std::vector<ArrayCode>& arrays)
    : workload_(workload), work_(std::get<KernelWork>(workload.work)), recipe_(recipe), arrays_(arrays) {
  for (const KernelCall& call : work_.calls) {
    const std::string name = call.function_name();
    const std::string source = compiler::kernel_excerpt(call.file->source, {name});
    const compiler::SourceOutline outline(source);
    auto& parameters = parameters_[name];
    for (int line = 1; parameters.empty() && line <= std::ranges::count(source, '\n'); ++line)
      parameters = outline.parameters(name, line);
  }
}

void LaunchCode::ask_for_shared_memory(HostCode& code) const {
  const KernelCall& call = work_.calls.front();
  const Count bytes = call.launch.value().shared_bytes;
  if (bytes <= 48 << 10) return;
  code.allocate += filled(
      "\n// A launch gets over 48 KiB of shared memory only if its kernel has asked for that.\n"
      "CHECK(cudaFuncSetAttribute(($kernel), cudaFuncAttributeMaxDynamicSharedMemorySize, $bytes));",
      {{"kernel", call.name}, {"bytes", std::to_string(bytes)}});
}

std::string LaunchCode::pointer(std::size_t array) const {
  return array < arrays_.size() ? arrays_[array].device()
                                : "d_scratch" + std::to_string(array - arrays_.size() + 1);
}

void LaunchCode::add_scratch(HostCode& code) const {
  std::map<std::size_t, std::string> types;
  for (const KernelCall& call : work_.calls) {
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
      for (const std::size_t array : call.arguments[i].arrays)
        types[array] = bare_type(parameters_.at(call.function_name()).at(i).type);
    }
  }
  for (std::size_t i = 0; i < workload_.scratch.size(); ++i) {
    const Blanks blanks{{"name", pointer(arrays_.size() + i)},
                        {"type", types.at(arrays_.size() + i)},
                        {"bytes", std::to_string(workload_.scratch[i])}};
    code.allocate += filled(
        "\n$type $name;\nCHECK(cudaMalloc(&$name, $bytes));\nCHECK(cudaMemset($name, 0, $bytes));", blanks);
    code.release += filled("\nCHECK(cudaFree($name));", blanks);
  }
}

std::string LaunchCode::argument(const Argument& given, const compiler::Declared& parameter) const {
  const std::string type = bare_type(parameter.type);
  if (given.arrays.size() > 1) {
    std::vector<std::string> members;
    for (const std::size_t array : given.arrays) members.push_back(pointer(array));
    return type + '{' + join(members, ", ") + '}';
  }
  if (given.arrays.size() == 1) {
    const std::size_t array = given.arrays.front();
    const bool as_it_is = array >= arrays_.size() || type == "T*" || type == "Key*" || type == "bf16*" ||
                          type == arrays_[array].type + '*';
    return as_it_is ? pointer(array) : "reinterpret_cast<" + type + ">(" + pointer(array) + ')';
  }
  Count value = 0;
  std::memcpy(&value, given.bytes.data(), std::min(given.bytes.size(), sizeof value));
  const auto named = std::ranges::find(recipe_.constants, parameter.name, &Constant::name);
  const bool is_constant = named != recipe_.constants.end() && (named->value == value || type == "float");
  return is_constant ? named->name : std::to_string(value);
}

std::string LaunchCode::arguments(const KernelCall& call) const {
  std::vector<std::string> texts;
  for (const Argument& given : call.arguments)
    texts.push_back(argument(given, parameters_.at(call.function_name()).at(texts.size())));
  return join(texts, ", ");
}

std::string LaunchCode::fitted_grid(const Launch& launch) const {
  if (!workload_.coverage || std::ssize(recipe_.extents) != workload_.coverage->dimensions) return {};
  const Coverage& coverage = workload_.coverage.value();
  const bool flat = coverage.dimensions == 1;
  const Size items = flat ? Size{coverage.items.elements()} : coverage.items;
  const Size each = coverage.tile.value_or(Size{launch.block.x, launch.block.y});
  if (launch.grid != Dim3{ceil_div(items.width, each.width), ceil_div(items.height, each.height)}) return {};
  const auto side = [&](std::size_t axis, const std::string& block, Count tile) {
    return filled("($extent + $each - 1) / $each", {{"extent", recipe_.extents[axis]},
                                                    {"each", coverage.tile ? std::to_string(tile) : block}});
  };
  return side(0, "block.x", each.width) + (flat ? "" : ", " + side(1, "block.y", each.height));
}

std::string LaunchCode::all() const {
  const Launch& first = work_.calls.front().launch.value();
  // A tuned kernel's threads take several elements each, which the extents do not say.
  const std::string fitted = work_.calls.size() == 1 && !work_.calls.front().file->name.starts_with("tuned/")
                                 ? fitted_grid(first)
                                 : "";
  std::string launches;
  for (const KernelCall& call : work_.calls) {
    const Launch& launch = call.launch.value();
    const std::string shared = launch.shared_bytes > 0 ? ", " + std::to_string(launch.shared_bytes) : "";
    const std::string grid = fitted.empty() ? shape_of(launch.grid) : "grid";
    const std::string block = launch.block == first.block ? "block" : shape_of(launch.block);
    launches =
        lines({launches, call.name + "<<<" + grid + ", " + block + shared + ">>>(" + arguments(call) + ");"});
  }
  if (work_.repeats > 1)
    launches =
        lines({"for (int pass = 0; pass < " + std::to_string(work_.repeats) + "; ++pass) {", launches, "}"});
  return lines(
      {"const dim3 block(" + sides_of(first.block) + ");",
       fitted.empty() ? "// For another size, choose the grid again." : "const dim3 grid(" + fitted + ");",
       launches, "CHECK(cudaGetLastError());"});
}

std::string LaunchCode::on_chunk(const std::string& place, Count most) const {
  const KernelCall call = work_.slice(most);
  std::vector<std::string> texts;
  for (const Argument& given : call.arguments) {
    const compiler::Declared& parameter = parameters_.at(call.function_name()).at(texts.size());
    if (!given.arrays.empty()) {
      texts.push_back(filled(place, {{"name", arrays_.at(given.arrays.front()).name}}));
    } else {
      texts.push_back(parameter.name == "n" ? "count" : argument(given, parameter));
    }
  }
  const Launch& launch = call.launch.value();
  return call.name + "<<<" + shape_of(launch.grid) + ", " + shape_of(launch.block) + ", 0, stream>>>(" +
         join(texts, ", ") + ");\nCHECK(cudaGetLastError());";
}

}  // namespace warpglass
