#include "experiments/catalogue/common.hpp"
#include "experiments/programs/recipe.hpp"
#include "measure/cpu.hpp"
#include "measure/random.hpp"

namespace warpglass {
namespace {

using Word = std::uint32_t;
constexpr int record_fields = 4;

/// The values of the records, whatever their layout. Word w is field w % 4 of record w / 4.
struct Records {
  Random dst;
  Random src;
  int fields;
  int iterations;

  Word dst_word(Count w) const { return static_cast<Word>(dst.bits(w)); }
  Word src_word(Count w) const { return static_cast<Word>(src.bits(w)); }

  Expected result(Count w) const {
    const Word times = (w & (record_fields - 1)) < fields ? iterations : 0;
    return {static_cast<double>(Word{dst_word(w) + times * src_word(w)})};
  }

  /// Adds the arrays dst and src whose element i is word `i * stride + offset`.
  void add_arrays(std::vector<Array>& arrays, const std::string& suffix, Count count, Count stride,
                  Count offset) const {
    const Records self = *this;
    arrays.push_back(expecting(
        input<Word>("dst" + suffix, count, [=](Count i) { return self.dst_word(i * stride + offset); }),
        [=](Count i) { return self.result(i * stride + offset); }));
    arrays.push_back(
        input<Word>("src" + suffix, count, [=](Count i) { return self.src_word(i * stride + offset); }));
  }
};

/// dst += src on words, keeping only the first `fields` of every four. The mask lets it vectorize.
void add_words(Word* dst, const Word* src, Count words, int fields) {
  constexpr int batch = 16;
  Word wanted[batch];
  for (int k = 0; k < batch; ++k) wanted[k] = k % record_fields < fields ? ~Word{0} : 0;
  Count done = 0;
  for (; done + batch <= words; done += batch) {
#pragma omp simd
    for (int k = 0; k < batch; ++k) dst[done + k] += src[done + k] & wanted[k];
  }
  for (int k = 0; done + k < words; ++k) dst[done + k] += src[done + k] & wanted[k];
}

CpuWork cpu_work(const Configuration& point, int fields, int iterations) {
  const bool columns = point.variant.group == "SoA";
  return {[=, n = point.size().elements(), threads = point.cpu_threads](Pointers on) {
    split_among_threads(n, threads, [=](Count first, Count last) {
      vectorized([=] {
        // A GPU thread repeats on a record in its cache, so the CPU repeats on a tile in its own.
        constexpr Count tile = 512;
        for (Count at = first; at < last; at += tile) {
          const Count length = std::min(tile, last - at);
          for (int k = 0; k < iterations; ++k) {
            for (std::size_t f = 0; columns && f < static_cast<std::size_t>(fields); ++f) {
              add_words(on.at<Word>(2 * f) + at, on.at<Word>(2 * f + 1) + at, length, record_fields);
            }
            const Count word = at * record_fields;
            if (!columns)
              add_words(on.at<Word>(0) + word, on.at<Word>(1) + word, length * record_fields, fields);
            forget_memory();
          }
        }
      });
    });
  }};
}

void describe_kernel(Workload& workload, const Configuration& point, int fields, int iterations) {
  const Count n = point.size().elements();
  const bool columns = point.variant.group == "SoA";
  const bool tuned = point.variant.role == Role::tuned;
  std::vector<Argument> arguments{
      columns ? Argument::pointers({0, 2, 4, 6}, record_fields) : Argument::pointer(0),
      columns ? Argument::pointers({1, 3, 5, 7}, record_fields) : Argument::pointer(1), Argument::value(n)};
  if (!(tuned && columns)) arguments.push_back(Argument::value(fields));
  arguments.push_back(Argument::value(iterations));

  KernelCall call = point.call(arguments);
  workload.coverage = {.items = {n}, .stride_loop = true};
  if (tuned) {
    const Size threads = columns ? Size{ceil_div(n, 4), fields} : Size{n, 1};
    // Large blocks stream best, but few records need small ones to reach every SM.
    const Count block = n < (1 << 13) ? 32 : (n < (1 << 19) ? 128 : 1024);
    workload.coverage = {.items = threads, .dimensions = 2};
    call.launch = {{ceil_div(threads.width, block), threads.height}, {block}};
  }
  workload.work = KernelWork{{call}};
}

Workload workload(const Configuration& point) {
  const Count n = point.size().elements();
  const auto fields = static_cast<int>(point.integer("fields"));
  const auto iterations = static_cast<int>(point.integer("iterations"));
  const Records records{Random(point.seed, 0), Random(point.seed, 1), fields, iterations};

  Workload described{.bytes = 3 * Count{sizeof(Word)} * n * fields * iterations,
                     .flops = n * fields * iterations};
  if (point.variant.group == "AoS") {
    records.add_arrays(described.arrays, "", n * record_fields, 1, 0);
    for (Array& array : described.arrays) array.record_bytes = record_fields * Count{sizeof(Word)};
    described.traffic_bytes = described.bytes / fields * record_fields;
  } else {
    described.touched_bytes = 2 * Count{sizeof(Word)} * n * fields;
    for (int f = 0; f < record_fields; ++f) {
      records.add_arrays(described.arrays, std::string{'.', "abcd"[f]}, n, record_fields, f);
    }
  }
  if (point.variant.role == Role::baseline) {
    described.work = cpu_work(point, fields, iterations);
  } else {
    describe_kernel(described, point, fields, iterations);
  }
  return described;
}

HostCode host_code(const Configuration& point, const Workload& workload) {
  Recipe recipe{.constants = {{"size_t", "n", point.size().elements()},
                              {"int", "fields", point.integer("fields")},
                              {"int", "iterations", point.integer("iterations")}},
                .check = R"(for (size_t i = 0; i < n; ++i) {
        const unsigned* before[] = {src_a, src_b, src_c, src_d};
        const unsigned* after[] = {dst_a, dst_b, dst_c, dst_d};
        for (int f = 0; f < 4; ++f) {
          const unsigned added = f < fields ? iterations * before[f][i] : 0;
          if (after[f][i] != unsigned(i % 100) + added) ++wrong;
        }
      })"};
  if (point.variant.group == "AoS") {
    recipe.counts = {"4 * n", "4 * n"};
    recipe.check = R"(for (size_t i = 0; i < 4 * n; ++i) {
      const unsigned added = i % 4 < fields ? iterations * src[i] : 0;
      if (dst[i] != unsigned(i % 100) + added) ++wrong;
    })";
  }
  return usual_host_code(point, workload, recipe);
}

}  // namespace

