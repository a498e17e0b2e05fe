// What each PTX instruction means, in the executor's operations.
#include <algorithm>
#include <utility>

#include "model/text.hpp"
#include "ptx/builder.hpp"

namespace warpglass::ptx {
namespace {

using Form = Operand::Form;

constexpr Type predicate{'p', 1};
constexpr Type u32{'u', 32};
constexpr Type u64{'u', 64};

template <class T>
using Choices = std::initializer_list<std::pair<const char*, T>>;

/// An instruction that is one operation on a few values.
struct Plain {
  std::string_view name;
  Op op;
  std::size_t inputs;
  std::string_view kinds;  ///< of the types that it takes
};

constexpr Plain plain_instructions[] = {
    {"add", Op::add, 2, "usf"},      {"sub", Op::sub, 2, "usf"},         {"mul", Op::mul, 2, "usf"},
    {"mad", Op::mad, 3, "usf"},      {"fma", Op::mad, 3, "f"},           {"div", Op::div, 2, "usf"},
    {"rem", Op::rem, 2, "us"},       {"abs", Op::abs, 1, "sf"},          {"neg", Op::neg, 1, "sf"},
    {"min", Op::min, 2, "usf"},      {"max", Op::max, 2, "usf"},         {"sad", Op::sad, 3, "us"},
    {"and", Op::bit_and, 2, "bp"},   {"or", Op::bit_or, 2, "bp"},        {"xor", Op::bit_xor, 2, "bp"},
    {"not", Op::bit_not, 1, "bp"},   {"cnot", Op::cnot, 1, "b"},         {"lop3", Op::lop3, 4, "b"},
    {"shl", Op::shl, 2, "b"},        {"shr", Op::shr, 2, "bus"},         {"shf", Op::funnel_left, 3, "b"},
    {"popc", Op::popc, 1, "b"},      {"clz", Op::clz, 1, "b"},           {"bfind", Op::bfind, 1, "us"},
    {"brev", Op::brev, 1, "b"},      {"bfe", Op::bfe, 3, "us"},          {"bfi", Op::bfi, 4, "b"},
    {"prmt", Op::prmt, 3, "b"},      {"selp", Op::select, 3, "busf"},    {"mul24", Op::mul24, 2, "us"},
    {"dp4a", Op::dp4a, 3, "us"},     {"rcp", Op::rcp, 1, "f"},           {"sqrt", Op::sqrt, 1, "f"},
    {"rsqrt", Op::rsqrt, 1, "f"},    {"sin", Op::sin, 1, "f"},           {"cos", Op::cos, 1, "f"},
    {"lg2", Op::lg2, 1, "f"},        {"ex2", Op::ex2, 1, "f"},           {"tanh", Op::tanh, 1, "f"},
    {"testp", Op::classify, 1, "f"}, {"copysign", Op::copysign, 2, "f"}, {"fns", Op::fns, 3, "b"},
};

class Opcode {
 public:
  Opcode(Builder& builder, const Statement& statement)
      : builder_(builder), statement_(statement), modifiers_(split(statement.text, ".")) {
    name_ = modifiers_.front();
    modifiers_.erase(modifiers_.begin());
  }

  void decode() {
    if (is({"ld", "ldu", "st"}))
      load_or_store();
    else if (is({"atom", "red"}))
      atomic();
    else if (is({"mov"}))
      move();
    else if (is({"cvt"}))
      convert();
    else if (is({"cvta", "isspacep"}))
      address_space();
    else if (is({"setp", "set"}))
      compare();
    else if (is({"slct"}))
      select_by_sign();
    else if (is({"bar", "barrier"}))
      barrier();
    else if (is({"shfl", "vote", "match", "redux"}))
      collective();
    else if (is({"addc", "subc", "madc"}) || (is({"add", "sub", "mad"}) && has("cc")))
      carry_chain();
    else if (is({"exit", "trap", "activemask", "membar", "fence", "nanosleep"}))
      control();
    else
      arithmetic();
    // A modifier that nothing took could change the meaning.
    if (!modifiers_.empty()) refuse();
    // A release is a fence and then the write.
    if (releases_) builder_.emit({.op = Op::fence, .flags = reaches_other_blocks_});
    made_.pipe = pipe();
    builder_.emit(made_);
  }

