// The pieces from which headlines are built. Each is a message inside another, so each can be translated.
#pragma once

#include "model/measurement.hpp"
#include "report/comparison.hpp"

namespace warpglass::findings {

/// Words that go around a claim, with the gap `{message}` for it. The default adds nothing.
struct Frame {
  std::string code;
  std::string pattern;
};

/// Returns the claim in its frame, whose code follows the claim's.
inline Message framed(const Message& claim, const Frame& frame,
                      std::initializer_list<NamedArgument> args = {}) {
  Message whole = frame.pattern.empty() ? claim : claim.inside(frame.pattern, args);
  if (!frame.code.empty()) whole.code += '-' + frame.code;
  return whole;
}

/// Puts `code` before the message's own.
inline Message under(const std::string& code, Message message) {
  message.code.insert(0, code + '-');
  return message;
}

inline Frame by_verdict(Verdict verdict, const char* faster, const char* same, const char* slower) {
  if (verdict == Verdict::same) return {"same", same};
  return verdict == Verdict::faster ? Frame{"faster", faster} : Frame{"slower", slower};
}

inline Message say(const Frame& sentence, std::initializer_list<NamedArgument> args) {
  return warpglass::say(sentence.code, sentence.pattern, args);
}
using warpglass::say;

/// Its code is `faster`, `same` or `slower`.
inline Message against(const Message& name, const Comparison& result, const Message& baseline) {
  return say(by_verdict(result.verdict, "{name} is {ratio:ratio} faster than {baseline}",
                        "{name} takes about the same time as {baseline}",
                        "{name} is {ratio:ratio} slower than {baseline}"),
             {{"name", name}, {"ratio", result.ratio}, {"baseline", baseline}});
}

inline Frame transfers(bool counted) {
  if (counted) return {"with-transfers", "{message}, transfers included"};
  return {"without-transfers", "{message}, not counting transfers"};
}

/// Says what that time counts. Empty for the CPU.
inline Frame transfers(const Measurement& timed, Measure measure) {
  if (timed.processor == Processor::cpu) return {};
  if (counts_transfers(timed, measure)) return transfers(true);
  // Neither has transfers, but they differ by the launch, and so must their words.
  return {"without-transfers",
          measure == Measure::end_to_end ? "{message}, launch included" : "{message}, by kernel time"};
}

inline Message without_setup(const Message& claim, double seconds) {
  return claim.inside("{message}, not counting {setup:seconds} of set-up", {{"setup", seconds}});
}

inline Message at(const Message& where, const Message& claim) {
  return claim.inside("At {where}, {message}", {{"where", where}});
}

inline Message with_full_stop(const Message& sentence) {
  return sentence.text.ends_with('.') ? sentence : sentence.inside("{message}.");
}

inline Message cpu_noun(const Measurement& cpu) {
  if (cpu.cpu_threads < 1) return term("the CPU");
  return cpu.cpu_threads == 1 ? term("one CPU thread")
                              : clause("{count:plain} CPU threads", {{"count", cpu.cpu_threads}});
}

inline Message in_quotes(const Message& name) {
  return clause("“{name}”", {{"name", name}});
}

}  // namespace warpglass::findings
