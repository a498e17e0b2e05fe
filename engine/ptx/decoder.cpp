// The structure of a kernel: scopes, labels and calls.
#include <algorithm>

#include "ptx/analyses.hpp"
#include "ptx/builder.hpp"
#include "ptx/numbers.hpp"

namespace warpglass::ptx {
namespace {

constexpr std::size_t deepest_call = 32;
constexpr Count most_statements = 1'000'000;
constexpr Count most_parameter_bytes = 32'764;

class Decoder {
 public:
  Decoder(const Module& module, const Function& kernel)
      : module_(module), kernel_(kernel), builder_(module) {}

  Program decode() {
    Program& program = builder_.program;
    program.name = source_name(kernel_.name);
    program.most_threads = kernel_.most_threads;
    builder_.scopes.emplace_back();
    declare_parameters();
    inline_body(kernel_, 0);
    builder_.begin({}, program.code.empty() ? 0 : program.code.back().line);
    builder_.emit({.op = Op::exit});
    builder_.finish();
    recover_lines(program);
    find_rejoin_points(program.code);
    merge_accesses(program);
    follow_data(program);
    return std::move(program);
  }

 private:
  /// One inlined copy of a function. A label is known by its block and its name.
  struct Frame {
    struct Jump {
      int instruction;
      std::string label;  ///< empty for a return
      std::vector<int> blocks;
      const Statement* statement;
    };

    std::vector<int> blocks{0};
    int opened = 0;
    std::map<std::pair<int, std::string>, int> labels;
    std::vector<Jump> jumps;
    std::map<std::uint64_t, std::uint64_t>
        array_shifts;  ///< by offset in the stack frame; see split_stack_frame()
  };

  int here() const { return static_cast<int>(builder_.program.code.size()); }

  void declare_parameters() {
    Count end = 0;
    for (const Variable& variable : kernel_.parameters) {
      const Count offset = round_up(end, variable.alignment);
      end = offset + variable.bytes();
      if (variable.bytes() == 0 || end > most_parameter_bytes)
        builder_.unsupported("the parameter {name}", variable.name);
      builder_.program.parameters.push_back(
          {*variable.type, offset, variable.bytes(), variable.elements > 1});
      builder_.declare(variable, parameter_window + offset);
    }
    const auto pointers = pointer_parameters(kernel_.name);
    if (pointers.size() == kernel_.parameters.size()) {
      for (std::size_t i = 0; i < pointers.size(); ++i) builder_.program.parameters[i].pointer = pointers[i];
    }
    builder_.program.parameter_bytes = end;
  }

  /// The innermost line that lies in the kernel's own file, so that a header's code counts for its caller.
  std::optional<int> source_line(const Statement& statement) const {
    if (kernel_.location < 0) return statement.ptx_line;
    const Count file = module_.locations[kernel_.location].file;
    int index = statement.location;
    for (int depth = 0; index >= 0 && depth < 1000; ++depth) {
      const Location& location = module_.locations[index];
      if (location.file == file && location.line > 0) return location.line;
      index = location.inlined_at;
    }
    return std::nullopt;
  }

  void inline_body(const Function& function, int line) {
    calls_.push_back(&function);
    Frame frame;
    for (const Statement& statement : function.body) {
      const std::optional<int> own_line = source_line(statement);
      line = own_line.value_or(line);
      // A function from a header counts for its caller's line, which is then as good as its own.
      builder_.begin(statement, line, own_line || calls_.size() > 1);
      if (++statements_ > most_statements) builder_.unsupported("a kernel of over a million statements");
      if (statement.form == Statement::Form::open) {
        builder_.scopes.emplace_back();
        frame.blocks.push_back(++frame.opened);
      } else if (statement.form == Statement::Form::close) {
        builder_.scopes.pop_back();
        frame.blocks.pop_back();
      } else if (statement.form == Statement::Form::declaration) {
        builder_.declare(statement.variable, known_address(statement));
        remember_address(statement);
        if (statement.variable.name.starts_with("__local_depot"))
          split_stack_frame(function, statement.variable, frame);
      } else if (statement.form == Statement::Form::label) {
        frame.labels[{frame.blocks.back(), statement.text}] = here();
      } else if (statement.form == Statement::Form::no_unroll) {
        builder_.program.kept_rolled.push_back(here());
      } else if (statement.form == Statement::Form::instruction) {
        instruction(statement, frame, line);
      }
    }
    frame.labels[{0, ""}] = here();
    for (const Frame::Jump& jump : frame.jumps)
      builder_.program.code[jump.instruction].target = resolve(frame, jump);
    calls_.pop_back();
  }

