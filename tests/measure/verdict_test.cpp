// Verdicts on constructed measurements, against ceilings like an H100's.
#include "measure/verdict.hpp"

#include <QTest>

using namespace warpglass;

namespace {

constexpr Ceilings ceilings{3e-6, 9e-6, 3.1e12, 7e12, 55e9, 55e9, 62e12, 32e12};

struct Case {
  const char* memory = "resident";
  double megabytes = 200;
  double kernel_us = 70;
  double total_us = 0;  ///< by default, the kernel and one launch
  Launch launch{{65536}, {256}};
  Demands demands;
  Count flops = 0;
  Count rereads = 1;
  bool integrated = false;
};

Measurement judged(Case given) {
  const auto bytes = static_cast<Count>(given.megabytes * 1e6);
  Measurement m{
      .processor = Processor::gpu, .params = {{"memory", given.memory}}, .status = Status::verified};
  m.bytes = bytes * given.rereads;
  m.array_bytes = bytes;
  m.flops = given.flops;
  m.launch = given.launch;
  m.seconds = {.total = {1e-6 * std::max(given.total_us, given.kernel_us + 8)},
               .kernel = Stats{1e-6 * given.kernel_us}};
  if (has_transfer_steps(m.memory().value())) {
    m.seconds->upload = Stats{};
    given.demands.bus_bytes = bytes;
  }
  given.demands.traffic_bytes = std::max(given.demands.traffic_bytes, m.bytes);
  GpuInfo gpu = described_gpu("h100");
  gpu.integrated = given.integrated;
  m.kernel_verdict = kernel_verdict(m, given.demands, gpu, ceilings);
  m.verdict = gpu_verdict(m, given.demands, gpu, ceilings);
  return m;
}

std::string bound(const std::optional<Message>& verdict) {
  return std::get<std::string>(verdict.value().args.at("bound"));
}

std::string kernel_bound(const Case& given) {
  return bound(judged(given).kernel_verdict);
}

}  // namespace

class VerdictTest : public QObject {
  Q_OBJECT

