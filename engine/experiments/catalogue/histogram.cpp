#include <bit>
#include <mutex>

#include "experiments/catalogue/common.hpp"
#include "experiments/programs/recipe.hpp"
#include "measure/cpu.hpp"
#include "measure/random.hpp"

namespace warpglass {
namespace {

constexpr std::size_t first_scratch = 2;
constexpr Count most_bins = 8192;    // 32 KiB of shared memory
constexpr Count keys_a_thread = 64;  // in the coarsened kernel

/// Counts in four sets of bins by turns, so that equal keys in a row do not wait for each other.
class Tally {
 public:
  explicit Tally(Count bins) : sets_(4 * bins) {}

  void add(const auto* keys, Count n) {
    Count i = 0;
    for (; i + 4 <= n; i += 4) {
      for (std::size_t k = 0; k < 4; ++k) ++sets_[std::size_t{4} * keys[i + k] + k];
    }
    for (; i < n; ++i) ++sets_[std::size_t{4} * keys[i]];
  }
  std::uint32_t of(Count bin) const {
    return sets_[4 * bin] + sets_[4 * bin + 1] + sets_[4 * bin + 2] + sets_[4 * bin + 3];
  }

 private:
  std::vector<std::uint32_t> sets_;
};

template <class Key>
Array keys_of(const Configuration& point) {
  const Count n = point.size().elements();
  const Count bins = point.integer("bins");
  const auto fraction = [random = Random(point.seed, 0)](Count i) {
    return random.bits(i) >> 32;
  };  // of 2^32
  if (point.choice("inputs") == "equal")
    return input<Key>("keys", n, [key = static_cast<Key>(fraction(0) * bins >> 32)](Count) { return key; });
  if (point.choice("inputs") == "uniform")
    return input<Key>("keys", n, [=](Count i) { return static_cast<Key>(fraction(i) * bins >> 32); });
  // The fourth power of a fraction. Of 256 bins, the first gets a quarter of the keys.
  return input<Key>("keys", n, [=](Count i) {
    const std::uint64_t square = fraction(i) * fraction(i) >> 32;
    return static_cast<Key>((square * square >> 32) * bins >> 32);
  });
}

/// The counts start as zero. Their right values are worked out once, when they are first asked for.
template <class Key>
Array counts_of(const Array& keys, Count bins) {
  struct Right {
    std::once_flag counted;
    std::vector<Count> counts;
  };
  Array counts = input<std::uint32_t>("counts", bins, [](Count) { return 0U; });
  counts.expect = [keys, bins, right = std::make_shared<Right>()](Count first, std::span<Expected> to) {
    std::call_once(right->counted, [&] {
      right->counts.resize(bins);
      std::vector<Key> batch;
      for (Count at = 0; at < keys.count; at += std::ssize(batch)) {
        batch.resize(std::min<Count>(4096, keys.count - at));
        keys.fill(at, std::ssize(batch), batch.data());
        for (const Key key : batch) ++right->counts[key];
      }
    });
    for (Expected& one : to) one = {static_cast<double>(right->counts[first++])};
  };
  return counts;
}

template <class Key>
CpuWork cpu_work(Count n, Count bins, int threads) {
  return {[=](Pointers on) {
    auto* counts = on.at<std::uint32_t>(1);
    std::fill_n(counts, bins, 0);
    std::mutex mutex;
    split_among_threads(n, threads, [&](Count first, Count last) {
      Tally own(bins);
      own.add(on.at<Key>(0) + first, last - first);
      const std::scoped_lock lock(mutex);
      for (Count bin = 0; bin < bins; ++bin) counts[bin] += own.of(bin);
    });
  }};
}

void describe_kernel(Workload& workload, const Configuration& point) {
  const std::string& id = point.variant.id;
  const Count n = point.size().elements();
  const Count bins = point.integer("bins");
  const Array& keys = workload.arrays[0];
  KernelCall call = point.call({Argument::pointer(0), Argument::pointer(1), Argument::value(n)},
                               keys.element == Element::u8 ? "<unsigned char>" : "<unsigned int>");
  if (id != "global") call.arguments.push_back(Argument::value(static_cast<int>(bins)));
  if (id == "tuned") {
    const auto copies =
        static_cast<int>(std::bit_floor<std::uint64_t>(std::min<Count>(most_bins / bins, warp_size)));
    call.arguments.insert(call.arguments.end(), {Argument::value(copies), Argument::pointer(first_scratch),
                                                 Argument::pointer(first_scratch + 1)});
    // A block takes 64 KiB at a time.
    call.launch = {{std::min(ceil_div(keys.bytes(), 1 << 16), 2 * point.gpu.multiprocessors)},
                   {1024},
                   4 * bins * copies};
    workload.scratch = {4 * bins, 4};
  } else {
    const Dim3 block = param<Dim3>(point.params, "block");
    workload.coverage = {.items = {n}};
    if (id == "coarsened") workload.coverage->tile = Size{keys_a_thread * block.product()};
    call.launch = shape_launch(*workload.coverage, block, point.params.at("grid"));
    if (id != "global") call.launch->shared_bytes = 4 * bins;
    const Count global_adds = id == "global" ? n : std::min(n, bins * call.launch->grid.x);
    refuse_atomics_over_bus(point, global_adds);
    workload.steps_in_a_row = global_adds / 16;
  }
  workload.work = KernelWork{{call}};
}

template <class Key>
Workload typed_workload(const Configuration& point) {
  const Count n = point.size().elements();
  const Count bins = point.integer("bins");
  const Array keys = keys_of<Key>(point);
  Workload described{.arrays = {keys, counts_of<Key>(keys, bins)}};
  described.bytes = described.array_bytes();
  if (point.variant.role == Role::baseline) {
    described.work = cpu_work<Key>(n, bins, point.cpu_threads);
  } else if (point.variant.role == Role::library) {
    // CUB keeps bins for each block that the GPU holds at once.
    const auto scratch =
        static_cast<std::size_t>((32 * point.gpu.multiprocessors + 256) * 4 * std::max<Count>(bins, 256));
    described.scratch = {static_cast<Count>(scratch)};
    described.work = LibraryWork{[=](cuda::Gpu& gpu, Pointers on) {
      gpu.api().cub_histogram(on.at<Key>(0), n, std::span(on.at<std::uint32_t>(1), bins),
                              {on.at<std::byte>(first_scratch), scratch}, gpu.stream());
    }};
  } else {
    describe_kernel(described, point);
  }
  return described;
}

Workload workload(const Configuration& point) {
  return point.integer("bins") <= 256 ? typed_workload<std::uint8_t>(point)
                                      : typed_workload<std::uint32_t>(point);
}

HostCode host_code(const Configuration& point, const Workload& workload) {
  const Blanks keys{{"uniform", "rand() % bins"},
                    {"skewed", "bins * std::pow(rand() / (RAND_MAX + 1.0), 4)"},
                    {"equal", "bins / 2"}};
  Recipe recipe{
      .constants = {{"size_t", "n", point.size().elements()}, {"int", "bins", point.integer("bins")}},
      .counts = {"n", "bins"},
      .check = R"(unsigned right[bins] = {};
                    for (size_t i = 0; i < n; ++i) ++right[keys[i]];
                    for (int k = 0; k < bins; ++k) {
                      if (counts[k] != right[k]) ++wrong;
                    })",
      .fill = filled(
          "for (size_t i = 0; i < n; ++i) keys[i] = $key;\nfor (int k = 0; k < bins; ++k) counts[k] = 0;",
          {{"key", keys.at(point.choice("inputs"))}})};
  if (point.variant.role == Role::library)
    recipe.own_call = cub_call("device_histogram", "DeviceHistogram::HistogramEven",
                               "@keys, @counts, bins + 1, 0, bins, int(n)");
  return usual_host_code(point, workload, recipe);
}

}  // namespace

