#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define NUM_BINS 256

static __global__ void histogram(const uint8_t *text, unsigned int *bins, int length)
{
	__shared__ unsigned int local[NUM_BINS];
	for (int b = threadIdx.x; b < NUM_BINS; b += blockDim.x)
		local[b] = 0;
	__syncthreads();

	for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < length; i += gridDim.x * blockDim.x)
		atomicAdd(&local[text[i]], 1);
	__syncthreads();

	for (int b = threadIdx.x; b < NUM_BINS; b += blockDim.x)
		atomicAdd(&bins[b], local[b]);
}

int main(int argc, char **argv)
{
	const char *word = argc > 1 ? argv[1] : "abracadabra";
	uint8_t *text;
	unsigned int *bins, counts[NUM_BINS];
	cudaMalloc((void **)&text, strlen(word));
	cudaMalloc((void **)&bins, sizeof(counts));
	cudaMemcpy(text, word, strlen(word), cudaMemcpyHostToDevice);
	cudaMemset(bins, 0, sizeof(counts));
	histogram<<<8, 512>>>(text, bins, strlen(word));
	cudaMemcpy(counts, bins, sizeof(counts), cudaMemcpyDeviceToHost);
	printf("a: %u\n", counts['a']);
	return 0;
}
