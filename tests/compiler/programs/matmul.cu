/* Homework 3: tiled matrix multiplication
   matmul(A, B, C) computes C = A * B */
#include <chrono>
#include <cstdio>
#include <cuda_runtime.h>

#define TILE 16
#define IDX(r, c, ld) ((r) * (ld) + (c))

__global__ void matmul(const float* __restrict__ A,   // left, row major
                       const float* __restrict__ B,   // right
                       float* C, int N)
{
    __shared__ float As[TILE][TILE];
    __shared__ float Bs[TILE][TILE];
    int tx = threadIdx.x, ty = threadIdx.y;
    int row = blockIdx.y * TILE + ty;
    int col = blockIdx.x * TILE + tx;
    float acc = 0;
    for (int t = 0; t < N / TILE; ++t) {
        As[ty][tx] = A[IDX(row, t * TILE + tx, N)];
        Bs[ty][tx] = B[IDX(t * TILE + ty, col, N)];
        __syncthreads();
        for (int k = 0; k < TILE; ++k) acc += As[ty][k] * Bs[k][tx];
        __syncthreads();
    }
    C[IDX(row, col, N)] = acc;
}

int main()
{
    int n = 1024;
    float *A, *B, *C;
    cudaMalloc(&A, sizeof(float) * n * n);
    cudaMalloc(&B, sizeof(float) * n * n);
    cudaMalloc(&C, sizeof(float) * n * n);
    auto start = std::chrono::steady_clock::now();
    matmul<<<dim3(n / TILE, n / TILE), dim3(TILE, TILE)>>>(A, B, C, n);
    cudaDeviceSynchronize();
    std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    printf("%.3f ms\n", took.count() * 1000);
}
