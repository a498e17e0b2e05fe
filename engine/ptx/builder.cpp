#include "ptx/builder.hpp"

#include <algorithm>

#include "model/text.hpp"
#include "ptx/numbers.hpp"

namespace warpglass::ptx {
namespace {

using Form = Operand::Form;

// With these, the state of one block stays under 400 MiB.
constexpr std::size_t most_registers = 30'000;
constexpr Count most_local_bytes = 128 * 1024;
constexpr Count most_static_shared_bytes = 48 * 1024;
constexpr std::size_t most_instructions = 200'000;
constexpr std::size_t most_globals = 1000;

std::optional<Register> special_register(const std::string& name) {
  Register next = thread_register;
  for (const char* known :
       {"%tid.x",       "%tid.y",       "%tid.z",       "%ctaid.x",     "%ctaid.y",
        "%ctaid.z",     "%ntid.x",      "%ntid.y",      "%ntid.z",      "%nctaid.x",
        "%nctaid.y",    "%nctaid.z",    "%laneid",      "%lanemask_eq", "%lanemask_lt",
        "%lanemask_le", "%lanemask_gt", "%lanemask_ge", "%warpid",      "%dynamic_smem_size",
        "%envreg1",     "%envreg2"}) {
    if (name == known) return next;
    ++next;
  }
  return {};
}

/// `tile` for the symbol of `transpose(float*)::tile`.
std::string short_name(const std::string& symbol) {
  const std::string name = demangled(symbol);
  return name.substr(name.rfind(':') + 1);
}

bool is_global(const Variable& variable) {
  return variable.space == "global" || variable.space == "const";
}

bool is_dynamic(const Variable& variable) {
  return variable.space == "shared" && variable.elements == 0;
}

}  // namespace

void Builder::begin(const Statement& statement, int line, bool has_own_line) {
  opcode_ = statement.text;
  ptx_line_ = statement.ptx_line;
  common_ = {.line = line, .has_own_line = has_own_line};
  if (!statement.guard) return;
  const auto guard = find_register(statement.guard->name);
  if (!guard) malformed("its guard is not a register");
  common_.guard = *guard;
  common_.guard_value = !statement.guard->negated;
}

void Builder::declare(const Variable& variable, std::optional<std::uint64_t> address) {
  scopes.back()[variable.name + (variable.numbered ? "<>" : "")] = {variable, address};
}

void Builder::emit(Instruction instruction) {
  if (program.code.size() >= most_instructions) unsupported("a kernel of over 200,000 instructions");
  if (!instruction.guarded()) {
    instruction.guard = common_.guard;
    instruction.guard_value = common_.guard_value;
  }
  instruction.line = common_.line;
  instruction.has_own_line = common_.has_own_line;
  std::ranges::replace(instruction.out, zero_register, discard_register);
  program.code.push_back(instruction);
}

Register Builder::fresh(bool is_wide) {
  if (program.registers.size() >= most_registers) unsupported("a kernel of over 30,000 virtual registers");
  program.registers.push_back({is_wide});
  return static_cast<Register>(program.registers.size()) - 1;
}

Register Builder::compute(Op op, Type type, std::array<Register, 4> in, unsigned flags) {
  Instruction step{.op = op, .type = type, .flags = flags, .in = in};
  step.out[0] = fresh(type.bits == 64 && op != Op::compare);
  emit(step);
  // Nothing else reads the result, so every lane may have one. It then counts as written on all paths.
  if (is_arithmetic(op)) program.code.back().guard = zero_register;
  return step.out[0];
}

Register Builder::constant(std::uint64_t bits) {
  if (bits == 0) return zero_register;
  Register& known = program.constants[bits];
  if (known == zero_register) known = fresh();
  return known;
}

Builder::Symbol* Builder::find(const std::string& name) {
  const std::size_t digits = name.find_last_not_of("0123456789") + 1;
  Count number = 0;
  const bool numbered = read_all(std::string_view(name).substr(digits), number);
  for (auto scope = scopes.rbegin(); scope != scopes.rend(); ++scope) {
    if (const auto found = scope->find(name); found != scope->end()) return &found->second;
    const auto family = numbered ? scope->find(name.substr(0, digits) + "<>") : scope->end();
    if (family != scope->end() && number < family->second.variable.elements) return &family->second;
  }
  if (const auto found = module_scope_.find(name); found != module_scope_.end()) return &found->second;
  for (const Variable& variable : module_.variables) {
    if (variable.name == name) return &(module_scope_[name] = {variable});
  }
  return nullptr;
}

std::optional<Register> Builder::find_register(const std::string& name) {
  Symbol* symbol = find(name);
  if (symbol == nullptr || symbol->variable.space != "reg") return {};
  Register& known = symbol->registers[name];
  if (known == zero_register) known = fresh(!symbol->variable.type || symbol->variable.type->bits == 64);
  return known;
}

Register Builder::dynamic_shared(const Symbol& symbol) {
  dynamic_alignment_ = std::max(dynamic_alignment_, symbol.variable.alignment);
  if (dynamic_start_ == zero_register) {
    dynamic_start_ = fresh();
    dynamic_name_ = symbol.variable.name;
  }
  return dynamic_start_;
}

void Builder::finish() {
  if (dynamic_start_ == zero_register) return;
  program.static_shared_bytes =
      round_up(program.static_shared_bytes, std::max<Count>(dynamic_alignment_, 16));
  const Register start =
      constant(add_array(Space::shared, {short_name(dynamic_name_), program.static_shared_bytes, 0, true}));
  for (Instruction& instruction : program.code) {
    std::replace(instruction.in.begin(), instruction.in.end(), dynamic_start_, start);
    if (instruction.base == dynamic_start_) instruction.base = start;
  }
}

Register Builder::global_variable(Symbol& symbol) {
  Register& address = symbol.registers[""];
  if (address != zero_register) return address;
  if (!symbol.variable.type) unsupported("the variable {name}", symbol.variable.name);
  if (program.variables.size() >= most_globals) unsupported("over 1,000 global variables");
  address = fresh();
  program.variables.push_back({symbol.variable, address});
  return address;
}

std::uint32_t Builder::add_array(Space space, OnChipArray array) {
  auto& arrays = space == Space::shared ? program.shared_arrays : program.local_arrays;
  if (arrays.size() == most_arrays) return array_address(0, array.start);
  arrays.push_back(std::move(array));
  return array_address(arrays.size() - 1, arrays.back().start);
}

std::uint64_t Builder::place(Symbol& symbol) {
  if (symbol.address) return *symbol.address;
  const Variable& variable = symbol.variable;
  if (!variable.type || variable.space == "reg" || is_global(variable))
    unsupported("the variable {name}", variable.name);
  const bool shared = variable.space == "shared";
  Count& used = shared ? program.static_shared_bytes : program.local_bytes;
  const Count start = round_up(used, variable.alignment);
  used = start + variable.bytes();
  if (shared && used > most_static_shared_bytes) {
    throw Refusal(
        say("too-much-static-shared",
            "With {name}, the kernel declares {bytes} bytes of shared memory, and CUDA's limit is 48 KiB "
            "(49,152 bytes). A larger array must be extern __shared__, with its size in the launch.",
            {{"name", excerpt(short_name(variable.name))}, {"bytes", used}}));
  }
  if (!shared && used > most_local_bytes) unsupported("over 128 KiB of local memory a thread");
  // A function's parameters are never indexed, and there may be very many.
  symbol.address = variable.space == "param"
                       ? array_address(0, start)
                       : add_array(shared ? Space::shared : Space::local,
                                   {shared ? short_name(variable.name) : "", start, variable.bytes()});
  return *symbol.address;
}

std::uint64_t Builder::address_of(const std::string& name) {
  Symbol* symbol = find(name);
  if (symbol == nullptr) unsupported("“{name}” as an operand", source_name(name));
  return place(*symbol);
}

Register Builder::source(const Operand& operand, Type type) {
  if (operand.form == Form::list || operand.form == Form::address) malformed("an operand is not a value");
  if (operand.form != Form::name) return constant(literal_bits(operand, type));
  if (operand.name == "WARP_SZ") return constant(warp_size);
  if (operand.name == "%clock" || operand.name == "%clock64") return compute(Op::clock, {'u', 64}, {});
  auto found = find_register(operand.name);
  if (!found) found = special_register(operand.name);
  if (found == workspace_register) program.syncs_grid = true;
  Symbol* symbol = find(operand.name);
  if (symbol != nullptr && is_dynamic(symbol->variable)) found = dynamic_shared(*symbol);
  if (symbol != nullptr && is_global(symbol->variable)) found = global_variable(*symbol);
  if (!found) return constant(address_of(operand.name) + operand.value);
  if (operand.value != 0) return compute(Op::add, {'u', 64}, {*found, constant(operand.value)});
  return operand.negated ? compute(Op::bit_not, {'p', 1}, {*found}) : *found;
}

Register Builder::destination(const Operand& operand) {
  if (operand.name == "_") return discard_register;
  const auto found = operand.form == Form::name ? find_register(operand.name) : std::nullopt;
  if (!found) malformed("its result does not go to a declared register");
  return *found;
}

void Builder::set_address(Instruction& instruction, const Operand& operand) {
  if (operand.form != Form::address) malformed("it has no address");
  instruction.offset = operand.value;
  if (operand.name.empty()) return;
  instruction.base = source({.form = Form::name, .name = operand.name}, {'u', 64});
  const Symbol* symbol = find(operand.name);
  if (symbol == nullptr || instruction.space != Space::generic) return;
  if (symbol->variable.space == "shared") instruction.space = Space::shared;
  if (symbol->variable.space == "local") instruction.space = Space::local;
}

void Builder::unsupported(std::string_view what, std::string_view name) const {
  throw Refusal(
      say("unsupported-ptx",
          "Line {line:plain} needs {what}, which the tracer does not support (line {ptx_line:plain} of "
          "the PTX).",
          {{"line", common_.line},
           {"what", clause(what, {{"name", printable(name.substr(0, 200))}})},
           {"ptx_line", ptx_line_}}));
}

void Builder::malformed(std::string_view why) const {
  throw Refusal(say("bad-instruction", "Line {ptx_line:plain} of the PTX has a damaged {name}: {why}.",
                    {{"ptx_line", ptx_line_}, {"name", excerpt(opcode_)}, {"why", why}}));
}

}  // namespace warpglass::ptx
