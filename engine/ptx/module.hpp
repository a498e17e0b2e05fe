#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/message.hpp"

// PTX as it is written. Nothing here knows what an instruction means.
namespace warpglass::ptx {

struct Type {
  char kind = 'b';  ///< `b`, `u`, `s`, `f`, or `p` for a predicate
  int bits = 32;
  bool is_bfloat = false;  ///< of the two floats with 16 bits, the one with a float's range

  constexpr int bytes() const { return bits / 8; }
  constexpr std::uint64_t mask() const { return ~std::uint64_t{0} >> (64 - bits); }
  constexpr std::uint64_t sign() const { return kind == 's' ? std::uint64_t{1} << (bits - 1) : 0; }
  /// The low bits of `value`, with their sign spread over the rest if this type has one.
  constexpr std::uint64_t extend(std::uint64_t value) const { return ((value & mask()) ^ sign()) - sign(); }
};

/// `u32`, `f64`, `pred`; nothing for a type that the simulator lacks.
std::optional<Type> type_named(std::string_view name);

struct Operand {
  enum class Form { name, integer, f32, f64, address, list };

  Form form = Form::integer;
  std::string name;         ///< also of an address's base, if it has one
  std::uint64_t value = 0;  ///< a number's bits, or the offset from the name
  bool negated = false;
  std::vector<Operand> items;  ///< of `{a, b}`, `(a, b)` or `a|b`
};

/// The bits of a number in the text, as a value of that type.
std::uint64_t literal_bits(const Operand& number, Type type);

struct Variable {
  std::string space;  ///< `reg`, `param`, `local`, `shared`, `const` or `global`
  std::string name;
  std::optional<Type> type;
  Count elements = 1;  ///< 0 for `[]`
  Count alignment = 1;
  bool numbered = false;  ///< `%r<9>`
  std::vector<Operand> values;

  Count bytes() const { return elements * (type ? type->bytes() : 0); }
};

struct Location {
  Count file = 0;
  int line = 0;
  int inlined_at = -1;  ///< an earlier one of Module::locations
};

struct Statement {
  enum class Form { instruction, label, declaration, targets, open, close, no_unroll };

  Form form = Form::instruction;
  std::string text;  ///< `ld.global.f32`, or a label
  std::optional<Operand> guard;
  std::vector<Operand> operands;
  Variable variable;
  int ptx_line = 0;
  int location = -1;
};

struct Function {
  std::string name;
  bool is_kernel = false;
  std::vector<Variable> results;
  std::vector<Variable> parameters;
  std::vector<Statement> body;
  int location = -1;       ///< its first
  Count most_threads = 0;  ///< from __launch_bounds__; 0 without
};

struct Module {
  int architecture = 0;  ///< 80 for sm_80
  std::vector<Variable> variables;
  std::vector<Function> functions;  ///< those with a body
  std::vector<Location> locations;
  std::map<Count, std::string> files;  ///< by their numbers in a Location
};

/// Throws a Refusal that gives the line of damaged text.
Module read(std::string_view text);

/// By its name in PTX or in C++: `_Z3sumPi`, `sum`, `demo::sum<256>`. Throws a Refusal that lists the
/// kernels.
const Function& find_kernel(const Module& module, std::string_view name);

/// The whole of what a symbol says in C++, or the symbol itself if it says nothing.
std::string demangled(const std::string& symbol);

/// `sum<256>` for `_Z3sumILi256EEvPi`.
std::string source_name(const std::string& symbol);

/// As the demangler writes them: `float const*`. Empty if the symbol does not say.
std::vector<std::string> parameter_types(const std::string& symbol);

/// Which of its parameters are pointers. Empty if the symbol does not say.
std::vector<bool> pointer_parameters(const std::string& symbol);

}  // namespace warpglass::ptx
