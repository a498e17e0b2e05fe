#include "simulator/finding.hpp"

#include <algorithm>

namespace warpglass::simulator {

std::string spell(Dim3 at) {
  std::string text = std::to_string(at.x);
  if (at.y == 0 && at.z == 0) return text;
  text += ", " + std::to_string(at.y);
  if (at.z != 0) text += ", " + std::to_string(at.z);
  return '(' + text + ')';
}

Message describe(const Finding& finding) {
  const NamedArgument line("line", finding.line);
  const NamedArgument thread("thread", spell(finding.thread));
  const NamedArgument block("block", spell(finding.block));
  const auto& args = finding.message.args;
  if (finding.kind != "out-of-bounds" || !args.contains("size"))
    return clause("Line {line:plain}, thread {thread} of block {block}: {finding}",
                  {line, thread, block, {"finding", finding.message}});
  const auto number = [&](const char* name) { return std::get<Count>(args.at(name)); };
  // An element is a record, or else as wide as the access, which is how the kernel itself counts.
  const Count width = finding.element_bytes > 0 ? finding.element_bytes : number("width");
  const Count offset = number("offset");
  const auto& operation = std::get<std::string>(args.at("operation"));
  const char* verb = operation == "read" ? "reads" : (operation == "write" ? "writes" : "updates");
  return say("element-outside",
             "Line {line:plain}, thread {thread} of block {block} {verb} element {index} of {buffer}, a "
             "buffer of {count}.",
             {line,
              thread,
              block,
              {"verb", verb},
              {"index", offset < 0 ? -ceil_div(-offset, width) : offset / width},
              {"buffer", std::get<std::string>(args.at("name"))},
              {"count", number("size") / width}});
}

void add_new(std::vector<Finding>& known, const std::vector<Finding>& more) {
  for (const Finding& finding : more) {
    const auto same = [&](const Finding& each) {
      return each.kind == finding.kind && each.line == finding.line;
    };
    if (std::ranges::none_of(known, same)) known.push_back(finding);
  }
}

}  // namespace warpglass::simulator