 private:
  [[noreturn]] void refuse() const { builder_.unsupported("the instruction {name}", statement_.text); }

  Pipe pipe() const {
    if (!is_arithmetic(made_.op) || is({"mov"})) return Pipe::none;
    const bool real = made_.type.kind == 'f' || (made_.op == Op::convert && made_.from.kind == 'f');
    if (!real) return Pipe::integer;
    if (made_.op == Op::convert) return Pipe::special;
    if (made_.type.bits == 64) return Pipe::float64;
    return is({"div", "rcp", "sqrt", "rsqrt", "sin", "cos", "lg2", "ex2", "tanh"}) ? Pipe::special
                                                                                   : Pipe::float32;
  }

  bool is(std::initializer_list<std::string_view> names) const {
    return std::find(names.begin(), names.end(), name_) != names.end();
  }

  bool has(std::string_view modifier) const {
    return std::find(modifiers_.begin(), modifiers_.end(), modifier) != modifiers_.end();
  }

  bool take(std::string_view modifier) { return std::erase(modifiers_, modifier) > 0; }

  void allow(std::initializer_list<std::string_view> modifiers) {
    for (const std::string_view modifier : modifiers) take(modifier);
  }

  template <class T>
  T choose(Choices<T> choices, std::optional<T> otherwise = {}) {
    for (const auto& choice : choices) {
      if (take(choice.first)) return choice.second;
    }
    if (!otherwise) refuse();
    return *otherwise;
  }

  Type take_type(std::string_view kinds) {
    for (auto modifier = modifiers_.begin(); modifier != modifiers_.end(); ++modifier) {
      const auto type = type_named(*modifier);
      if (!type || kinds.find(type->kind) == std::string_view::npos) continue;
      modifiers_.erase(modifier);
      return *type;
    }
    refuse();
  }

  void expect_operands(std::size_t count) const {
    if (statement_.operands.size() != count) builder_.malformed("it has the wrong number of operands");
  }

  const Operand& operand(std::size_t index) const {
    if (index >= statement_.operands.size()) builder_.malformed("it has too few operands");
    return statement_.operands[index];
  }

  Register source(std::size_t index, Type type) { return builder_.source(operand(index), type); }

  /// `d` or `d|p`.
  void results() {
    const Operand& result = operand(0);
    const bool pair = result.items.size() == 2;
    made_.out[0] = builder_.destination(pair ? result.items[0] : result);
    if (pair) made_.out[1] = builder_.destination(result.items[1]);
  }

  void result_and_inputs(std::size_t inputs, Type type) {
    expect_operands(inputs + 1);
    results();
    for (std::size_t i = 0; i < inputs; ++i) made_.in[i] = source(i + 1, type);
  }

  void float_modifiers() {
    made_.rounding = choose<Rounding>(
        {{"rn", Rounding::nearest}, {"rz", Rounding::zero}, {"rm", Rounding::down}, {"rp", Rounding::up}},
        Rounding::nearest);
    made_.flush = take("ftz");
    made_.saturate = take("sat");
  }

  void arithmetic() {
    const auto* plain = std::find_if(std::begin(plain_instructions), std::end(plain_instructions),
                                     [this](const Plain& known) { return known.name == name_; });
    if (plain == std::end(plain_instructions)) refuse();
    made_.op = plain->op;
    made_.type = take_type(plain->kinds);
    result_and_inputs(plain->inputs, made_.type);
    if (made_.op == Op::select) {
      made_.type.kind = 'b';
    } else if (made_.op == Op::classify) {
      made_.flags = choose<unsigned>({{"finite", is_normal | is_subnormal},
                                      {"infinite", is_infinite},
                                      {"number", is_normal | is_subnormal | is_infinite},
                                      {"notanumber", is_nan},
                                      {"normal", is_normal},
                                      {"subnormal", is_subnormal}});
    } else if (made_.type.kind == 'f') {
      float_modifiers();
      made_.approximate = take("approx") || take("full");
    } else {
      integer_modifiers();
    }
  }