  // A function's __shared__ array is one array, however often the function is inlined.
  std::optional<std::uint64_t> known_address(const Statement& declaration) const {
    const auto found = shared_addresses_.find(&declaration);
    return found == shared_addresses_.end() ? std::nullopt : std::optional(found->second);
  }

  void remember_address(const Statement& declaration) {
    const Variable& variable = declaration.variable;
    if (variable.space == "shared" && variable.elements > 0)
      shared_addresses_[&declaration] = builder_.address_of(variable.name);
  }

  /// The offset in `add.u64 d, BASE, offset`, if that is what the statement says.
  static std::optional<std::uint64_t> offset_from(const Statement& statement, std::string_view base) {
    const auto& operands = statement.operands;
    if (statement.text != "add.u64" || operands.size() != 3 || operands[1].name != base ||
        operands[2].form != Operand::Form::integer)
      return std::nullopt;
    return operands[2].value;
  }

  /// The compiler puts all of a function's local arrays in one variable, and takes the address of each as
  /// %SPL plus its offset. Each becomes an array of its own, at an address that is shifted into its own
  /// region.
  void split_stack_frame(const Function& function, const Variable& depot, Frame& frame) {
    const auto whole = static_cast<std::uint32_t>(builder_.address_of(depot.name));
    for (const Statement& statement : function.body) {
      if (const auto offset = offset_from(statement, "%SPL");
          offset && *offset < std::uint64_t(depot.bytes()))
        frame.array_shifts[*offset] = 0;
    }
    Count end = depot.bytes();
    for (auto array = frame.array_shifts.rbegin(); array != frame.array_shifts.rend(); ++array) {
      const auto start = static_cast<Count>(array->first);
      const Count address = builder_.add_array(Space::local, {"", offset_of(whole) + start, end - start});
      array->second = address - (whole + start);
      end = start;
    }
  }

  /// %SP is %SPL as a generic address.
  static std::optional<Statement> shifted_into_array(const Statement& statement, const Frame& frame) {
    const auto offset =
        offset_from(statement, "%SPL") ? offset_from(statement, "%SPL") : offset_from(statement, "%SP");
    if (!offset || !frame.array_shifts.contains(*offset)) return std::nullopt;
    Statement shifted = statement;
    shifted.operands[2].value += frame.array_shifts.at(*offset);
    return shifted;
  }

  int resolve(const Frame& frame, const Frame::Jump& jump) {
    for (auto block = jump.blocks.rbegin(); block != jump.blocks.rend(); ++block) {
      const auto found = frame.labels.find({*block, jump.label});
      if (found != frame.labels.end()) return found->second;
    }
    builder_.begin({.text = jump.statement->text, .ptx_line = jump.statement->ptx_line}, 0);
    builder_.malformed("its label does not exist");
  }

  void instruction(const Statement& statement, Frame& frame, int line) {
    const std::string name = statement.text.ends_with(".uni")
                                 ? statement.text.substr(0, statement.text.size() - 4)
                                 : statement.text;
    const auto jump = [&](const std::string& label, Register guard) {
      frame.jumps.push_back({here(), label, frame.blocks, &statement});
      builder_.emit({.op = Op::branch, .guard = guard, .guard_value = true});
    };
    if (name == "ret" && calls_.size() == 1) {
      builder_.emit({.op = Op::exit});
    } else if (name == "ret") {
      jump("", zero_register);
    } else if (name == "bra") {
      if (statement.operands.size() != 1 || statement.operands[0].name.empty())
        builder_.malformed("it has no label");
      jump(statement.operands[0].name, zero_register);
    } else if (name == "brx.idx" && !statement.guard) {
      const auto& labels = branch_targets(statement);
      const Register index = builder_.source(statement.operands[0], {});
      for (std::size_t i = 0; i + 1 < labels.size(); ++i)
        jump(labels[i].name, builder_.compute(Op::compare, {}, {index, builder_.constant(i)}, equal));
      jump(labels.back().name, zero_register);
    } else if (name == "call") {
      call(statement, line);
    } else if (name.find(".f16") != std::string::npos) {
      decode_half_instruction(builder_, statement);
    } else if (const auto shifted = shifted_into_array(statement, frame)) {
      decode_instruction(builder_, *shifted);
    } else {
      decode_instruction(builder_, statement);
    }
  }

