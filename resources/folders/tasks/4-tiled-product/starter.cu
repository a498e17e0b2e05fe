constexpr int tile = 16;

// c = a * b. Each matrix is n by n, and is stored row after row. A block has tile by tile
// threads, and each thread gives one element of c.
__global__ void multiply(const float* a, const float* b, float* c, int n) {
  // Your code goes here.
}
