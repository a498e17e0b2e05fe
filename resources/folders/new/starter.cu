// out[i] = in[i] * in[i], for n elements. The grid has a thread for every eight of them.
__global__ void square(const float* in, float* out, int n) {
  // Your code goes here.
}