Experiment histogram() {
  const std::string file = "histogram.cu";
  const std::vector<std::string> rivals{"tuned", "cub"};
  return {
      {.id = "histogram",
       .title = "Histogram",
       .section = "Patterns",
       .summary = "Counting keys with atomics, whose cost depends on the data.",
       .unit = "keys",
       // CUB counts the keys in an int.
       .parameters = {at_most(1 << 30, size_parameter(ParameterKind::length, "64M", "Keys to count")),
                      block_parameter("512"), grid_parameter(),
                      count_parameter("bins", "Bins",
                                      "Up to 256 the keys are bytes, and beyond that 32-bit words", "256", 2,
                                      most_bins),
                      choice_parameter(
                          "inputs", "Keys", "How the keys are spread over the bins",
                          {{"uniform", "uniform"}, {"skewed", "skewed"}, {"equal", "all equal"}}),
                      memory_parameter("resident"), cache_parameter()},
       .variants = {cpu_serial(), cpu_parallel(), rung("global", "Global atomics", file, "count_global"),
                    rung("private", "Private bins", file, "count_private", "global"),
                    rung("coarsened", "Coarsened", file, "count_coarsened", "private"),
                    tuned_rung("tuned/histogram.cu", "count_packed", "coarsened"), cub_variant()},
       .presets = {{"default", "Uniform bytes", {}},
                   {"classic", "Classic tutorial", {{"size", "16M"}, {"block", "256"}}},
                   {"skewed", "Skewed bytes", {{"inputs", "skewed"}}},
                   {"equal", "All equal", {{"inputs", "equal"}}},
                   {"many-bins", "4,096 bins", {{"bins", "4096"}}},
                   {"race", "1 GiB of bytes", {{"size", "1G"}}, rivals},
                   {"race-many-bins", "1 GiB in 4,096 bins", {{"size", "256M"}, {"bins", "4096"}}, rivals}},
       .sweep = {"bins", "2..8192:*4", {"global", "private", "coarsened", "tuned"}},
       .contrast = {"global", "private"},
       .mapped = {"coarsened"},
       .main_variants = {"global", "private", "coarsened"}},
      workload,
      host_code,
      Recorded::presets};
}

}  // namespace warpglass