  void integer_modifiers() {
    if (is({"mul"})) made_.op = choose<Op>({{"lo", Op::mul}, {"hi", Op::mul_hi}, {"wide", Op::mul_wide}});
    if (is({"mad"})) made_.op = choose<Op>({{"lo", Op::mad}, {"hi", Op::mad_hi}, {"wide", Op::mad_wide}});
    if (is({"mul24"})) made_.op = choose<Op>({{"lo", Op::mul24}, {"hi", Op::mul24_hi}});
    if (is({"add", "sub"}) && made_.type.bits == 32) made_.saturate = take("sat");
    if (is({"bfind"})) made_.flags = take("shiftamt");
    if (is({"dp4a"})) made_.from = take_type("us");
    if (is({"shf"})) {
      made_.op = choose<Op>({{"l", Op::funnel_left}, {"r", Op::funnel_right}});
      made_.saturate = choose<bool>({{"clamp", true}, {"wrap", false}});
    }
  }

  void carry_chain() {
    made_.type = take_type("us");
    made_.op = name_.starts_with("sub") ? Op::sub_borrow : Op::add_carry;
    const bool product = name_.starts_with("mad");
    result_and_inputs(product ? 3 : 2, made_.type);
    if (product) {
      const Op half = choose<Op>({{"lo", Op::mul}, {"hi", Op::mul_hi}});
      made_.in = {builder_.compute(half, made_.type, made_.in), made_.in[2]};
    }
    made_.in[2] = name_.ends_with('c') ? carry_register : zero_register;
    made_.out[1] = take("cc") ? carry_register : discard_register;
  }

  void move() {
    expect_operands(2);
    const Type type = take_type("busfp");
    made_.type = {'b', type.bits};
    const auto& parts = operand(operand(0).form == Form::list ? 0 : 1).items;
    if (parts.empty()) return result_and_inputs(1, type);
    if ((parts.size() != 2 && parts.size() != 4) || type.bits < 16) refuse();
    const int bits = type.bits / static_cast<int>(parts.size());
    const bool unpack = operand(0).form == Form::list;
    const Register width = builder_.constant(bits);
    Register whole = unpack ? builder_.compute(Op::mov, u64, {source(1, type)}) : zero_register;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const Register start = builder_.constant(i * bits);
      if (unpack) {
        Instruction part{.op = Op::bfe, .type = u64, .in = {whole, start, width}};
        part.out[0] = builder_.destination(parts[i]);
        builder_.emit(part);
      } else {
        whole = builder_.compute(Op::bfi, u64, {builder_.source(parts[i], {'b', bits}), whole, start, width});
      }
    }
    made_.in[0] = whole;
    if (!unpack) results();
  }

  void convert() {
    made_.op = Op::convert;
    made_.type = take_type("usf");
    made_.from = take_type("usf");
    float_modifiers();
    made_.to_integral = has("rni") || has("rzi") || has("rmi") || has("rpi");
    made_.rounding = choose<Rounding>(
        {{"rni", Rounding::nearest}, {"rzi", Rounding::zero}, {"rmi", Rounding::down}, {"rpi", Rounding::up}},
        made_.rounding);
    result_and_inputs(1, made_.from);
  }

  Space take_space() {
    return choose<Space>({{"global", Space::global},
                          {"shared", Space::shared},
                          {"shared::cta", Space::shared},
                          {"local", Space::local},
                          {"const", Space::constant},
                          {"param", Space::parameter}},
                         Space::generic);
  }

  void address_space() {
    const Space space = take_space();
    const std::uint64_t window = space == Space::shared  ? shared_window
                                 : space == Space::local ? local_window
                                                         : 0;
    result_and_inputs(1, u64);
    made_.type = u64;
    if (is({"cvta"})) {
      if (!take("u64")) refuse();
      made_.op = take("to") ? Op::sub : Op::add;
      made_.in[1] = builder_.constant(window);
      return;
    }
    if (window == 0 && space != Space::global) refuse();
    made_.op = Op::compare;
    made_.flags = window == 0 ? less : equal;
    made_.in = {builder_.compute(Op::shr, u64, {made_.in[0], builder_.constant(region_bits)}),
                builder_.constant((window == 0 ? shared_window : window) >> region_bits)};
  }

