#include "explain/headline.hpp"

#include <algorithm>

#include "model/measurement.hpp"
#include "simulator/counters/cost.hpp"

namespace warpglass::explain {
namespace {

using Kind = WarpStep::Kind;

/// `1 sector`, `4 sectors`
Message counted(Count count, const char* one, const char* several) {
  return clause(count == 1 ? one : several, {{"count", count}});
}

std::string by_operation(const WarpStep& step, const char* load, const char* store, const char* atomic) {
  if (step.operation == simulator::Operation::atomic) return atomic;
  return step.operation == simulator::Operation::load ? load : store;
}

std::string verb(const WarpStep& step) {
  return by_operation(step, "fetches", "writes to", "updates");
}

std::string noun(const WarpStep& step) {
  if (step.kind == Kind::branch) return "branch";
  if (step.kind == Kind::shared) return by_operation(step, "shared load", "shared store", "shared atomic");
  return by_operation(step, "load", "store", "atomic");
}

int lanes(const WarpStep& step) {
  return std::popcount(step.active);
}

/// `24 and 8`
Message path_sizes(const WarpStep& step) {
  const int taken = std::popcount(step.taken);
  return clause("{first} and {rest}", {{"first", std::max(taken, lanes(step) - taken)},
                                       {"rest", std::min(taken, lanes(step) - taken)}});
}

Message conflicts(const WarpStep& step) {
  return step.conflicts == 0 ? term("no bank conflict")
                             : counted(step.conflicts, "{count} bank conflict", "{count} bank conflicts");
}

Message alone(const WarpStep& step, const Message& label) {
  if (step.kind == Kind::branch) {
    return say("warp-branch", "In “{label}”, the warp diverges into paths of {parts} lanes, which take turns",
               {{"label", label}, {"parts", path_sizes(step)}});
  }
  if (step.kind == Kind::shared) {
    return say("warp-shared", "In “{label}”, one warp’s {step} takes {wavefronts}, with {conflicts}",
               {{"label", label},
                {"step", noun(step)},
                {"wavefronts", counted(step.wavefronts, "{count} wavefront", "{count} wavefronts")},
                {"conflicts", conflicts(step)}});
  }
  return say("warp-global", "In “{label}”, one warp {verb} {sectors} for {bytes}",
             {{"label", label},
              {"verb", verb(step)},
              {"sectors", counted(step.sectors, "{count} sector", "{count} sectors")},
              {"bytes", counted(step.useful_bytes, "{count} byte", "{count} bytes")}});
}

Message both_global(const WarpStep& one, const WarpStep& other, const Message& first, const Message& second) {
  const bool same_bytes = one.useful_bytes == other.useful_bytes;
  const auto phrase = [&](const char* code, const char* pattern) {
    return say(code, pattern,
               {{"first", first},
                {"second", second},
                {"verb", verb(one)},
                {"sectors", counted(one.sectors, "{count} sector", "{count} sectors")},
                {"other_sectors", other.sectors},
                {"bytes", counted(one.useful_bytes, "{count} byte", "{count} bytes")},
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

Message both(const WarpStep& one, const WarpStep& other, const Message& first, const Message& second) {
  if (one.kind == Kind::branch) {
    if (path_sizes(one) == path_sizes(other)) {
      return say("warps-same-branch",
                 "In both kernels, the warp diverges into paths of {parts} lanes, which take turns",
                 {{"parts", path_sizes(one)}});
    }
    return say(
        "warps-branches",
        "The warp diverges into paths of {parts} lanes in “{first}”, and of {other} in “{second}”",
        {{"first", first}, {"second", second}, {"parts", path_sizes(one)}, {"other", path_sizes(other)}});
  }
  if (lanes(one) != lanes(other) && one.conflicts == other.conflicts) {
    return say("warps-lanes", "This {step} has {lanes} at work in “{first}”, and {other} in “{second}”",
               {{"first", first},
                {"second", second},
                {"step", noun(one)},
                {"lanes", counted(lanes(one), "{count} lane", "{count} lanes")},
                {"other", lanes(other)}});
  }
  if (one.kind == Kind::global) return both_global(one, other, first, second);
  if (one.wavefronts == other.wavefronts && one.conflicts == other.conflicts) {
    return say("warps-same-wavefronts",
               "In both kernels, one warp’s {step} takes {wavefronts}, with {conflicts}",
               {{"step", noun(one)},
                {"wavefronts", counted(one.wavefronts, "{count} wavefront", "{count} wavefronts")},
                {"conflicts", conflicts(one)}});
  }
  return say("warps-wavefronts",
             "One warp’s {step} takes {wavefronts} in “{first}” and {other} in “{second}”",
             {{"first", first},
              {"second", second},
              {"step", noun(one)},
              {"wavefronts", counted(one.wavefronts, "{count} wavefront", "{count} wavefronts")},
              {"other", other.wavefronts}});
}

}  // namespace

Message headline(const std::vector<TracedWarp>& traced_warps, const Moment& moment) {
  const std::size_t mover = moment.at(0).moves ? 0 : 1;
  const WarpStep& step = *step_at(traced_warps.at(mover), moment.at(mover));
  const Message label = label_words(traced_warps[mover].label);
  if (traced_warps.size() == 1) return alone(step, label);

  const TracedWarp& other = traced_warps[1 - mover];
  const StepPosition& position = moment[1 - mover];
  if (position.moves) return both(step, *step_at(other, position), label, label_words(other.label));
  if (step.kind != Kind::branch || position.done == other.trace.steps.size()) return alone(step, label);
  return say("warps-one-branch",
             "The warp diverges into paths of {parts} lanes in “{first}”, and stays together in “{second}”",
             {{"first", label}, {"second", label_words(other.label)}, {"parts", path_sizes(step)}});
}

Message cost_of(const WarpStep& step) {
  if (step.kind == Kind::branch)
    return say("cost-branch", "2 paths · {parts} lanes", {{"parts", path_sizes(step)}});
  if (step.kind == Kind::shared) {
    return say("cost-shared", "{wavefronts} · {conflicts}",
               {{"wavefronts", counted(step.wavefronts, "{count} wavefront", "{count} wavefronts")},
                {"conflicts", conflicts(step)}});
  }
  const double used =
      step.useful_bytes / static_cast<double>(std::max(step.sectors, 1) * simulator::sector_bytes);
  return say("cost-global", "{sectors} · {used:percent} of the bytes used",
             {{"sectors", counted(step.sectors, "{count} sector", "{count} sectors")}, {"used", used}});
}

Message ordinal_of(const TracedWarp& traced_warp, const StepPosition& position) {
  const WarpStep& step = *step_at(traced_warp, position);
  const auto& steps = traced_warp.trace.steps;
  const auto is_like = [&](const WarpStep& each) { return alike(each, step); };
  const auto place = std::count_if(steps.begin(), steps.begin() + static_cast<Count>(position.done), is_like);
  if (traced_warp.trace.more)
    return say("step-nth", "{step} {place}", {{"step", noun(step)}, {"place", place}});
  return say("step-nth-of", "{step} {place} of {count}",
             {{"step", noun(step)}, {"place", place}, {"count", std::ranges::count_if(steps, is_like)}});
}

}  // namespace warpglass::explain