Experiment aos_vs_soa() {
  const std::string file = "aos_vs_soa.cu";
  const std::string tuned_file = "tuned/accumulate.cu";
  return {
      {.id = "aos-vs-soa",
       .title = "AoS vs SoA",
       .section = "Global memory",
       .summary = "dst += src on records of four fields, as an array of structs and as a struct of arrays.",
       .unit = "records",
       .parameters = {size_parameter(ParameterKind::length, "8M", "Records, each of four 32-bit fields"),
                      block_parameter("256"),
                      grid_parameter(),
                      memory_parameter("resident"),
                      {.id = "fields",
                       .label = "Fields",
                       .help = "How many of a record's four fields are used",
                       .initial = "1",
                       .maximum = record_fields},
                      {.id = "iterations",
                       .label = "Iterations",
                       .help = "How many times each record is added",
                       .initial = "1",
                       .maximum = 1'000'000,
                       .repeats_work = true},
                      cache_parameter()},
       .variants = {cpu_serial("AoS"),
                    cpu_serial("SoA"),
                    cpu_parallel("AoS"),
                    cpu_parallel("SoA"),
                    {"aos", "AoS", Role::teaching, "AoS", file, "add_aos"},
                    {"aos-aligned", "AoS, 16-byte loads", Role::teaching, "AoS", file, "add_aos_aligned"},
                    {"tuned-aos", "Tuned AoS", Role::tuned, "AoS", tuned_file, "accumulate_records"},
                    {"soa", "SoA", Role::teaching, "SoA", file, "add_soa"},
                    {"tuned", "Tuned SoA", Role::tuned, "SoA", tuned_file, "accumulate_columns"}},
       .presets = {{"default", "One field of four", {}},
                   {"all-fields", "All four fields", {{"fields", "4"}}},
                   {"classic",
                    "Classic tutorial",
                    {{"size", "4096"}, {"fields", "4"}, {"iterations", "10000"}}}},
       .sweep = {"size", "1K..16M", {"cpu-parallel-aos", "cpu-parallel-soa", "aos", "soa"}},
       .usual = {{"size", "4096,64K,1M,8M,16M,64M"},
                 {"block", "32..1024"},
                 {"fields", "2..4"},
                 {"iterations", "10"},
                 {"cache", "warm"}},
       .contrast = {"aos", "soa"},
       .main_variants = {"cpu-parallel-aos", "cpu-parallel-soa", "aos", "soa"}},
      workload,
      host_code,
      Recorded::every_mode};
}

}  // namespace warpglass
