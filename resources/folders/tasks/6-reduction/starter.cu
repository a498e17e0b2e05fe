// Adds the n elements of x to *total, which starts as zero. A block has 256 threads, and
// the grid has a thread for each element.
__global__ void sum(const int* x, int* total, int n) {
  // Your code goes here.
}
