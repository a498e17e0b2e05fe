#include <stdio.h>

__global__ void hello()
{
    printf("Hello from block %d, thread %d\n", blockIdx.x, threadIdx.x);
}

int main()
{
    printf("Hello from the CPU\n");
    hello<<<2, 4>>>();
    cudaDeviceSynchronize();
    return 0;
}
