// c = a * b on Hopper's tensor cores, in the layout of tensor_cores.cu.
//
// A block stays on its SM, and takes one 128 by 256 tile of c after another. One of its
// threads has the copy engine (TMA) fill a ring of stages in shared memory. Two groups of
// four warps multiply from there with wgmma, while the next stages arrive. Two blocks
// make a cluster, whose tiles share their columns: each fetches half of b for both.
#include <cuda.h>

constexpr int stages = 4;
constexpr int slab = 64;  // steps of the sum in a stage: 128 bytes of each row
constexpr unsigned box_bytes = 128 * 128;        // 128 rows of a slab
constexpr unsigned stage_bytes = 3 * box_bytes;  // one box of a, and two of b
constexpr unsigned patch_bytes = 16 * 128;       // 16 by 32 of c, on its way out
constexpr int band = 8;  // rows of clusters' tiles that are taken together, for L2's sake

// Where in the ring a thread is. A barrier's parity flips each time that it opens.
struct Turn {
  unsigned stage = 0, parity = 0;

  __device__ void advance() {
    if (++stage < stages) return;
    stage = 0;
    parity ^= 1;
  }
};

// Addresses in shared memory. Each stage has a barrier that opens when it is full, and
// one that opens when both blocks are done with it.
struct Ring {
  unsigned start;

  __device__ unsigned a(unsigned stage) const { return start + stage * stage_bytes; }
  __device__ unsigned b(unsigned stage) const { return a(stage) + box_bytes; }
  __device__ unsigned patch(unsigned i) const { return a(stages) + i * patch_bytes; }
  __device__ unsigned full(unsigned stage) const { return patch(16) + 8 * stage; }
  __device__ unsigned empty(unsigned stage) const { return full(stages + stage); }
};

__device__ void wait_for(unsigned barrier, unsigned parity) {
  for (unsigned open = 0; open == 0;) {
    asm volatile(
        "{ .reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2;\n"
        "selp.u32 %0, 1, 0, p; }"
        : "=r"(open)
        : "r"(barrier), "r"(parity)
        : "memory");
  }
}

__device__ void sync_cluster() {
  __syncwarp();
  asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
}

// Calls visit(top, left) for each of this block's tiles.
template <class Visit>
__device__ void for_each_tile(int width, int height, Visit visit) {
  const int down = (height + 255) / 256, across = (width + 255) / 256;
  for (int tile = blockIdx.x / 2; tile < down * across; tile += gridDim.x / 2) {
    const int bands = tile / (band * across), within = tile % (band * across);
    const int rows = min(band, down - bands * band);
    const int column = bands % 2 == 0 ? within / rows : across - 1 - within / rows;
    visit((bands * band + within % rows) * 256 + blockIdx.x % 2 * 128, column * 256);
  }
}

// The copy engine reads zeros beyond a matrix, so no size needs a guard.
__device__ void fetch_stage(Ring ring, Turn turn, const CUtensorMap& a,
                            const CUtensorMap& b, int top, int left, int start) {
  wait_for(ring.empty(turn.stage), turn.parity ^ 1);
  const unsigned full = ring.full(turn.stage), half = blockIdx.x % 2;
  asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(full),
               "n"(stage_bytes)
               : "memory");
  asm volatile(
      "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes\n"
      "[%0], [%1, {%2, %3}], [%4];" ::"r"(ring.a(turn.stage)),
      "l"(&a), "r"(start), "r"(top), "r"(full)
      : "memory");
  asm volatile(
      "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
      ".multicast::cluster [%0], [%1, {%2, %3}], [%4], 3;" ::"r"(ring.b(turn.stage) +
                                                                 half * box_bytes),
      "l"(&b), "r"(start), "r"(left + half * 128), "r"(full)
      : "memory");
}

// Tells wgmma of rows of 128 bytes, swizzled as the copy engine leaves them, in groups of
// eight that lie 1,024 bytes apart.
__device__ unsigned long long descriptor(unsigned address) {
  return (address & 0x3FFFF) >> 4 | 1ULL << 16 | (1024ULL >> 4) << 32 | 1ULL << 62;
}

#define FOUR(i) "+f"(sum[i]), "+f"(sum[(i) + 1]), "+f"(sum[(i) + 2]), "+f"(sum[(i) + 3])
#define SIXTEEN(i) FOUR(i), FOUR((i) + 4), FOUR((i) + 8), FOUR((i) + 12)

// Starts 16 steps of the sums of 64 by 256 of c. It returns before they are done.
__device__ __forceinline__ void multiply(float (&sum)[128], unsigned a, unsigned b,
                                         int adds) {
  asm volatile(
      "{ .reg .pred p; setp.ne.b32 p, %130, 0;\n"
      "wgmma.mma_async.sync.aligned.m64n256k16.f32.bf16.bf16 {"
      "%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, "
      "%12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, "
      "%24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, "
      "%36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, "
      "%48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, "
      "%60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, "
      "%72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, "
      "%84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, "
      "%96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, "
      "%108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, "
      "%120, %121, %122, %123, %124, %125, %126, %127},\n"
      "%128, %129, p, 1, 1, 0, 0; }"
      : SIXTEEN(0), SIXTEEN(16), SIXTEEN(32), SIXTEEN(48), SIXTEEN(64), SIXTEEN(80),
        SIXTEEN(96), SIXTEEN(112)
      : "l"(descriptor(a)), "l"(descriptor(b)), "r"(adds));
}

