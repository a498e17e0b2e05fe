#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "model/text.hpp"
#include "ptx/tokens.hpp"

namespace warpglass::ptx {
namespace {

bool is_space(std::string_view word) {
  return word == ".reg" || word == ".param" || word == ".local" || word == ".shared" || word == ".const" ||
         word == ".global";
}

class Reader {
 public:
  explicit Reader(std::string_view text) : in_(text) {}

  Module read() {
    if (in_.peek() != ".version") in_.fail("“.version”");
    while (!in_.peek().empty()) top_level();
    return std::move(module_);
  }

 private:
  void top_level() {
    const std::string_view word = in_.peek();
    if (word == ".version" || word == ".pragma") {
      in_.skip_line();
    } else if (in_.accept(".target")) {
      if (in_.peek().starts_with("sm_"))
        module_.architecture = std::atoi(std::string(in_.peek().substr(3)).c_str());
      in_.skip_line();
    } else if (in_.accept(".file")) {
      std::string& name = module_.files[in_.count()];
      name = replace_all(in_.peek(), "\"", "");
      in_.skip_line();
    } else if (in_.accept(".address_size")) {
      in_.expect("64");
    } else if (in_.accept(".section")) {
      while (!in_.accept("}")) in_.take();
    } else if (word == ".visible" || word == ".extern" || word == ".weak" || word == ".common") {
      in_.take();
    } else if (word == ".entry" || word == ".func") {
      function();
    } else if (is_space(word)) {
      for (Variable& declared : declaration()) module_.variables.push_back(std::move(declared));
    } else {
      in_.fail("a function or a variable");
    }
  }

  /// All that precedes the name.
  Variable qualifiers() {
    if (!is_space(in_.peek())) in_.fail("a state space");
    Variable variable{.space = std::string(in_.take().substr(1))};
    while (in_.peek().starts_with('.')) {
      const std::string_view word = in_.take();
      if (word.ends_with(".align")) {
        const Count alignment = in_.count();
        if (!std::has_single_bit(static_cast<std::uint64_t>(alignment))) in_.fail("a power of two");
        if (word == ".align") variable.alignment = alignment;
      } else if (word == ".v2" || word == ".v4") {
        variable.elements = word[2] - '0';
      } else if (word == ".attribute") {
        while (!in_.accept(")")) in_.take();
      } else if (const auto type = type_named(word.substr(1))) {
        variable.type = type;
      }
    }
    if (variable.type) variable.alignment = std::max<Count>(variable.alignment, variable.type->bytes());
    return variable;
  }

  Variable named(Variable variable) {
    variable.name = in_.name();
    if (in_.accept("<")) {
      variable.numbered = true;
      variable.elements = in_.count();
      in_.expect(">");
    }
    while (in_.accept("[")) {
      variable.elements *= in_.peek() == "]" ? 0 : in_.count();
      if (variable.elements >= Count{1} << 31) in_.fail("a smaller array");
      in_.expect("]");
    }
    if (in_.accept("=")) initializer(variable);
    return variable;
  }

  void initializer(Variable& variable) {
    int depth = 0;
    do {
      while (in_.accept("{")) ++depth;
      const bool generic = in_.accept("generic");
      if (generic) in_.expect("(");
      Operand value = simple_operand();
      if (generic) in_.expect(")");
      if (in_.accept("+")) value.value += in_.number().value;
      variable.values.push_back(std::move(value));
      while (depth > 0 && in_.accept("}")) --depth;
    } while (depth > 0 && in_.accept(","));
    if (depth > 0) in_.fail("“}”");
    if (variable.elements == 0) variable.elements = std::ssize(variable.values);
    if (std::ssize(variable.values) > variable.elements) in_.fail("fewer values");
  }

  std::vector<Variable> declaration() {
    const Variable common = qualifiers();
    std::vector<Variable> variables;
    do variables.push_back(named(common));
    while (in_.accept(","));
    in_.expect(";");
    return variables;
  }

  std::vector<Variable> parameters() {
    std::vector<Variable> variables;
    if (!in_.accept("(") || in_.accept(")")) return variables;
    do variables.push_back(named(qualifiers()));
    while (in_.accept(","));
    in_.expect(")");
    return variables;
  }

  void function() {
    Function made{.is_kernel = in_.take() == ".entry"};
    made.results = parameters();
    made.name = in_.name();
    made.parameters = parameters();
    while (!in_.accept("{")) {
      if (in_.accept(";")) return;
      if (in_.take() != ".maxntid") continue;
      made.most_threads = 1;
      do made.most_threads = std::min<Count>(made.most_threads * in_.count(), 1024);
      while (in_.accept(","));
    }
    location_ = -1;
    for (int depth = 1;;) {
      if (in_.peek() == "{" && ++depth > 64) in_.fail("fewer nested blocks");
      if (in_.peek() == "}" && --depth == 0) break;
      statement(made.body);
      if (made.location < 0) made.location = location_;
    }
    in_.take();
    module_.functions.push_back(std::move(made));
  }

