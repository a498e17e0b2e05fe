#include "warps/headline.hpp"

#include <algorithm>

#include "model/units.hpp"
#include "simulator/counters/cost.hpp"

namespace warpglass::warps {
namespace {

using Kind = Step::Kind;

/// `1 sector`, `4 sectors`
std::string counted(Count count, const char* noun) {
  return format_count(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string by_operation(const Step& step, const char* load, const char* store, const char* atomic) {
  if (step.operation == simulator::Operation::atomic) return atomic;
  return step.operation == simulator::Operation::load ? load : store;
}

std::string verb(const Step& step) {
  return by_operation(step, "fetches", "writes to", "updates");
}

std::string noun(const Step& step) {
  if (step.kind == Kind::branch) return "branch";
  return std::string(step.kind == Kind::shared ? "shared " : "") +
         by_operation(step, "load", "store", "atomic");
}

int lanes(const Step& step) {
  return std::popcount(step.active);
}

/// `24 and 8`
std::string parting(const Step& step) {
  const int taken = std::popcount(step.taken);
  return format_count(std::max(taken, lanes(step) - taken))
      .append(" and ")
      .append(format_count(std::min(taken, lanes(step) - taken)));
}

std::string conflicts(const Step& step) {
  return step.conflicts == 0 ? "no bank conflict" : counted(step.conflicts, "bank conflict");
}

Message alone(const Step& step, const std::string& label) {
  if (step.kind == Kind::branch) {
    return say("warp-branch", "In “{label}”, a branch parts the lanes into {parts}, which take turns",
               {{"label", label}, {"parts", parting(step)}});
  }
  if (step.kind == Kind::shared) {
    return say("warp-shared", "In “{label}”, one warp’s {step} takes {wavefronts}, with {conflicts}",
               {{"label", label},
                {"step", noun(step)},
                {"wavefronts", counted(step.wavefronts, "wavefront")},
                {"conflicts", conflicts(step)}});
  }
  return say("warp-global", "In “{label}”, one warp {verb} {sectors} for {bytes}",
             {{"label", label},
              {"verb", verb(step)},
              {"sectors", counted(step.sectors, "sector")},
              {"bytes", counted(step.useful_bytes, "byte")}});
}

Message both_global(const Step& one, const Step& other, const std::string& first, const std::string& second) {
  const bool same_bytes = one.useful_bytes == other.useful_bytes;
  const auto phrase = [&](const char* code, const char* pattern) {
    return say(code, pattern,
               {{"first", first},
                {"second", second},
                {"verb", verb(one)},
                {"sectors", counted(one.sectors, "sector")},
                {"other_sectors", other.sectors},
                {"bytes", counted(one.useful_bytes, "byte")},
                {"other_bytes", other.useful_bytes}});
  };
  if (same_bytes && one.sectors == other.sectors)
    return phrase("warps-same-sectors", "In both kernels, one warp {verb} {sectors} for {bytes}");
  if (same_bytes) {
    return phrase(
        "warps-sectors",
        "One warp {verb} {sectors} in “{first}” and {other_sectors} in “{second}”, for the same {bytes}");
  }
  return phrase(
      "warps-sectors-and-bytes",
      "One warp {verb} {sectors} for {bytes} in “{first}”, and {other_sectors} for {other_bytes} in "
      "“{second}”");
}

Message both(const Step& one, const Step& other, const std::string& first, const std::string& second) {
  if (one.kind == Kind::branch) {
    if (parting(one) == parting(other)) {
      return say("warps-same-branch",
                 "In both kernels, a branch parts the lanes into {parts}, which take turns",
                 {{"parts", parting(one)}});
    }
    return say("warps-branches",
               "A branch parts the lanes into {parts} in “{first}”, and {other} in “{second}”",
               {{"first", first}, {"second", second}, {"parts", parting(one)}, {"other", parting(other)}});
  }
  if (lanes(one) != lanes(other) && one.conflicts == other.conflicts) {
    return say("warps-lanes", "This {step} has {lanes} at work in “{first}”, and {other} in “{second}”",
               {{"first", first},
                {"second", second},
                {"step", noun(one)},
                {"lanes", counted(lanes(one), "lane")},
                {"other", lanes(other)}});
  }
  if (one.kind == Kind::global) return both_global(one, other, first, second);
  if (one.wavefronts == other.wavefronts && one.conflicts == other.conflicts) {
    return say("warps-same-wavefronts",
               "In both kernels, one warp’s {step} takes {wavefronts}, with {conflicts}",
               {{"step", noun(one)},
                {"wavefronts", counted(one.wavefronts, "wavefront")},
                {"conflicts", conflicts(one)}});
  }
  return say("warps-wavefronts",
             "One warp’s {step} takes {wavefronts} in “{first}” and {other} in “{second}”",
             {{"first", first},
              {"second", second},
              {"step", noun(one)},
              {"wavefronts", counted(one.wavefronts, "wavefront")},
              {"other", other.wavefronts}});
}

}  // namespace

Message headline(const std::vector<Strand>& strands, const Moment& moment) {
  const std::size_t mover = moment.at(0).moves ? 0 : 1;
  const Step& step = *step_at(strands.at(mover), moment.at(mover));
  const std::string& label = strands[mover].label;
  if (strands.size() == 1) return alone(step, label);

  const Strand& other = strands[1 - mover];
  const Stand& stand = moment[1 - mover];
  if (stand.moves) return both(step, *step_at(other, stand), label, other.label);
  if (step.kind != Kind::branch || stand.done == other.trace.steps.size()) return alone(step, label);
  return say("warps-one-branch", "The lanes part into {parts} in “{first}”, and stay together in “{second}”",
             {{"first", label}, {"second", other.label}, {"parts", parting(step)}});
}

Message cost_of(const Step& step) {
  if (step.kind == Kind::branch)
    return say("cost-branch", "2 paths · {parts} lanes", {{"parts", parting(step)}});
  if (step.kind == Kind::shared) {
    return say("cost-shared", "{wavefronts} · {conflicts}",
               {{"wavefronts", counted(step.wavefronts, "wavefront")}, {"conflicts", conflicts(step)}});
  }
  const double used =
      step.useful_bytes / static_cast<double>(std::max(step.sectors, 1) * simulator::sector_bytes);
  return say("cost-global", "{sectors} · {used:percent} of the bytes used",
             {{"sectors", counted(step.sectors, "sector")}, {"used", used}});
}

Message ordinal_of(const Strand& strand, const Stand& stand) {
  const Step& step = *step_at(strand, stand);
  const auto& steps = strand.trace.steps;
  const auto is_like = [&](const Step& each) { return alike(each, step); };
  const auto place = std::count_if(steps.begin(), steps.begin() + static_cast<Count>(stand.done), is_like);
  if (strand.trace.more) return say("step-nth", "{step} {place}", {{"step", noun(step)}, {"place", place}});
  return say("step-nth-of", "{step} {place} of {count}",
             {{"step", noun(step)}, {"place", place}, {"count", std::ranges::count_if(steps, is_like)}});
}

}  // namespace warpglass::warps
