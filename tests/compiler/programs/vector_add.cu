// Lab 1: vector addition
#include <stdio.h>
#include <cuda_runtime.h>
#include "check.h"

__global__ void vecAdd(const float *a, const float *b, float *c, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        c[i] = a[i] + b[i];
}

// part 2
__global__ void saxpy(int n, float alpha, const float *x, float *y)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    y[i] += alpha * x[i];
}

int main(void)
{
    int n = 1 << 20;
    size_t bytes = n * sizeof(float);
    float *h = (float *)malloc(bytes);
    for (int i = 0; i < n; i++) h[i] = i;

    float *a, *b, *c;
    CUDA_CHECK(cudaMalloc(&a, bytes));
    CUDA_CHECK(cudaMalloc(&b, bytes));
    CUDA_CHECK(cudaMalloc(&c, bytes));
    CUDA_CHECK(cudaMemcpy(a, h, bytes, cudaMemcpyHostToDevice));
    CUDA_CHECK(cudaMemcpy(b, h, bytes, cudaMemcpyHostToDevice));

    int blocks = (n + THREADS - 1) / THREADS;
    vecAdd<<<blocks, THREADS>>>(a, b, c, n);
    saxpy<<<blocks, THREADS>>>(n, 2.0f, a, c);
    CUDA_CHECK(cudaMemcpy(h, c, bytes, cudaMemcpyDeviceToHost));
    printf("c[10] = %f\n", h[10]);
    free(h);
    return 0;
}
