#include <cstdlib>
#include <memory>

#include <cxxabi.h>

#include "model/text.hpp"
#include "ptx/module.hpp"

namespace warpglass::ptx {

namespace {

/// The name in C++, and then the type of each parameter.
std::vector<std::string> signature(const std::string& symbol) {
  if (!symbol.starts_with("_Z")) return {symbol};
  std::string text = demangled(symbol);
  if (text.starts_with("void ")) text.erase(0, 5);
  std::vector<std::string> parts(1);
  int depth = 0;
  for (const char c : text) {
    if (c == ')' || c == '>') --depth;
    if ((c == '(' && depth == 0) || (c == ',' && depth == 1 && parts.size() > 1))
      parts.emplace_back();
    else
      parts.back() += c;
    if (c == '(' || c == '<') ++depth;
  }
  return parts;
}

}  // namespace

std::string demangled(const std::string& symbol) {
  if (!symbol.starts_with("_Z") || symbol.size() > 1000) return symbol;
  const std::unique_ptr<char, void (*)(void*)> plain(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
  return plain ? replace_all(plain.get(), "(anonymous namespace)::", "") : symbol;
}

std::string source_name(const std::string& symbol) {
  return signature(symbol).front();
}

std::vector<std::string> parameter_types(const std::string& symbol) {
  auto parts = signature(symbol);
  parts.erase(parts.begin());
  if (!parts.empty() && parts.back().ends_with(')')) parts.back().pop_back();
  return parts;
}

std::vector<bool> pointer_parameters(const std::string& symbol) {
  std::vector<bool> pointers;
  for (const std::string& type : parameter_types(symbol))
    pointers.push_back(type.find_first_of("*&") != std::string::npos);
  return pointers;
}

const Function& find_kernel(const Module& module, std::string_view name) {
  const std::string wanted = replace_all(name, " ", "");
  std::vector<std::string> all;
  std::vector<std::string> matching;
  const Function* found = nullptr;
  for (const Function& function : module.functions) {
    if (!function.is_kernel) continue;
    if (function.name == name) return function;
    all.push_back(source_name(function.name));
    const std::string full = replace_all(all.back(), " ", "");
    const std::string bare = full.substr(0, full.find('<'));
    if (full == wanted || bare == wanted || bare.ends_with("::" + wanted)) {
      found = &function;
      matching.push_back(all.back() + " (" + function.name + ")");
    }
  }
  if (matching.size() == 1) return *found;
  if (matching.empty()) {
    throw Refusal(say("no-such-kernel",
                      "There is no kernel “{name}”. The file has: {kernels}. A template needs its arguments, "
                      "as in sum<256>.",
                      {{"name", excerpt(name)}, {"kernels", all.empty() ? "none" : join(all, ", ")}})
                      .about("kernel"));
  }
  throw Refusal(say("ambiguous-kernel", "“{name}” could be any of: {kernels}.",
                    {{"name", excerpt(name)}, {"kernels", join(matching, ", ")}})
                    .about("kernel"));
}

}  // namespace warpglass::ptx
