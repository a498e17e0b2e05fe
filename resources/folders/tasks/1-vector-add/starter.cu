// z = x + y, for n elements. The grid has at least n threads.
__global__ void add(const float* x, const float* y, float* z, int n) {
  // Your code goes here.
}
