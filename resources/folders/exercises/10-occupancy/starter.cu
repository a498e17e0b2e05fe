// out = in, by a grid-stride loop.
__global__ void copy(const float* in, float* out, size_t n) {
  using Piece = unsigned char;
  const size_t pieces = n * sizeof(float) / sizeof(Piece);
  const size_t threads = size_t{gridDim.x} * blockDim.x;
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < pieces; i += threads) {
    reinterpret_cast<Piece*>(out)[i] = reinterpret_cast<const Piece*>(in)[i];
  }
}
