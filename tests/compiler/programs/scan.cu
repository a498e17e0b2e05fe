// Inclusive prefix sum of one block (Hillis-Steele)
#include <assert.h>
#include <stdio.h>

extern "C" __global__ void scan(int *data, int n) {
    extern __shared__ int buf[];
    int t = threadIdx.x;
    assert(n <= blockDim.x);
    buf[t] = t < n ? data[t] : 0;
    __syncthreads();
    for (int offset = 1; offset < n; offset *= 2) {
        int add = t >= offset ? buf[t - offset] : 0;
        __syncthreads();
        buf[t] += add;
        __syncthreads();
    }
    if (t < n) data[t] = buf[t];
}

int main() {
    const int n = 512;
    int h[n], *d;
    for (int i = 0; i < n; i++) h[i] = 1;
    cudaMalloc(&d, sizeof h);
    cudaMemcpy(d, h, sizeof h, cudaMemcpyHostToDevice);
    scan<<<1, n, n * sizeof(int)>>>(d, n);
    cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
    printf(h[n - 1] == n ? "PASSED\n" : "FAILED\n");
}