 private slots:
  void kernelsAreBoundByTheCeilingThatTheyNear() {
    QCOMPARE(judged({}).kernel_verdict->text,
             "Bound by DRAM: it moves 2,860 GB/s, against a measured ceiling of 3,100 GB/s.");
    QCOMPARE(kernel_bound({.megabytes = 0.2, .kernel_us = 4.5}), "launch overhead");
    QCOMPARE(kernel_bound({.megabytes = 20, .kernel_us = 400, .rereads = 100}), "cache");
    QCOMPARE(kernel_bound({.megabytes = 40, .kernel_us = 11, .demands = {.cold_cache = false}}), "cache");
    QCOMPARE(kernel_bound({.kernel_us = 2700, .flops = 137'000'000'000}), "arithmetic");
    QCOMPARE(kernel_bound({.memory = "mapped", .kernel_us = 2900}), "PCIe");
    QCOMPARE(kernel_bound({.memory = "managed", .kernel_us = 30000}), "page migration");
    QCOMPARE(kernel_bound({.megabytes = 129, .kernel_us = 320, .demands = {.launches = 40}}),
             "launch overhead");
  }

  void anIntegratedGpuHasNoBusToBlame() {
    QCOMPARE(bound(judged({.memory = "pinned", .total_us = 4000}).verdict), "PCIe");
    const Measurement copied = judged({.memory = "pinned", .total_us = 4000, .integrated = true});
    QCOMPARE(bound(copied.verdict), "copies");
    QVERIFY(copied.verdict.value().text.find("shares the host's memory") != std::string::npos);
    QCOMPARE(kernel_bound({.memory = "mapped", .integrated = true}), "DRAM");
    QCOMPARE(kernel_bound({.memory = "mapped", .kernel_us = 2900, .integrated = true}), "unclear");
  }

  void wastedBytesCountAsTraffic() {
    const Message verdict =
        judged({.megabytes = 100, .kernel_us = 134, .demands = {.traffic_bytes = 400'000'000}})
            .kernel_verdict.value();
    QCOMPARE(bound(verdict), "DRAM");
    QVERIFY(verdict.text.ends_with("only 25% of those bytes are wanted."));
  }

  void farFromEveryCeilingIsUnclear() {
    QCOMPARE(kernel_bound({.kernel_us = 400}), "unclear");
    QCOMPARE(kernel_bound({.memory = "managed", .megabytes = 1, .kernel_us = 50000}), "unclear");
  }

  void zeroCopyFasterThanTheBusIsNotSaidToCrossIt() {
    QCOMPARE(kernel_bound({.memory = "mapped", .megabytes = 0.2, .kernel_us = 430, .rereads = 10'000}),
             "cache");
    QCOMPARE(judged({.memory = "mapped", .megabytes = 0.2, .kernel_us = 12'500, .rereads = 10'000})
                 .kernel_verdict->text,
             "Unclear: the kernel moves 160 GB/s, and the bus carries only 110 GB/s both ways together, so "
             "the cache serves a part.");
  }

  void totalsAreBoundByTheirLargestPart() {
    QCOMPARE(bound(judged({}).verdict), "DRAM");
    QCOMPARE(judged({.memory = "pinned", .total_us = 3900}).verdict->code, "copies");
    QCOMPARE(judged({.memory = "pageable", .total_us = 25000}).verdict->code, "pageable-copies");
    QCOMPARE(bound(judged({.memory = "prefetched", .total_us = 11000}).verdict), "page migration");
    QCOMPARE(bound(judged({.memory = "pageable", .megabytes = 0.24, .kernel_us = 4, .total_us = 60}).verdict),
             "launch overhead");
  }

  void theCpuIsHeldAgainstItsOwnThreads() {
    const auto cpu_bound = [](int threads, Count bytes, double seconds, bool cold = false) {
      Measurement m{
          .cpu_threads = threads, .bytes = bytes, .array_bytes = bytes, .seconds = Seconds{{seconds}}};
      return bound(cpu_verdict(m, {.traffic_bytes = bytes, .cold_cache = cold},
                               {.threads = 16, .cache_bytes = 30'000'000}, {100e9, 3e-6}));
    };
    QCOMPARE(cpu_bound(16, 200'000'000, 2.2e-3), "DRAM");
    QCOMPARE(cpu_bound(16, 10'000'000, 0.1e-3), "cache");
    QCOMPARE(cpu_bound(16, 10'000'000, 0.1e-3, true), "DRAM");
    QCOMPARE(cpu_bound(16, 1000, 4e-6), "launch overhead");
    QCOMPARE(cpu_bound(1, 200'000'000, 18e-3), "too few threads");
    QCOMPARE(cpu_bound(16, 200'000'000, 18e-3), "unclear");
  }

  void aShortKernelGivesTheRateThatWasJudged() {
    QCOMPARE(judged({.megabytes = 12, .kernel_us = 8}).kernel_verdict->text,
             "Bound by DRAM: it moves 1,500 GB/s, against a measured ceiling of 3,100 GB/s. Not counting the "
             "launch, it moves 2,400 GB/s.");
  }

  void cpuWorkThatOutrunsOneReadSaysWhy() {
    const auto text = [](int threads, Count array_bytes, Count traffic, double seconds, double read_rate) {
      const Measurement m{.cpu_threads = threads, .array_bytes = array_bytes, .seconds = Seconds{{seconds}}};
      return cpu_verdict(m, {.traffic_bytes = traffic, .cold_cache = false},
                         {.threads = 16, .cache_bytes = 30'000'000}, {read_rate, 3e-6})
          .text;
    };
    QCOMPARE(text(1, 12'000, 12'000, 0.25e-6, 3e9),
             "Bound by cache: it moves 48.0 GB/s through only 12.0 kB, and is done before more threads could "
             "wake, which takes 3.00 µs.");
    QCOMPARE(
        text(16, 60'000'000, 900'000'000, 1e-3, 100e9),
        "Bound by cache: it moves 900 GB/s by using the same bytes again, while one read of these arrays by "
        "all the threads reaches 100 GB/s.");
    QCOMPARE(
        text(16, 90'000'000, 90'000'000, 1e-3, 100e9),
        "Bound by DRAM: it moves 90.0 GB/s, and all the threads read these arrays at 100 GB/s. They hold "
        "90.0 MB, and the CPU's cache 30.0 MB.");
  }

  void cpuArithmeticIsNotJudgedByItsBytes() {
    const auto text = [](int threads) {
      const Measurement m{.cpu_threads = threads,
                          .status = Status::verified,
                          .bytes = 1'000'000,
                          .flops = 500'000'000,
                          .seconds = Seconds{{0.02, 0.02, 0.02}}};
      return cpu_verdict(m, {m.bytes}, {.threads = 16}, {100e9, 3e-6}).text;
    };
    QCOMPARE(text(1), "Bound by too few threads: it does 25.0 GFLOP/s, on 1 of the CPU's 16 threads.");
    QCOMPARE(text(16), "Unclear: it does 25.0 GFLOP/s, and the CPU's arithmetic ceiling is not measured.");
  }
};

QTEST_APPLESS_MAIN(VerdictTest)
#include "verdict_test.moc"
