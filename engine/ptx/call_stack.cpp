#include "ptx/call_stack.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "ptx/numbers.hpp"

namespace warpglass::ptx {
namespace {

constexpr Type stack_address{'u', 64};
constexpr Count slot_bytes = 8;

/// Any vector may then lie at the top.
Count aligned_size(Count bytes) {
  return round_up(bytes, 16);
}

void add_names(std::set<std::string>& names, const Operand& operand) {
  if (!operand.name.empty()) names.insert(operand.name);
  for (const Operand& item : operand.items) add_names(names, item);
}

bool writes_first_operand(const Statement& statement) {
  const auto is = [&](const char* name) { return statement.text.starts_with(name); };
  return !statement.operands.empty() && statement.operands[0].form != Operand::Form::address && !is("bar") &&
         !is("bra") && !is("brx") && !is("call") && !is("nanosleep");
}

std::vector<std::size_t> successors(const std::vector<Statement>& body, std::size_t at) {
  const Statement& statement = body[at];
  const bool is_instruction = statement.form == Statement::Form::instruction;
  const bool jumps = is_instruction && statement.text.starts_with("bra") && !statement.operands.empty();
  const bool chooses = is_instruction && statement.text.starts_with("brx");
  std::vector<std::size_t> next;
  if (statement.guard || !(jumps || statement.text == "ret")) next.push_back(at + 1);
  for (std::size_t i = 0; (jumps || chooses) && i < body.size(); ++i) {
    if (body[i].form == Statement::Form::label && (chooses || body[i].text == statement.operands[0].name))
      next.push_back(i);
  }
  return next;
}

}  // namespace

bool can_reach(const Module& module, const Function& from, const Function& to) {
  std::vector<const Function*> reached{&from};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Statement& statement : reached[i]->body) {
      if (!statement.text.starts_with("call")) continue;
      for (const Operand& operand : statement.operands) {
        const auto callee = std::ranges::find(module.functions, operand.name, &Function::name);
        if (callee == module.functions.end()) continue;
        if (&*callee == &to) return true;
        if (std::ranges::count(reached, &*callee) == 0) reached.push_back(&*callee);
      }
    }
  }
  return false;
}

std::vector<std::string> live_after(const Function& function, const Statement& statement) {
  const std::vector<Statement>& body = function.body;
  std::vector<std::set<std::string>> live_before(body.size() + 1);
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::size_t at = body.size(); at-- > 0;) {
      std::set<std::string> live;
      for (const std::size_t next : successors(body, at))
        live.insert(live_before[next].begin(), live_before[next].end());
      const bool writes = writes_first_operand(body[at]);
      std::set<std::string> written;
      if (writes && !body[at].guard) add_names(written, body[at].operands[0]);
      for (const std::string& name : written) live.erase(name);
      for (std::size_t i = writes ? 1 : 0; i < body[at].operands.size(); ++i)
        add_names(live, body[at].operands[i]);
      if (body[at].guard) add_names(live, *body[at].guard);
      changed = changed || live != live_before[at];
      live_before[at] = std::move(live);
    }
  }
  const std::set<std::string>& live = live_before[&statement - body.data() + 1];
  return {live.begin(), live.end()};
}

void CallStack::clear() {
  if (top_ == zero_register) {
    const Variable stack{
        .space = "local", .name = "call stack", .type = Type{'b', 8}, .elements = bytes, .alignment = 16};
    builder_.declare(stack);
    bottom_ = builder_.address_of(stack.name);
    top_ = builder_.fresh();
    builder_.program.recurses = true;
  }
  builder_.emit({.op = Op::mov, .type = stack_address, .out = {top_}, .in = {builder_.constant(bottom_)}});
}

void CallStack::grow(Count more) {
  builder_.emit({.op = Op::add,
                 .type = stack_address,
                 .out = {top_},
                 .in = {top_, builder_.constant(aligned_size(more))}});
  const Register overflows =
      builder_.compute(Op::compare, stack_address, {top_, builder_.constant(bottom_ + bytes)}, greater);
  builder_.emit({.op = Op::trap, .flags = stack_overflow, .guard = overflows, .guard_value = true});
}

void CallStack::shrink(Count less) {
  builder_.emit({.op = Op::sub,
                 .type = stack_address,
                 .out = {top_},
                 .in = {top_, builder_.constant(aligned_size(less))}});
}

void CallStack::push(const std::vector<Register>& values) {
  grow(slot_bytes * std::ssize(values));
  move(Op::store, values);
}

void CallStack::pop(const std::vector<Register>& values) {
  move(Op::load, values);
  shrink(slot_bytes * std::ssize(values));
}

void CallStack::move(Op op, const std::vector<Register>& values) {
  Count offset = 0;
  for (const Register value : values) {
    Instruction access{.op = op,
                       .type = {'b', builder_.program.registers[value].is_wide ? 64 : 32},
                       .space = Space::local,
                       .base = top_,
                       .offset = static_cast<std::uint64_t>(offset -= slot_bytes)};
    (op == Op::store ? access.in : access.out)[0] = value;
    builder_.emit(access);
  }
}

}  // namespace warpglass::ptx
