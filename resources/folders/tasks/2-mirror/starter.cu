// Each row of `out` is that row of `in`, from right to left. The grid's x runs along a
// row, and its y runs down the image.
__global__ void mirror(const float* in, float* out, int width, int height) {
  // Your code goes here.
}
