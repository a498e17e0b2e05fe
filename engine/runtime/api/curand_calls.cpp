// cuRAND's generators, as the host calls them. The numbers have the right distribution, but are not a GPU's.
#include <random>

#include <curand.h>

#include "runtime/stream_work.hpp"

using namespace warpglass;
using namespace warpglass::runtime;

namespace {

struct Generator {
  bool is_on_host = false;
  cudaStream_t stream = nullptr;
  std::mt19937_64 bits{};
};

Generator& generator_at(curandGenerator_t handle) {
  require(handle != nullptr, "Its generator is null. Call curandCreateGenerator first.");
  return *reinterpret_cast<Generator*>(handle);
}

curandStatus_t serve_random(const char* function, const Runtime::Work& work) {
  return serve(function, work) == cudaSuccess ? CURAND_STATUS_SUCCESS : CURAND_STATUS_LAUNCH_FAILURE;
}

curandStatus_t create_generator(const char* function, curandGenerator_t* handle, curandRngType_t type,
                                bool is_on_host) {
  return serve_random(function, [&](Gpu& gpu, Call&) {
    if (type >= CURAND_RNG_QUASI_DEFAULT)
      throw Unsupported{say("unsupported-quasirandom", "The simulated GPU has no quasirandom generators.")};
    result_at(handle) = reinterpret_cast<curandGenerator_t>(new Generator{is_on_host});
    gpu.journal.note(
        say("other-random-numbers",
            "cuRAND's numbers here have the right distribution, but are not those that a GPU gives."));
  });
}

template <class T>
curandStatus_t generate(const char* function, curandGenerator_t handle, T* to, std::size_t count, auto draw) {
  return serve_random(function, [&](Gpu& gpu, Call& call) {
    Generator& generator = generator_at(handle);
    const Rows rows{to, count * sizeof(T)};
    StreamWork work(gpu, call, generator.stream);
    std::byte* bytes =
        generator.is_on_host ? work.use(rows, Operation::store) : work.use_on_device(rows, Operation::store);
    std::generate_n(reinterpret_cast<T*>(bytes), count, [&] { return draw(generator.bits); });
    work.mark_written(rows);
    if (!generator.is_on_host) work.submit_unpredicted();
  });
}

/// From above 0 up to 1, with 1 included.
template <class T>
T draw_uniform(std::mt19937_64& bits) {
  constexpr int digits = std::numeric_limits<T>::digits;
  return std::ldexp(static_cast<T>((bits() >> (64 - digits)) + 1), -digits);
}

template <class T>
curandStatus_t generate_normal(const char* function, curandGenerator_t handle, T* to, std::size_t count,
                               T mean, T deviation) {
  if (count % 2 == 0)
    return generate(function, handle, to, count, std::normal_distribution<T>(mean, deviation));
  serve(function,
        [](Gpu&, Call&) { require(false, "Normal numbers come in pairs, so the count must be even."); });
  return CURAND_STATUS_LENGTH_NOT_MULTIPLE;
}

}  // namespace

extern "C" {

curandStatus_t curandCreateGenerator(curandGenerator_t* handle, curandRngType_t type) {
  return create_generator(__func__, handle, type, false);
}

curandStatus_t curandCreateGeneratorHost(curandGenerator_t* handle, curandRngType_t type) {
  return create_generator(__func__, handle, type, true);
}

curandStatus_t curandDestroyGenerator(curandGenerator_t handle) {
  return serve_random(__func__, [&](Gpu&, Call&) { delete &generator_at(handle); });
}

curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t handle, unsigned long long seed) {
  return serve_random(__func__, [&](Gpu&, Call&) { generator_at(handle).bits.seed(seed); });
}

curandStatus_t curandSetStream(curandGenerator_t handle, cudaStream_t stream) {
  return serve_random(__func__, [&](Gpu&, Call&) { generator_at(handle).stream = stream; });
}

curandStatus_t curandGenerate(curandGenerator_t handle, unsigned* to, size_t count) {
  return generate(__func__, handle, to, count,
                  [](std::mt19937_64& bits) { return static_cast<unsigned>(bits()); });
}

curandStatus_t curandGenerateUniform(curandGenerator_t handle, float* to, size_t count) {
  return generate(__func__, handle, to, count, draw_uniform<float>);
}

curandStatus_t curandGenerateUniformDouble(curandGenerator_t handle, double* to, size_t count) {
  return generate(__func__, handle, to, count, draw_uniform<double>);
}

curandStatus_t curandGenerateNormal(curandGenerator_t handle, float* to, size_t count, float mean,
                                    float deviation) {
  return generate_normal(__func__, handle, to, count, mean, deviation);
}

curandStatus_t curandGenerateNormalDouble(curandGenerator_t handle, double* to, size_t count, double mean,
                                          double deviation) {
  return generate_normal(__func__, handle, to, count, mean, deviation);
}

}  // extern "C"
