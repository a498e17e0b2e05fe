#include <cmath>
#include <cstdio>

struct Particle {
  float3 pos;
  float3 vel;
  float mass;
};

namespace {
__global__ void step(Particle* particles, int count, float dt, float3 gravity) {
  const int i = threadIdx.x + blockDim.x * blockIdx.x;
  if (i > count) return;
  Particle& p = particles[i];
  p.vel.y += gravity.y * dt;
  p.pos.x += p.vel.x * dt;
  p.pos.y = fmaxf(p.pos.y + p.vel.y * dt, 0.f);
}
}

int main() {
  int count = 50000, threads = 256;
  Particle* particles;
  cudaMalloc(&particles, count * sizeof(Particle));
  cudaMemset(particles, 0, count * sizeof(Particle));
  for (int frame = 0; frame < 100; frame++)
    step<<<(count + threads - 1) / threads, threads>>>(particles, count, 0.01f, make_float3(0, -9.8f, 0));
  std::printf("done: %d\n", cudaDeviceSynchronize());
}