  void compare() {
    const bool as_value = is({"set"});
    const Type result = as_value ? take_type("usf") : predicate;
    made_.op = Op::compare;
    made_.type = take_type("busf");
    made_.flush = take("ftz");
    // clang-format off
    made_.flags = choose<unsigned>({
        {"eq", equal}, {"ne", less | greater}, {"lt", less}, {"le", less | equal}, {"gt", greater},
        {"ge", greater | equal}, {"lo", less}, {"ls", less | equal}, {"hi", greater}, {"hs", greater | equal},
        {"equ", equal | unordered}, {"neu", less | greater | unordered}, {"ltu", less | unordered},
        {"leu", less | equal | unordered}, {"gtu", greater | unordered}, {"geu", greater | equal | unordered},
        {"num", less | equal | greater}, {"nan", unordered}});
    // clang-format on
    const Op join = choose<Op>({{"and", Op::bit_and}, {"or", Op::bit_or}, {"xor", Op::bit_xor}}, Op::mov);
    result_and_inputs(join == Op::mov ? 2 : 3, made_.type);
    const auto out = made_.out;
    if (join == Op::mov && !as_value && out[1] == discard_register) return;

    const Register other = made_.in[2];
    const Register holds = builder_.compute(Op::compare, made_.type, made_.in, made_.flags);
    builder_.program.code.back().flush = made_.flush;
    const Register joined = builder_.compute(join, predicate, {holds, other});
    if (out[1] != discard_register) {
      const Register fails = builder_.compute(Op::bit_not, predicate, {holds});
      builder_.emit({.op = join, .type = predicate, .out = {out[1]}, .in = {fails, other}});
    }
    const std::uint64_t truth = result.kind == 'f' ? std::bit_cast<std::uint32_t>(1.0F) : result.mask();
    made_ = {
        .op = Op::select, .type = u64, .out = out, .in = {builder_.constant(truth), zero_register, joined}};
  }

  void select_by_sign() {
    made_.op = Op::select;
    result_and_inputs(3, take_type("busf"));
    made_.type = u64;
    made_.in[2] = builder_.compute(Op::compare, take_type("sf"), {made_.in[2]}, greater | equal);
  }

  /// There is no cache here, so these change no value. They matter to the check for races.
  void allow_ordering() {
    releases_ = is({"st", "atom", "red"}) && (has("release") || has("acq_rel"));
    reaches_other_blocks_ = !has("cta");
    allow({"weak", "volatile", "mmio", "relaxed", "acquire", "release", "acq_rel", "sc", "cta", "gl", "gpu",
           "sys"});
  }

  void load_or_store() {
    const bool store = is({"st"});
    expect_operands(2);
    made_.ordered =
        has("volatile") || has("relaxed") || has("acquire") || has("release") || has("cv") || has("cg");
    allow_ordering();
    made_.read_only = take("nc");
    allow({"ca", "cg", "cs", "lu", "cv", "wb", "wt", "L1::evict_normal", "L1::evict_first", "L1::evict_last",
           "L1::no_allocate", "L2::64B", "L2::128B", "L2::256B"});
    made_.op = store ? Op::store : Op::load;
    made_.space = take_space();
    made_.elements = choose<int>({{"v2", 2}, {"v4", 4}}, 1);
    made_.type = take_type("busf");
    if (made_.elements * made_.type.bytes() > 16) refuse();
    builder_.set_address(made_, operand(store ? 0 : 1));
    const Operand& data = operand(store ? 1 : 0);
    const bool list = data.form == Form::list;
    if ((list ? std::ssize(data.items) : 1) != made_.elements)
      builder_.malformed("its vector has the wrong length");
    for (int i = 0; i < made_.elements; ++i) {
      const Operand& element = list ? data.items[i] : data;
      if (store)
        made_.in[i] = builder_.source(element, made_.type);
      else
        made_.out[i] = builder_.destination(element);
    }
  }

