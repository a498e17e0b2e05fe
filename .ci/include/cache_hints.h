// Loads and stores with cache hints, and a warp reduction, which nvcc declares and clang 14 does not.
#pragma once

template <class T>
__device__ T __ldca(const T* address);
template <class T>
__device__ T __ldcg(const T* address);
template <class T>
__device__ T __ldcs(const T* address);
template <class T>
__device__ T __ldcv(const T* address);
template <class T>
__device__ T __ldlu(const T* address);
template <class T>
__device__ void __stcg(T* address, T value);
template <class T>
__device__ void __stcs(T* address, T value);
template <class T>
__device__ void __stwb(T* address, T value);
template <class T>
__device__ void __stwt(T* address, T value);

__device__ int __reduce_max_sync(unsigned mask, int value);
__device__ unsigned __reduce_max_sync(unsigned mask, unsigned value);
