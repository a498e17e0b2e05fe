#include "explain/coverage.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "explain/workload_setup.hpp"
#include "model/measurement.hpp"

namespace warpglass::explain {
namespace {

constexpr Count most_cells_across = 512;
constexpr Count close_up_side = 192;
constexpr Count most_threads = 4 * most_coverage_items;
constexpr Count most_words = 4 * most_coverage_items;

/// What has happened to one value of an output array.
struct Word {
  std::uint32_t thread : 27 = 0;  ///< in the launch: the first to store, or else the first to add atomically
  std::uint32_t touched : 1 = 0;
  std::uint32_t stored : 1 = 0;
  std::uint32_t twice : 1 = 0;
  std::uint32_t several_blocks : 1 = 0;
  std::uint32_t combined : 1 = 0;  ///< an atomic has met what another thread left
};

static_assert(most_threads <= 1 << 27);

/// Notes who writes each word of the arrays that are shown.
class Writers final : public simulator::Observer {
 public:
  Writers(const LaunchSetup& subject, const Simulation& simulation, const Outputs& outputs)
      : subject_(&subject),
        simulation_(&simulation),
        words_(simulation.buffers().size()),
        shifts_(words_.size()),
        busy_lanes_(subject.launch().grid.product() * subject.warps_in_block()) {
    for (const Outputs::Output& output : outputs.shown) {
      words_[output.buffer].resize(output.words);
      shifts_[output.buffer] = std::countr_zero(static_cast<unsigned>(output.word_bytes));
    }
  }

  std::vector<Event> wants() const override { return {Event::access}; }

  void access(const simulator::Access& access) override {
    if (access.space != simulator::Space::global) return;
    busy_lanes_[access.at.block * subject_->warps_in_block() + access.at.warp] |= access.active;
    if (access.operation == simulator::Operation::load) return;
    const Count block_start = access.at.block * subject_->launch().block.product();
    simulator::for_each_lane(access.active, [&](int lane) {
      const auto spot = simulation_->locate(access.address(lane));
      if (spot.buffer < 0 || spot.offset < 0) return;
      auto& words = words_[spot.buffer];
      const int shift = shifts_[spot.buffer];
      const Count end = std::min(((spot.offset + access.width - 1) >> shift) + 1, std::ssize(words));
      for (Count i = spot.offset >> shift; i < end; ++i) {
        write(words[i], block_start + Count{access.at.warp} * warp_size + lane, block_start,
              access.operation == simulator::Operation::store);
        if (std::exchange(last_writer_, access.at.block) != access.at.block) ++writing_blocks_;
      }
    });
  }

  const std::vector<Word>& words(std::size_t array) const { return words_[array]; }
  Count writing_blocks() const { return writing_blocks_; }
  Count idle_threads() const {
    Count idle = subject_->launch().threads();
    for (const simulator::Mask lanes : busy_lanes_) idle -= std::popcount(lanes);
    return idle;
  }

 private:
  static void write(Word& word, Count thread, Count block_start, bool store) {
    // Blocks run in order, so a thread before this block's first is of another block.
    if (word.touched && word.thread < block_start) word.several_blocks = 1;
    if (store && word.stored && word.thread != thread) word.twice = 1;
    if (!store && word.touched && word.thread != thread) word.combined = 1;
    if (!word.touched || (store && !word.stored)) word.thread = static_cast<std::uint32_t>(thread);
    word.touched = 1;
    if (store) word.stored = 1;
  }

