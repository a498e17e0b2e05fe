#include "gui/lessons/prose.hpp"

#include <algorithm>

#include "gui/lessons/figures.hpp"
#include "model/names.hpp"
#include "model/parse.hpp"
#include "model/text.hpp"

namespace warpglass::gui {
namespace {

[[noreturn]] void refuseShape(const std::string& example) {
  throw Refusal(say("figure-shape", "Write it like this: {example}", {{"example", "{{" + example + "}}"}}));
}

bool measuresAt(const Request& request, const std::string& id, const Value& value) {
  const auto sweep = std::ranges::find(request.sweeps, id, &Sweep::parameter);
  if (sweep != request.sweeps.end()) return std::ranges::count(sweep->values, value) > 0;
  const Value& given = request.params.at(id);
  return given == value || (id == "memory" && given == Value(std::string("all")));
}

}  // namespace

bool Entrant::matches(const Measurement& measurement) const {
  return measurement.variant == variant && std::ranges::all_of(params, [&](const auto& wanted) {
           const auto found = measurement.params.find(wanted.first);
           return found != measurement.params.end() && found->second == wanted.second;
         });
}

Entrant readEntrant(std::string_view text, const ExperimentSpec& spec, const Request& request) {
  const std::vector<std::string> parts = split(text, "@");
  Entrant entrant{spec.variant(parts.front()).id};
  bool measured = std::ranges::count(request.variants, entrant.variant) > 0;
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const auto equals = parts[i].find('=');
    const bool named = equals != std::string::npos;
    const ParameterSpec& parameter = spec.parameter(named ? parts[i].substr(0, equals) : "memory");
    const Value value = parse_value(parameter, named ? parts[i].substr(equals + 1) : parts[i]);
    measured = measured && measuresAt(request, parameter.id, value);
    entrant.params[parameter.id] = value;
  }
  if (measured) return entrant;
  throw Refusal(say("not-in-step", "This step does not measure {entrant}.", {{"entrant", excerpt(text)}}));
}

Prose ProseReader::finish() {
  if (lastBranch_ != Piece::Kind::end)
    throw Refusal(say("condition-open", "An “if” in the text that ends here has no “end”."));
  if (prose_.size() == 1 && prose_.front().kind == Piece::Kind::html && trim(prose_.front().text).empty())
    return {};
  return std::move(prose_);
}

void ProseReader::addHtml(std::string_view html) {
  if (prose_.empty() || prose_.back().kind != Piece::Kind::html) prose_.emplace_back();
  prose_.back().text += html;
}

void ProseReader::addSlot(std::string_view slot) {
  if (request_ == nullptr)
    throw Refusal(say("figure-without-step", "A figure needs results, so it needs a step with settings."));
  std::vector<std::string> words = split(slot, " ");
  std::erase(words, "");
  if (words.empty()) refuseShape("time tuned");
  const std::string& first = words.front();
  first == "if" || first == "else" || first == "end" ? addCondition(words) : addFigure(words);
}

void ProseReader::addCondition(const std::vector<std::string>& words) {
  constexpr auto when = Piece::Kind::when, otherwise = Piece::Kind::otherwise, end = Piece::Kind::end;
  const Piece::Kind kind = words.front() == "if" ? when : (words.front() == "else" ? otherwise : end);
  const bool inTurn = kind == end ? lastBranch_ != end : lastBranch_ == (kind == when ? end : when);
  if (!inTurn) {
    throw Refusal(
        say("condition-order", "A condition goes “if”, perhaps “else”, then “end”, and holds no other."));
  }
  Piece piece{kind};
  if (kind == when) {
    if (words.size() < 4 || words.size() > 5) refuseShape("if faster tuned cpu-serial");
    const std::vector<std::string> verdicts{"faster", "same", "slower"};
    piece.text = verdicts[match_name(words[1], verdicts, "condition")];
    readPair(words, 2, piece);
  } else if (words.size() > 1) {
    refuseShape(words.front());
  }
  lastBranch_ = kind;
  prose_.push_back(std::move(piece));
}

void ProseReader::addFigure(const std::vector<std::string>& words) {
  const FigureKind& kind = match_id(words.front(), figureKinds(), "figure");
  Piece piece{Piece::Kind::figure, kind.id};
  using enum FigureKind::Takes;
  if (kind.takes == nothing) {
    if (words.size() != 1) refuseShape(kind.id);
  } else if (kind.takes == pair) {
    if (words.size() < 3 || words.size() > 4) refuseShape(kind.id + " tuned cpu-serial");
    readPair(words, 1, piece);
  } else if (kind.takes == parameter) {
    if (words.size() != 2) refuseShape(kind.id + " size");
    piece.parameter = spec_->parameter(words[1]).id;
  } else {
    if (words.size() != 2) refuseShape(kind.id + " " + request_->variants.front());
    if (kind.takes == tracedWarp && !traced_) {
      throw Refusal(say("figure-needs-warps", "The figure {name} is traced, so it needs the view warps.",
                        {{"name", kind.id}}));
    }
    piece.entrants = {readEntrant(words[1], *spec_, *request_)};
  }
  prose_.push_back(std::move(piece));
}

void ProseReader::readPair(const std::vector<std::string>& words, std::size_t first, Piece& piece) const {
  piece.entrants = {readEntrant(words[first], *spec_, *request_),
                    readEntrant(words[first + 1], *spec_, *request_)};
  if (words.size() > first + 2)
    piece.measure = static_cast<Measure>(match_name(words.back(), {"end-to-end", "kernel"}, "metric"));
}

}  // namespace warpglass::gui