  Op take_combination() {
    return choose<Op>({{"add", Op::add},
                       {"min", Op::min},
                       {"max", Op::max},
                       {"and", Op::bit_and},
                       {"or", Op::bit_or},
                       {"xor", Op::bit_xor},
                       {"inc", Op::increment},
                       {"dec", Op::decrement},
                       {"exch", Op::exchange},
                       {"cas", Op::compare_and_swap}});
  }

  void atomic() {
    made_.flags = has("sys");  // so the host may use the same word meanwhile
    allow_ordering();
    made_.op = Op::atomic;
    made_.space = take_space();
    made_.combine = take_combination();
    made_.type = take_type(made_.combine == Op::add ? "usf" : "bus");
    made_.flush = made_.type.kind == 'f' && made_.type.bits == 32;  // but not in shared memory
    const std::size_t address = is({"atom"}) ? 1 : 0;
    const std::size_t inputs = made_.combine == Op::compare_and_swap ? 2 : 1;
    expect_operands(address + 1 + inputs);
    made_.ordered = true;
    if (address == 1) results();
    builder_.set_address(made_, operand(address));
    for (std::size_t i = 0; i < inputs; ++i) made_.in[i] = source(address + 1 + i, made_.type);
  }

  void barrier() {
    allow({"cta", "aligned"});
    if (take("warp") && take("sync")) {
      expect_operands(1);
      made_ = {.op = Op::warp_barrier, .base = source(0, u32)};
      return;
    }
    made_.op = Op::barrier;
    const bool reduces = choose<bool>({{"sync", false}, {"red", true}});
    if (statement_.operands.size() > (reduces ? 3 : 1)) builder_.unsupported("a barrier for part of a block");
    if (!reduces) return;
    made_.combine = choose<Op>({{"popc", Op::add}, {"and", Op::bit_and}, {"or", Op::bit_or}});
    take_type("up");
    results();
    made_.in[0] = source(2, predicate);
  }

  void collective() {
    if (!take("sync")) refuse();
    if (is({"shfl"})) {
      made_.op = choose<Op>({{"up", Op::shuffle_up},
                             {"down", Op::shuffle_down},
                             {"bfly", Op::shuffle_xor},
                             {"idx", Op::shuffle_index}});
    } else if (is({"vote"})) {
      made_.op = choose<Op>(
          {{"all", Op::vote_all}, {"any", Op::vote_any}, {"uni", Op::vote_uniform}, {"ballot", Op::ballot}});
    } else if (is({"match"})) {
      made_.op = choose<Op>({{"any", Op::match_any}, {"all", Op::match_all}});
    } else {
      made_.op = Op::reduce;
      made_.combine = take_combination();
    }
    made_.type = take_type("busp");
    const std::size_t inputs = is({"shfl"}) ? 4 : 2;
    result_and_inputs(inputs, made_.type);
    made_.base = std::exchange(made_.in[inputs - 1], zero_register);
  }

  void control() {
    if (is({"activemask"})) {
      made_.op = Op::active_mask;
      result_and_inputs(0, take_type("b"));
    } else if (is({"exit", "trap"})) {
      made_.op = is({"exit"}) ? Op::exit : Op::trap;
    } else {
      made_.op = is({"nanosleep"}) ? Op::sleep : Op::fence;
      allow_ordering();
      made_.flags = reaches_other_blocks_;
      if (is({"nanosleep"})) take_type("u");
    }
  }

  Builder& builder_;
  const Statement& statement_;
  std::vector<std::string> modifiers_;  ///< those not yet understood
  std::string name_;
  Instruction made_;
  bool releases_ = false;
  bool reaches_other_blocks_ = true;
};

}  // namespace

void decode_instruction(Builder& builder, const Statement& statement) {
  Opcode(builder, statement).decode();
}

}  // namespace warpglass::ptx