  const LaunchSetup* subject_;
  const Simulation* simulation_;
  std::vector<std::vector<Word>> words_;     ///< by array; empty for one that is not shown
  std::vector<int> shifts_;                  ///< likewise, from bytes to words
  std::vector<simulator::Mask> busy_lanes_;  ///< by warp
  Count last_writer_ = -1;
  Count writing_blocks_ = 0;
};

double start_of(const Array& array, Count index) {
  return with_type(array.element, [&](auto value) {
    array.fill(index, 1, &value);
    return static_cast<double>(value);
  });
}

Expected answer_of(const Array& array, Count index) {
  Expected expected;
  array.expect(index, std::span(&expected, 1));
  return expected;
}

/// Whether the answer is wrong unless this word is written. A NaN that is expected is a word left alone.
bool must_change(const Array& array, Count index) {
  const Expected expected = answer_of(array, index);
  if (std::isnan(expected.value)) return false;
  return !array.is_input() || std::abs(start_of(array, index) - expected.value) > expected.tolerance;
}

/// Whether the right answer is an input turned on its side. An array does not state its shape, and the
/// stores are no guide to it, since a kernel with the wrong pitch would then look right.
bool is_transpose(const Array& output, const std::vector<Array>& arrays, Size size) {
  return std::ranges::any_of(arrays, [&](const Array& input) {
    if (!input.is_input() || input.count != output.count) return false;
    for (Count i = 0; i < output.count; i += (output.count / 256) | 1) {
      if (answer_of(output, i).value != start_of(input, i % size.height * size.width + i / size.height))
        return false;
    }
    return true;
  });
}

Outputs outputs_of(const VariantLaunch& subject) {
  const auto& arrays = subject.workload().arrays;
  const Array* largest = nullptr;
  for (const Array& array : arrays) {
    if (array.is_output() && (largest == nullptr || array.count > largest->count)) largest = &array;
  }
  if (largest == nullptr) return {};
  Size shape = param<Size>(subject.params(), "size");
  if (largest->count % shape.elements() != 0) {
    shape = {largest->count, 1};
  } else if (largest->count == shape.elements() && shape.height > 1 &&
             is_transpose(*largest, arrays, shape)) {
    std::swap(shape.width, shape.height);
  }
  Outputs outputs{shape};
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    const Array& array = arrays[i];
    if (!array.is_output() || array.count % shape.elements() != 0) continue;
    outputs.shown.push_back({i, array.name, array.count, array.element_bytes(),
                             [&array](Count word) { return must_change(array, word); }});
  }
  return outputs;
}

void check_coverage_size(const char* field, const char* what, Count count, Count most) {
  if (count <= most) return;
  throw Refusal(say("coverage-too-large",
                    "Coverage is traced for at most {most} {what}, and this launch has {count}.",
                    {{"most", most}, {"what", what}, {"count", count}})
                    .about(field));
}

void shape_map(const Outputs& outputs, CoverageMap& map) {
  if (outputs.shown.empty())
    throw Refusal(say("no-output", "{variant} has no output to cover.", {{"variant", map.variant.id}}));
  const Size shape = outputs.shape;
  map.elements = shape.elements();
  map.width = shape.width;
  if (shape.height == 1) {
    // A power of two keeps the usual blocks in columns.
    const auto side = static_cast<std::uint64_t>(std::ceil(std::sqrt(static_cast<double>(map.elements))));
    map.width = std::min(map.elements, std::max<Count>(warp_size, static_cast<Count>(std::bit_ceil(side))));
    map.wrapped = map.width < map.elements;
  }
  map.height = ceil_div(map.elements, map.width);

  Count words = 0;
  for (const Outputs::Output& output : outputs.shown) {
    map.arrays.push_back(output.name);
    map.knows_answer = map.knows_answer && output.must_change;
    words += output.words;
  }
  check_coverage_size("size", "elements", map.elements, most_coverage_items);
  check_coverage_size("size", "words of output", words, most_words);
  check_coverage_size("grid", "blocks", map.launch.grid.product(), most_threads);
  check_coverage_size("grid", "threads", map.launch.threads(), most_threads);
}

void add(CoverageCell& sum, const CoverageCell& more) {
  sum.several = sum.several || more.several || (sum.block >= 0 && more.block >= 0 && sum.block != more.block);
  if (sum.block < 0) {
    sum.block = more.block;
    sum.element = more.element;
    sum.thread = more.thread;
  }
  sum.written += more.written;
  sum.missed += more.missed;
  sum.twice += more.twice;
}

/// The grid of at most `side` by `side` elements from that corner on, with nothing in its cells.
CoverageGrid blank_grid(const CoverageMap& map, Count left, Count top, Count side) {
  const Count cell_side = ceil_div(side, most_cells_across);
  CoverageGrid grid{left, top, cell_side, ceil_div(std::min(side, map.width - left), cell_side),
                    ceil_div(std::min(side, map.height - top), cell_side)};
  grid.cells.resize(grid.columns * grid.rows);
  return grid;
}

}  // namespace

CoverageMap trace_coverage(const VariantLaunch& subject, const std::stop_token& stop,
                           const std::function<void(double)>& progress) {
  check_coverage_size("size", "elements", param<Size>(subject.params(), "size").elements(),
                      most_coverage_items);
  if (const auto& preparation = subject.workload().preparation)
    preparation->make_answers(simulated_runner(stop));
  CoverageMap map = trace_coverage(subject, outputs_of(subject), stop, progress);
  map.variant = subject.variant();
  return map;
}