__device__ __forceinline__ void multiply_stage(float (&sum)[128], Ring ring, Turn turn,
                                               int start) {
  wait_for(ring.full(turn.stage), turn.parity);
  const unsigned own_rows = ring.a(turn.stage) + (threadIdx.x / 128 - 1) * box_bytes / 2;
  asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
#pragma unroll
  for (int k = 0; k < slab; k += 16) {
    multiply(sum, own_rows + 2 * k, ring.b(turn.stage) + 2 * k, start + k);
  }
  // While this group waits, the other keeps the tensor cores busy.
  asm volatile("wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;" ::
                   : "memory");
  const unsigned block = threadIdx.x % 128;
  if (block >= 2) return;
  asm volatile(
      "{ .reg .b32 there; mapa.shared::cluster.u32 there, %0, %1;\n"
      "mbarrier.arrive.shared::cluster.b64 _, [there]; }" ::"r"(ring.empty(turn.stage)),
      "r"(block)
      : "memory");
}

// A warp sends its 16 rows to c through two patches of shared memory in turn.
__device__ __forceinline__ void store_sums(float (&sum)[128], Ring ring,
                                           const CUtensorMap& c, int top, int left) {
  const unsigned warp = threadIdx.x / 32 - 4, lane = threadIdx.x % 32, row = lane / 4;
  // This keeps the compiler from reading the sums before wgmma has written them.
#pragma unroll
  for (float& each : sum) asm volatile("" : "+f"(each)::"memory");
#pragma unroll
  for (int part = 0; part < 8; ++part) {
    const unsigned patch = ring.patch(2 * warp + part % 2);
    if (lane == 0) asm volatile("cp.async.bulk.wait_group.read 1;" ::: "memory");
    __syncwarp();
#pragma unroll
    for (int j = 0; j < 4; ++j) {
      const unsigned swizzled = ((2 * j + lane % 4 / 2) ^ row) * 16 + lane % 2 * 8;
      const float* four = &sum[16 * part + 4 * j];
      asm volatile(
          "st.shared.v2.f32 [%0], {%1, %2}; st.shared.v2.f32 [%0+1024], {%3, %4};" ::"r"(
              patch + row * 128 + swizzled),
          "f"(four[0]), "f"(four[1]), "f"(four[2]), "f"(four[3])
          : "memory");
    }
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");  // the engine sees them
    __syncwarp();
    if (lane != 0) continue;
    asm volatile(
        "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %2}], [%3];\n"
        "cp.async.bulk.commit_group;" ::"l"(&c),
        "r"(left + 32 * part), "r"(top + 16 * warp), "r"(patch)
        : "memory");
  }
}

// The maps of a and b have boxes of 128 rows, and that of c has boxes of 16. The launch
// gives shared memory for the ring, and up to 1,024 bytes more to align it.
__global__ void __cluster_dims__(2, 1, 1) __launch_bounds__(384, 1)
    multiply_wgmma(const __grid_constant__ CUtensorMap a,
                   const __grid_constant__ CUtensorMap b,
                   const __grid_constant__ CUtensorMap c, int width, int height,
                   int depth) {
  extern __shared__ char memory[];
  const Ring ring{(static_cast<unsigned>(__cvta_generic_to_shared(memory)) + 1023) &
                  ~1023U};
  if (threadIdx.x < stages) {
    asm volatile(
        "mbarrier.init.shared::cta.b64 [%0], 1; mbarrier.init.shared::cta.b64 [%1], 4;\n"
        "fence.mbarrier_init.release.cluster;" ::"r"(ring.full(threadIdx.x)),
        "r"(ring.empty(threadIdx.x))
        : "memory");
  }
  sync_cluster();

  Turn turn;
  if (threadIdx.x < 128) {
    // The group that fetches gives its registers to the two that multiply.
    asm volatile("setmaxnreg.dec.sync.aligned.u32 40;");
    if (threadIdx.x == 0) {
      for_each_tile(width, height, [&](int top, int left) {
        for (int start = 0; start < depth; start += slab, turn.advance()) {
          fetch_stage(ring, turn, a, b, top, left, start);
        }
      });
    }
  } else {
    asm volatile("setmaxnreg.inc.sync.aligned.u32 232;");
    float sum[128] = {};
    for_each_tile(width, height, [&](int top, int left) {
      for (int start = 0; start < depth; start += slab, turn.advance()) {
        multiply_stage(sum, ring, turn, start);
      }
      store_sums(sum, ring, c, top, left);
    });
    asm volatile("cp.async.bulk.wait_group.read 0;" ::: "memory");
  }
  sync_cluster();  // the other block may still reach into this one's shared memory
}
