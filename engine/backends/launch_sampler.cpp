#include "backends/launch_sampler.hpp"

#include <cstring>

#include "cuda/timer.hpp"
#include "measure/sampler.hpp"
#include "model/text.hpp"
#include "platform/host.hpp"
#include "simulator/arguments.hpp"

namespace warpglass {
namespace {

/// Beyond this, a program must ask for more with cudaFuncSetAttribute, which is host code.
constexpr Count shared_bytes_unasked = 48 * 1024;

void check_free(const char* where, Count needed, Count free) {
  if (needed <= free / 10 * 9) return;
  throw Refusal(
      say("out-of-memory",
          "Its buffers need {needed:bytes}, which is over 90% of the {free:bytes} that {where} has free.",
          {{"needed", needed}, {"where", where}, {"free", free}}));
}

/// A buffer on the GPU, and the bytes that the tracer starts it with.
struct Mirrored {
  cuda::Allocation device;
  std::vector<std::byte> initial;  ///< empty for zeros
  Count bytes = 0;
};

Mirrored mirror(cuda::Api& api, const simulator::Buffer& buffer) {
  Mirrored made{
      cuda::allocate(api, cuda::Memory::device, std::max<Count>(buffer.bytes, 1)), {}, buffer.bytes};
  if (!buffer.fill) return made;
  made.initial.resize(buffer.bytes);
  buffer.fill(0, made.initial);
  return made;
}

Measurement sample_kernel(cuda::Gpu& gpu, const PtxLaunch& job) {
  const ptx::Program program = ptx::decode(ptx::read(job.ptx), job.symbol);
  simulator::Memory memory;
  simulator::Arguments given = simulator::parse_arguments(program, job.arguments, memory);
  if (program.static_shared_bytes + job.launch.shared_bytes > shared_bytes_unasked) {
    throw Refusal(say("too-much-shared", "A block may have {limit:bytes} of shared memory here.",
                      {{"limit", shared_bytes_unasked}}));
  }
  cuda::Api& api = gpu.api();
  cuda::KernelTimer timer(gpu);
  Count needed = 0;
  for (const auto& buffer : given.buffers) needed += buffer.bytes;
  check_free("the GPU", needed, api.free_bytes());
  if (const Count free = platform::available_memory(); free > 0) check_free("its computer", needed, free);

  std::vector<Mirrored> buffers;
  for (const auto& buffer : given.buffers) {
    const void* address =
        buffers.emplace_back(mirror(api, memory.find(buffer.address)->buffer())).device.get();
    std::memcpy(&given.values[buffer.position][buffer.offset], &address, sizeof address);
  }
  std::vector<void*> arguments;
  for (std::string& value : given.values) arguments.push_back(value.data());

  // Under CUDA 12 the card may be older than Turing, for which the PTX was made. The driver then checks
  // that the card has every instruction.
  const int capability = 10 * gpu.info().major + gpu.info().minor;
  const std::string ptx =
      replace_all(job.ptx, ".target sm_75", ".target sm_" + std::to_string(std::min(capability, 75)));
  const cuda::Function function = api.load({.name = "The PTX", .image = ptx}, job.symbol);
  const auto enqueue = [&] { api.launch(function, job.launch, arguments.data(), gpu.stream()); };
  // A kernel may change its inputs, and with them the work that the next launch would do.
  const auto restore = [&] {
    for (const Mirrored& buffer : buffers) {
      if (buffer.initial.empty()) {
        api.fill(buffer.device.get(), 0, buffer.bytes, gpu.stream());
      } else {
        api.copy(buffer.device.get(), buffer.initial.data(), buffer.bytes, gpu.stream());
      }
    }
    api.synchronize(gpu.stream());
  };
  restore();
  timer.time(enqueue);
  const auto sample = [&] {
    restore();
    timer.flush_cache();
    const double seconds = timer.time_held(enqueue);
    return Sample{.total = seconds, .kernel = seconds};
  };
  const std::vector<Sample> samples = take_samples(sample, {}, {}).value();

  const Stats seconds = summarize(samples).total;
  Measurement timed{.processor = Processor::gpu,
                    .status = Status::unverified,
                    .seconds = Seconds{.total = seconds, .kernel = seconds},
                    .kernel = KernelUsed{.name = job.symbol, .registers = function.registers}};
  if (const auto note = doubt(samples)) timed.notes.push_back(*note);
  if (const auto cause = api.throttled_by()) timed.notes.push_back(throttled(*cause));
  return timed;
}

}  // namespace

void time_launch_here(const Request& request, const Sink& sink, cuda::Api* api) {
  std::unique_ptr<cuda::Api> system;
  Start start{.version = version()};
  Measurement measurement{.processor = Processor::gpu};
  try {
    if (api == nullptr) api = (system = cuda::system_api()).get();
    start.machine = Devices{.gpus = api->gpus()}.with(request.device);
  } catch (const Error& no_gpu) {
    start.machine.no_gpu = no_gpu.message();
  }
  sink(start);
  measurement.reason = start.machine.no_gpu;
  try {
    if (start.machine.gpu) {
      cuda::Gpu gpu(*api, request.device, *start.machine.gpu);
      measurement = sample_kernel(gpu, request.launch.value());
    }
  } catch (const std::exception& error) {
    measurement.status = Status::failed;
    measurement.reason = message_of(error);
  }
  sink(measurement);
  sink(Finish{});
}

}  // namespace warpglass
