#include <fstream>
#include <vector>
#include "cuda_runtime.h"
#include "device_launch_parameters.h"

typedef unsigned char pixel;

__device__ int clampTo(int v, int limit) { return min(max(v, 0), limit - 1); }

__global__ void blurKernel(const pixel in[], pixel out[], int w, int h)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < w && y < h)
    {
        int total = 0;
        for (int dy = -1; dy <= 1; dy++)
            for (int dx = -1; dx <= 1; dx++)
                total += in[clampTo(y + dy, h) * w + clampTo(x + dx, w)];
        out[y * w + x] = (pixel)(total / 9);
    }
}

int main()
{
    const int w = 640, h = 480;
    std::vector<char> image(w * h, 100);
    pixel *in, *out;
    cudaMalloc(&in, image.size());
    cudaMalloc(&out, image.size());
    cudaMemcpy(in, image.data(), image.size(), cudaMemcpyHostToDevice);
    dim3 block = dim3(16, 16, 1);
    dim3 grid = dim3(w / 16, h / 16, 1);
    blurKernel<<<grid, block>>>(in, out, w, h);
    cudaMemcpy(image.data(), out, image.size(), cudaMemcpyDeviceToHost);
    std::ofstream file("blurred.pgm", std::ios::binary);
    file << "P5 " << w << " " << h << " 255\n";
    file.write(image.data(), image.size());
}