CoverageMap trace_coverage(const LaunchSetup& subject, const Outputs& outputs, const std::stop_token& stop,
                           const std::function<void(double)>& progress) {
  CoverageMap map{.launch = subject.launch()};
  map.variant.id = subject.variant_id.empty() ? subject.kernel_name : subject.variant_id;
  map.variant.kernel = subject.kernel_name;
  shape_map(outputs, map);
  Simulation simulation(subject);
  Writers writers(subject, simulation, outputs);
  const simulator::Summary summary = simulation.run({.stop = stop, .progress = progress}, &writers);
  map.findings = summary.findings;
  map.complete = summary.complete;
  map.more_launches = subject.launches.size() > 1;
  map.writing_blocks = writers.writing_blocks();
  map.idle_threads = map.complete ? writers.idle_threads() : 0;

  const auto judge = [&](Count element) {
    CoverageCell cell;
    for (const Outputs::Output& output : outputs.shown) {
      const Count words = output.words / map.elements;
      for (Count i = element * words; i < (element + 1) * words; ++i) {
        const Word word = writers.words(output.buffer)[i];
        if (word.touched) {
          const auto block = static_cast<std::int32_t>(word.thread / map.launch.block.product());
          add(cell, {.block = block,
                     .several = word.several_blocks != 0,
                     .element = static_cast<std::uint32_t>(element),
                     .thread = word.thread});
          cell.written = 1;
          cell.twice |= word.twice;
          cell.combined = cell.combined || word.combined != 0;
        } else if (map.complete && !map.more_launches && map.knows_answer && output.must_change(i)) {
          cell.missed = 1;
        }
      }
    }
    return cell;
  };

  CoverageGrid whole = blank_grid(map, 0, 0, std::max(map.width, map.height));
  Count first_fault = -1;
  std::vector ways{Indexing::linear, Indexing::planar, Indexing::swapped};
  for (Count element = 0; element < map.elements; ++element) {
    if (stop.stop_requested()) return map;
    const CoverageCell cell = judge(element);
    const Count row = element / map.width / whole.cell_side;
    add(whole.cells[row * whole.columns + element % map.width / whole.cell_side], cell);
    map.written += cell.written;
    map.missed += cell.missed;
    map.twice += cell.twice;
    map.combined += cell.combined ? 1 : 0;
    if (cell.written + cell.missed == 0) ++map.spare;
    if (cell.written > 0 && !ways.empty()) {
      const ThreadIndex index(map.launch, cell.thread);
      std::erase_if(ways, [&](Indexing way) { return !reaches(way, map.launch, index, element, map.width); });
    }
    if (first_fault < 0 && cell.missed + cell.twice > 0) first_fault = element;
  }
  map.whole = std::move(whole);
  if (!ways.empty() && map.written > 1) map.indexing = ways.front();

  constexpr Count lead_in = 4;
  const Count focus = std::max<Count>(first_fault, 0);
  CoverageGrid& close = map.close_up;
  close = blank_grid(map, std::max<Count>(focus % map.width - lead_in, 0),
                     std::max<Count>(focus / map.width - lead_in, 0), close_up_side);
  for (Count i = 0; i < std::ssize(close.cells); ++i) {
    const Count element = (close.top + i / close.columns) * map.width + close.left + i % close.columns;
    if (element < map.elements) close.cells[i] = judge(element);
  }
  if (progress) progress(1);
  return map;
}

Message coverage_headline(const std::vector<CoverageMap>& maps) {
  if (maps.empty()) return say("coverage-none", "Nothing has been traced");
  const auto faults = [](const CoverageMap& map) { return std::pair(!map.complete, map.missed + map.twice); };
  const CoverageMap& worst = *std::ranges::max_element(maps, {}, faults);
  const NamedArgument variant(
      "variant", label_words(worst.variant.label.empty() ? worst.variant.id : worst.variant.label));
  const auto tell = [&](const char* code, const char* pattern) {
    return say(code, pattern,
               {variant,
                {"elements", worst.elements},
                {"written", worst.written},
                {"missed", worst.missed},
                {"twice", worst.twice}});
  };
  if (!worst.complete)
    return tell("coverage-stopped",
                "{variant} stops on a fault, with {written} of {elements} elements written");
  if (worst.missed > 0 && worst.twice > 0) {
    return tell("coverage-missed-twice",
                "{variant} misses {missed} of {elements} elements, and writes {twice} more than once");
  }
  if (worst.missed > 0) return tell("coverage-missed", "{variant} misses {missed} of {elements} elements");
  if (worst.twice > 0)
    return tell("coverage-twice", "{variant} writes {twice} of {elements} elements more than once");
  if (std::ranges::all_of(maps, [](const auto& map) { return map.more_launches && map.written == 0; }))
    return tell("coverage-later",
                "The first launch leaves partial results, and a later one writes the output");
  if (std::ranges::any_of(maps, &CoverageMap::more_launches))
    return tell("coverage-first-launch", "In the first launch, no element is written twice");
  if (worst.elements > 1 && std::ranges::any_of(maps, [](const auto& map) { return map.combined > 0; }))
    return tell("coverage-atomic",
                "Threads share output elements, and update them atomically. None is missed");
  if (std::ranges::any_of(maps, [&](const auto& map) {
        return map.written != worst.written || map.elements != worst.elements;
      }))
    return tell("coverage-sound", "Neither kernel misses an element or writes one twice");
  if (!worst.knows_answer && worst.spare > 0)
    return tell("coverage-left",
                "{variant} writes {written} of {elements} elements, and leaves the rest as they were");
  const Message what =
      worst.spare > 0 ? tell("coverage-part", "{written} of {elements} elements; the rest need no change")
      : worst.elements == 1 ? tell("coverage-single", "the one output value")
                            : tell("coverage-exact", "all {elements} elements: none missed, none twice");
  return what.inside(maps.size() > 1 ? "Both kernels write {message}" : "{variant} writes {message}",
                     {variant});
}

}  // namespace warpglass::explain
