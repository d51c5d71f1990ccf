// What lets the same kernels run on a GPU and, as plain loops, on a CPU.

#ifdef __CUDACC__
#define KERNEL extern "C" __global__ void
#define DEVICE __device__
#define NOT_INLINED __noinline__
// Only for kernels with one thread in a block.
#define SCRATCH __shared__
#define FOR_ITEM(item, count) \
    for (i64 item = (i64)blockIdx.x * blockDim.x + threadIdx.x; item < (count); item += (i64)gridDim.x * blockDim.x)
#else
#include <math.h>
#define KERNEL extern "C" void
#define DEVICE
#define NOT_INLINED
#define SCRATCH static
#define FOR_ITEM(item, count) for (i64 item = 0; item < (count); item++)
template <class T> T atomicAdd(T* total, T term) {
    T before = *total;
    *total += term;
    return before;
}
#endif

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;
typedef long long i64;

DEVICE inline int lesser(int left, int right) { return left < right ? left : right; }
DEVICE inline int greater(int left, int right) { return left > right ? left : right; }

// SplitMix64.
struct Random {
    u64 state;

    DEVICE u32 bits() {
        u64 mixed = state += 0x9e3779b97f4a7c15ull;
        mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9ull;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebull;
        return mixed >> 32;
    }
    DEVICE int below(int limit) { return (u64)bits() * limit >> 32; }
    DEVICE float uniform() { return ((bits() >> 9) + 0.5f) / (1 << 23); }
    DEVICE bool chance(float share) { return uniform() < share; }
    DEVICE float gumbel() { return -logf(-logf(uniform())); }
};