  const std::vector<Operand>& branch_targets(const Statement& branch) const {
    for (const Statement& table : calls_.back()->body) {
      if (table.form == Statement::Form::targets && branch.operands.size() == 2 &&
          table.text == branch.operands[1].name && !table.operands.empty())
        return table.operands;
    }
    builder_.malformed("it has no list of targets");
  }

  const Function& callee_named(const std::string& name) const {
    if (name.starts_with('%')) builder_.unsupported("a call through a pointer");
    for (const Function& function : module_.functions) {
      if (function.name != name || function.is_kernel) continue;
      if (calls_.size() > deepest_call || std::count(calls_.begin(), calls_.end(), &function) > 0)
        builder_.unsupported("recursion, in {name}", source_name(name));
      return function;
    }
    builder_.unsupported("a call to {name}", source_name(name));
  }

  /// The callee's parameters become other names for the caller's.
  void bind(Builder::Scope& scope, const std::vector<Variable>& formal, const std::vector<Operand>& actual) {
    if (formal.size() != actual.size()) builder_.malformed("its arguments do not match the function");
    for (std::size_t i = 0; i < formal.size(); ++i) {
      if (formal[i].space != "param") builder_.unsupported("a parameter in a register");
      scope[formal[i].name] = {formal[i], builder_.address_of(actual[i].name)};
    }
  }

  void print(const std::vector<Operand>& operands) {
    if (operands.size() != 3 || operands[0].items.size() != 1 || operands[2].items.size() != 2)
      builder_.malformed("its arguments do not match printf");
    const auto in_local_memory = [&](const Operand& parameter) {
      return builder_.constant(local_window + builder_.address_of(parameter.name));
    };
    const Register count = builder_.compute(
        Op::print, {}, {in_local_memory(operands[2].items[0]), in_local_memory(operands[2].items[1])});
    builder_.emit({.op = Op::store,
                   .space = Space::parameter,
                   .in = {count},
                   .offset = builder_.address_of(operands[0].items[0].name)});
  }

  void call(const Statement& statement, int line) {
    const auto& operands = statement.operands;
    const std::size_t name = !operands.empty() && operands[0].form == Operand::Form::list ? 1 : 0;
    if (name >= operands.size()) builder_.malformed("it names no function");
    if (operands[name].name == "__assertfail") return builder_.emit({.op = Op::trap});
    if (operands[name].name == "vprintf") return print(operands);
    const Function& callee = callee_named(operands[name].name);
    const std::vector<Operand> none;
    std::vector<Builder::Scope> scopes(1);
    bind(scopes[0], callee.results, name == 1 ? operands[0].items : none);
    bind(scopes[0], callee.parameters, name + 1 < operands.size() ? operands[name + 1].items : none);

    const int skip = here();
    if (statement.guard) builder_.emit({.op = Op::branch});
    builder_.scopes.swap(scopes);
    inline_body(callee, line);
    builder_.scopes.swap(scopes);
    if (statement.guard) {
      Instruction& around = builder_.program.code[skip];
      around.guard_value = !around.guard_value;
      around.target = here();
    }
  }

  const Module& module_;
  const Function& kernel_;
  Builder builder_;
  std::vector<const Function*> calls_;
  std::map<const Statement*, std::uint64_t> shared_addresses_;
  Count statements_ = 0;
};

}  // namespace

Program decode(const Module& module, std::string_view kernel) {
  return Decoder(module, find_kernel(module, kernel)).decode();
}

}  // namespace warpglass::ptx
