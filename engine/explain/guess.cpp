#include <algorithm>
#include <cstdlib>
#include <map>

#include "explain/launch_form.hpp"
#include "model/text.hpp"
#include "ptx/numbers.hpp"
#include "simulator/device.hpp"

namespace warpglass::explain {
namespace {

/// No multiple of any usual block, so that a missing bounds check shows.
constexpr Count guessed_length = 10'000;
constexpr Count guessed_side = 64;
constexpr Count guessed_struct_words = 16;
constexpr std::size_t most_members = 64;

bool is_among(std::string_view word, std::string_view words) {
  return std::ranges::count(split(words, " "), word) > 0;
}

bool has_any(const std::string& name, std::string_view parts) {
  return std::ranges::any_of(split(parts, " "),
                             [&](const std::string& part) { return name.find(part) != std::string::npos; });
}

/// `float` for `const float*`.
std::string pointee(const std::string& type) {
  std::string text = type.substr(0, type.find_first_of("*&("));
  for (const char* noise : {"const ", " const", "volatile ", " volatile", "struct ", "std::"})
    text = replace_all(text, noise, "");
  return std::string(trim(text));
}

/// `f32` for `float`; empty for what is no plain number.
std::string unit_of(const std::string& type) {
  static const std::map<std::string, std::string> units{{"float", "f32"},
                                                        {"double", "f64"},
                                                        {"int", "i32"},
                                                        {"unsigned", "u32"},
                                                        {"unsigned int", "u32"},
                                                        {"uint", "u32"},
                                                        {"long", "i64"},
                                                        {"unsigned long", "u64"},
                                                        {"ulong", "u64"},
                                                        {"long long", "i64"},
                                                        {"unsigned long long", "u64"},
                                                        {"size_t", "u64"},
                                                        {"short", "i16"},
                                                        {"unsigned short", "u16"},
                                                        {"ushort", "u16"},
                                                        {"char", "i8"},
                                                        {"signed char", "i8"},
                                                        {"unsigned char", "u8"},
                                                        {"uchar", "u8"},
                                                        {"bool", "u8"},
                                                        {"void", "u8"},
                                                        {"__half", "u16"},
                                                        {"__half2", "u32"}};
  if (units.contains(type)) return units.at(type);
  std::string sized = replace_all(replace_all(replace_all(type, "uint", "u"), "int", "i"), "_t", "");
  const bool known = is_among(sized, "i8 i16 i32 i64 u8 u16 u32 u64 f32 f64");
  return known ? sized : std::string();
}

/// The numbers and pointers that make up a value. Empty if they cannot be told.
std::vector<ArgumentField> flatten(const compiler::SourceOutline& outline, const std::string& type,
                                   const std::string& name, int depth);

ArgumentField buffer_field(const compiler::SourceOutline& outline, const std::string& type,
                           const std::string& name, int depth) {
  ArgumentField field{
      .name = name, .type = type, .unit = "f32", .is_buffer = true, .units_each = guessed_struct_words};
  const auto members = flatten(outline, pointee(type), "", depth + 1);
  if (members.empty()) return field;
  Count bytes = 0;
  Count widest = 1;
  for (const ArgumentField& member : members) {
    const Count width = member.is_buffer ? 8 : member.unit_bytes();
    bytes = ptx::round_up(bytes, width) + width;
    widest = std::max(widest, width);
  }
  field.unit = members.front().is_buffer ? "u64" : members.front().unit;
  field.units_each = ptx::round_up(bytes, widest) / field.unit_bytes();
  return field;
}

std::vector<ArgumentField> flatten(const compiler::SourceOutline& outline, const std::string& type,
                                   const std::string& name, int depth) {
  if (depth > 4) return {};
  if (type.find_first_of("*&") != std::string::npos) return {buffer_field(outline, type, name, depth)};
  const std::string plain = pointee(type);
  if (const std::string unit = unit_of(plain); !unit.empty())
    return {{.name = name, .type = type, .unit = unit}};

  auto members = outline.members(plain.substr(plain.rfind(':') + 1));
  if (members.empty() && plain.size() > 1 && plain.back() >= '1' && plain.back() <= '4') {
    const std::string element = plain == "dim3" ? "uint" : plain.substr(0, plain.size() - 1);
    for (int i = 0; i < plain.back() - '0'; ++i) members.push_back({element, std::string(1, "xyzw"[i])});
  }
  std::vector<ArgumentField> fields;
  for (const compiler::Declared& member : members) {
    if (member.elements < 1) return {};
    for (Count i = 0; i < member.elements; ++i) {
      std::string full = name;
      full.append(".").append(member.name);
      if (member.elements > 1) full.append("[").append(std::to_string(i)).append("]");
      const auto inner = flatten(outline, member.type, full, depth + 1);
      if (inner.empty() || fields.size() > most_members) return {};
      fields.insert(fields.end(), inner.begin(), inner.end());
    }
  }
  for (ArgumentField& field : fields) field.is_member = true;
  return fields;
}

bool mentions(const std::vector<ptx::Operand>& operands, const std::string& name) {
  return std::ranges::any_of(operands, [&](const auto& operand) { return operand.name == name; });
}

bool uses(const ptx::Function& function, const std::string& name) {
  return std::ranges::any_of(function.body,
                             [&](const auto& statement) { return mentions(statement.operands, name); });
}

std::vector<ArgumentField> fields_of(const compiler::SourceOutline& outline,
                                     const compiler::FileKernel& kernel, const ptx::Function& function) {
  std::vector<ArgumentField> fields;
  for (std::size_t i = 0; i < kernel.parameters.size(); ++i) {
    const compiler::Declared& parameter = kernel.parameters[i];
    const std::string name = parameter.name.empty() ? "argument " + std::to_string(i) : parameter.name;
    // PTX alone has a pointer as a u64, as it has a size_t. Pointers are the likelier.
    auto parts = flatten(outline, parameter.type == "u64" ? "float*" : parameter.type, name, 0);
    if (parts.empty() && function.parameters[i].elements > 1) {
      for (Count word = 0; word < std::min<Count>(function.parameters[i].bytes() / 4, most_members); ++word)
        parts.push_back({.is_member = true, .name = name + "+" + std::to_string(4 * word), .unit = "i32"});
    }
    if (parts.empty()) parts.push_back({.name = name, .type = parameter.type, .unit = "i32"});
    for (ArgumentField& part : parts) part.parameter = i;
    fields.insert(fields.end(), parts.begin(), parts.end());
  }
  return fields;
}

std::string last_name(const ArgumentField& field) {
  return lower_case(field.name.substr(field.name.rfind('.') + 1));
}

bool is_extent(const ArgumentField& field) {
  const std::string name = last_name(field);
  if (field.is_buffer || field.unit[0] == 'f' || has_any(name, "bin channel iter step radius tile block"))
    return false;
  return is_among(name, "n m k p w h nx ny nz lda ldb ldc") ||
         has_any(name, "size len count num total elem width height row col dim pitch argument");
}

Dim3 usual_block(const compiler::FileKernel& kernel, const ptx::Function& function) {
  // A template's number, as in sum<128>, is most often its block.
  const auto digit = kernel.name.find_first_of("123456789", kernel.name.find('<'));
  const Count named = digit == std::string::npos ? 0 : std::atoi(kernel.name.c_str() + digit);
  Dim3 block{named >= 32 && named <= 1024 ? named : 256, 1, 1};
  if (uses(function, "%tid.y")) block = {16, 16, 1};
  if (uses(function, "%tid.z")) block = {8, 8, 4};
  if (block.y == 1 && function.most_threads > 0) block.x = std::min(block.x, function.most_threads);
  while (function.most_threads > 0 && block.product() > function.most_threads)
    (block.z > 1 ? block.z : (block.y > 1 ? block.y : block.x)) /= 2;
  return block;
}

std::string spell_shape(Dim3 shape) {
  std::string text = std::to_string(shape.x);
  if (shape.y > 1 || shape.z > 1) text.append("x").append(std::to_string(shape.y));
  if (shape.z > 1) text.append("x").append(std::to_string(shape.z));
  return text;
}

std::string guess_number(const ArgumentField& field, Count extent, int dimensions) {
  const std::string name = last_name(field);
  if (is_extent(field) || (dimensions > 1 && name == "stride")) return std::to_string(extent);
  if (field.unit[0] == 'f') return "0.5";
  if (has_any(name, "bin")) return field.unit_bytes() == 1 ? "16" : "256";
  return has_any(name, "offset start first") ? "0" : "1";
}

}  // namespace

LaunchForm guess_form(const compiler::CudaFile& opened, const compiler::FileKernel& kernel) {
  const auto& function = ptx::find_kernel(*opened.module, kernel.symbol);
  const compiler::SourceOutline outline(opened.all_source);
  LaunchForm form{fields_of(outline, kernel, function)};
  form.is_guess = true;
  const Dim3 block = usual_block(kernel, function);
  const auto along = [&](const std::string& axis) {
    return uses(function, "%tid." + axis) || uses(function, "%ctaid." + axis);
  };
  const int dimensions = along("z") ? 3 : (along("y") ? 2 : 1);
  const auto extents = std::ranges::count_if(form.fields, is_extent);
  const bool has_buffers = std::ranges::any_of(form.fields, &ArgumentField::is_buffer);

  Count extent = dimensions > 1 || extents > 1 ? guessed_side : guessed_length;
  if (dimensions == 1 && extents == 0) extent = (has_buffers ? 40 : 2) * block.x;
  if (!uses(function, "%ctaid.x") && !uses(function, "%ctaid.y") && extents <= 1) extent = block.x;
  // With no parameter for its size, a kernel takes that from a constant.
  if (extents == 0 && has_buffers) extent = std::min<Count>(outline.constant("N").value_or(extent), 1 << 18);
  for (const ArgumentField& field : form.fields) {
    if (is_extent(field) && field.unit_bytes() == 1) extent = std::min(extent, guessed_side);
  }
  Count elements = dimensions > 1 || extents > 1 ? extent * extent : extent;
  if (dimensions == 3) {
    extent = std::min(extent, guessed_side);
    elements = extent * extent * extent;
  }

  Count widest = 4;
  for (ArgumentField& field : form.fields) {
    field.value = field.is_buffer ? std::to_string(elements) : guess_number(field, extent, dimensions);
    if (!field.is_buffer) continue;
    widest = std::max(widest, field.unit_bytes());
    const bool is_result = has_any(last_name(field), "out res sum hist bin count total dst");
    if (is_result && !field.type.starts_with("const ")) field.contents = "zero";
  }
  const auto blocks = [&](const char* axis, Count items, Count threads) {
    return uses(function, std::string("%ctaid.") + axis) ? ceil_div(items, threads) : 1;
  };
  form.block = spell_shape(block);
  form.grid = spell_shape({blocks("x", dimensions == 1 ? elements : extent, block.x),
                           blocks("y", extent, block.y), blocks("z", extent, block.z)});
  for (const auto& variable : opened.module->variables) {
    if (variable.space == "shared" && variable.elements == 0 && uses(function, variable.name))
      form.shared_bytes = std::to_string(block.product() * widest);
  }
  return form;
}

}  // namespace warpglass::explain
