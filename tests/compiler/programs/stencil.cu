#include <stdio.h>

#define N 4096
#define RADIUS 2
#define BLOCK_SIZE 64

__constant__ float weights[2 * RADIUS + 1];  // NOLINT: the host fills it in

__global__ void stencil_1d(float *in, float *out) {
    __shared__ float temp[BLOCK_SIZE + 2 * RADIUS];
    int g = threadIdx.x + blockIdx.x * blockDim.x;
    int l = threadIdx.x + RADIUS;

    temp[l] = in[g];
    if (threadIdx.x < RADIUS) {
        temp[l - RADIUS] = g >= RADIUS ? in[g - RADIUS] : 0;
        temp[l + BLOCK_SIZE] = g + BLOCK_SIZE < N ? in[g + BLOCK_SIZE] : 0;
    }

    float result = 0;
    for (int k = -RADIUS; k <= RADIUS; k++)
        result += weights[k + RADIUS] * temp[l + k];
    out[g] = result;
}

int main() {
    float w[] = {0.1f, 0.2f, 0.4f, 0.2f, 0.1f};
    float *in, *out;
    cudaMalloc(&in, N * sizeof(float));
    cudaMalloc(&out, N * sizeof(float));
    cudaMemcpyToSymbol(weights, w, sizeof(w));
    stencil_1d<<<N / BLOCK_SIZE, BLOCK_SIZE>>>(in, out);
    printf("%s\n", cudaGetErrorString(cudaDeviceSynchronize()));
}