  void statement(std::vector<Statement>& body) {
    Statement made{.ptx_line = in_.line(), .location = location_};
    if (in_.accept(".loc")) return location();
    if (in_.accept(".pragma")) {
      made.form = Statement::Form::no_unroll;
      while (!in_.accept(";")) {
        if (in_.take().find("nounroll") != std::string_view::npos) body.push_back(made);
      }
      return;
    }
    if (is_space(in_.peek())) {
      made.form = Statement::Form::declaration;
      for (Variable& declared : declaration()) {
        made.variable = std::move(declared);
        body.push_back(made);
      }
      return;
    }
    if (in_.accept("{")) {
      made.form = Statement::Form::open;
    } else if (in_.accept("}")) {
      made.form = Statement::Form::close;
    } else {
      instruction_or_label(made);
    }
    body.push_back(std::move(made));
  }

  void instruction_or_label(Statement& made) {
    if (in_.accept("@")) made.guard = simple_operand();
    made.text = in_.name();
    if (in_.accept(":")) {
      made.form = Statement::Form::label;
      if (in_.accept(".callprototype")) {
        while (!in_.accept(";")) in_.take();
      }
      if (!in_.accept(".branchtargets")) return;
      made.form = Statement::Form::targets;
    }
    if (in_.accept(";")) return;
    do made.operands.push_back(operand());
    while (in_.accept(","));
    in_.expect(";");
  }

  std::array<Count, 3> position() { return {in_.count(), in_.count(), in_.count()}; }

  void location() {
    const auto here = position();
    Location made{.file = here[0], .line = static_cast<int>(here[1])};
    while (in_.accept(",")) {
      if (in_.accept("inlined_at")) {
        const auto caller = position();
        const auto known = latest_.find(caller);
        made.inlined_at =
            known != latest_.end() ? known->second : add({caller[0], static_cast<int>(caller[1])});
      } else {
        in_.expect("function_name");
        simple_operand();
      }
    }
    location_ = latest_[here] = add(made);
  }

  int add(Location made) {
    module_.locations.push_back(made);
    return static_cast<int>(module_.locations.size()) - 1;
  }

  Operand simple_operand() {
    if (in_.at_number() || in_.peek() == "-") return in_.number();
    Operand made{.form = Operand::Form::name, .negated = in_.accept("!")};
    made.name = in_.name();
    if (in_.accept("+") || in_.peek() == "-") made.value = in_.number().value;
    return made;
  }

  Operand list(std::string_view close) {
    Operand made{.form = Operand::Form::list};
    if (in_.accept(close)) return made;
    do made.items.push_back(simple_operand());
    while (in_.accept(","));
    in_.expect(close);
    return made;
  }

  Operand operand() {
    if (in_.accept("(")) return list(")");
    if (in_.accept("[")) {
      Operand made = simple_operand();
      made.form = Operand::Form::address;
      // Textures have coordinates here. They are read past so that the instruction is refused by name.
      if (in_.accept(",")) {
        made.form = Operand::Form::list;
        while (in_.peek() != "]") in_.take();
      }
      in_.expect("]");
      return made;
    }
    Operand made = in_.accept("{") ? list("}") : simple_operand();
    if (!in_.accept("|")) return made;
    Operand pair{.form = Operand::Form::list};
    pair.items.push_back(std::move(made));
    pair.items.push_back(simple_operand());
    return pair;
  }

  Tokens in_;
  Module module_;
  int location_ = -1;
  std::map<std::array<Count, 3>, int> latest_;
};

}  // namespace

std::optional<Type> type_named(std::string_view name) {
  if (name == "pred") return Type{'p', 1};
  if (name.empty() || std::string_view("busf").find(name[0]) == std::string_view::npos) return {};
  for (const int bits : {8, 16, 32, 64}) {
    if (name.substr(1) == std::to_string(bits) && (name[0] != 'f' || bits >= 32)) return Type{name[0], bits};
  }
  return {};
}

std::uint64_t literal_bits(const Operand& number, Type type) {
  if (type.kind != 'f') return number.value;
  if (number.form == Operand::Form::f64 && type.bits == 32)
    return std::bit_cast<std::uint32_t>(static_cast<float>(std::bit_cast<double>(number.value)));
  if (number.form == Operand::Form::f32 && type.bits == 64)
    return std::bit_cast<std::uint64_t>(
        double{std::bit_cast<float>(static_cast<std::uint32_t>(number.value))});
  return number.value;
}

Module read(std::string_view text) {
  return Reader(text).read();
}

}  // namespace warpglass::ptx
