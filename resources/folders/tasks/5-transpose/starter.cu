// `in` has `height` rows of `width`, and `out` is its transpose. A block of 32 by 8
// threads takes the tile of 32 by 32 that starts at row `top` and column `left` of `in`.
__global__ void transpose(const float* in, float* out, int width, int height) {
  // const int left = blockIdx.x * 32, top = blockIdx.y * 32;
  // Your code goes here.
}
