#include <iostream>
#include <vector>
using namespace std;

typedef struct {
    int width, height;
    float* data;
} Matrix;

__global__ void MatAdd(Matrix A, Matrix B, Matrix C) {
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    int col = blockIdx.y * blockDim.y + threadIdx.y;
    if (row >= C.height || col >= C.width) return;
    int at = row * C.width + col;
    C.data[at] = A.data[at] + B.data[at];
}

Matrix toDevice(const vector<float>& values, int side) {
    Matrix m = {side, side, nullptr};
    cudaMalloc(&m.data, values.size() * sizeof(float));
    cudaMemcpy(m.data, values.data(), values.size() * sizeof(float), cudaMemcpyHostToDevice);
    return m;
}

int main() {
    const int side = 1000;
    vector<float> ones(side * side, 1.0f);
    Matrix A = toDevice(ones, side), B = toDevice(ones, side), C = toDevice(ones, side);
    dim3 threadsPerBlock(32, 8);
    dim3 numBlocks((side + 31) / 32, (side + 7) / 8);
    MatAdd<<<numBlocks, threadsPerBlock>>>(A, B, C);
    cudaMemcpy(ones.data(), C.data, ones.size() * sizeof(float), cudaMemcpyDeviceToHost);
    cout << "C[0][0] = " << ones[0] << endl;
}
