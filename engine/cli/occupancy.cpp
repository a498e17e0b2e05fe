// The occupancy calculator.
#include "model/occupancy.hpp"

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "model/json.hpp"
#include "model/parse.hpp"
#include "model/text.hpp"
#include "model/units.hpp"

namespace warpglass::cli {
namespace {

/// `9.0`, `9`, `90`, `sm_90`, `sm_90a`, `compute_120`.
std::pair<int, int> parse_capability(const std::string& typed) {
  std::string text = lower_case(trim(typed));
  for (const std::string_view prefix : {"sm_", "sm", "compute_"}) {
    if (text.starts_with(prefix)) text.erase(0, prefix.size());
  }
  if (text.ends_with('a') || text.ends_with('f')) text.pop_back();
  const bool dotted = text.size() >= 3 && (text[text.size() - 2] == '.' || text[text.size() - 2] == ',');
  if (dotted) text.erase(text.size() - 2, 1);
  if (text.empty() || text.size() > 3 || text.find_first_not_of("0123456789") != std::string::npos) {
    throw Refusal(say("not-a-capability", "“{text}” is not a compute capability, such as 9.0, 90 or sm_90.",
                      {{"text", excerpt(typed)}})
                      .about("cc"));
  }
  const int number = std::stoi(text);
  // CUDA has long dropped 1.x, so 12 is 12.0.
  return dotted || number >= 20 ? std::pair(number / 10, number % 10) : std::pair(number, 0);
}

Count parse_block(const std::string& text) {
  const Dim3 block = std::get<Dim3>(parse_value(
      {.id = "block", .label = "Block", .kind = ParameterKind::block, .minimum = 1, .maximum = 1024}, text));
  return block.product();
}

int parse_registers(const std::string& text) {
  return static_cast<int>(std::get<Count>(parse_value(
      {.id = "registers", .label = "Registers", .kind = ParameterKind::integer, .minimum = 0, .maximum = 255},
      text)));
}

std::string explain(const Occupancy& found) {
  const std::string resource = replace_all(found.limited_by, "-", " ");
  if (found.blocks_per_sm == 0)
    return "This kernel cannot launch: one block needs more " + resource + " than an SM can give it.";
  if (found.fraction >= 1) return "The SM holds as many warps as it can.";
  if (found.limited_by == "warps")
    return "These blocks do not divide the SM's warps evenly. Another block size would fill it.";
  if (found.limited_by == "blocks")
    return "The SM holds as many blocks as it can. Larger ones would fill it.";
  return "The SM has too " + std::string(found.limited_by == "registers" ? "few " : "little ") + resource +
         " for another block.";
}

}  // namespace

int show_occupancy(const OccupancyArguments& arguments, Format format) {
  const auto [major, minor] = parse_capability(arguments.capability);
  const Count threads = parse_block(arguments.block);
  const int registers = parse_registers(arguments.registers);
  const Count shared_bytes = about_field("shared-bytes", [&] { return parse_bytes(arguments.shared_bytes); });
  const SmLimits sm = sm_limits(major, minor);
  const Occupancy found = occupancy(sm, block_needs(sm, threads, registers, shared_bytes));
  const Json json = encode(found);
  const std::string blocks = std::to_string(found.blocks_per_sm);
  if (format == Format::json) {
    print(dump(json) + "\n");
  } else if (format == Format::csv) {
    print(Table{{"blocks_per_sm", "occupancy", "limited_by"},
                {{blocks, dump(json.at("occupancy")), found.limited_by}}},
          format);
  } else {
    print(Table{{"blocks per SM", blocks},
                {{"occupancy", found.blocks_per_sm > 0 ? format_percent(found.fraction) : "cannot launch"},
                 {"limited by", replace_all(found.limited_by, "-", " ")}}},
          format);
    print("\n" + explain(found) + "\n");
  }
  return exit_fine;
}

}  // namespace warpglass::cli
