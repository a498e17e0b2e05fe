// How a thread finds its element: the arithmetic that nearly every kernel begins with.
#pragma once

#include <optional>
#include <vector>

#include "model/launch.hpp"
#include "model/message.hpp"

namespace warpglass::explain {

/// One thread of a launch.
struct ThreadIndex {
  /// `number` counts through the whole launch, block by block.
  ThreadIndex(const Launch& launch, Count number);

  Dim3 block;   ///< blockIdx
  Dim3 thread;  ///< threadIdx
  int warp;     ///< in its block
  int lane;
  Count x;  ///< blockIdx.x * blockDim.x + threadIdx.x
  Count y;  ///< likewise
};

/// The usual ways from a thread's `x` and `y` to an element. With too few threads, each goes on in strides of
/// the whole grid.
enum class Indexing {
  linear,   ///< `x` counts the elements, row after row
  planar,   ///< `x` is the column and `y` the row
  swapped,  ///< `y` is the column and `x` the row
};

/// Whether that thread would reach the element in this way, where rows have `width` elements.
bool reaches(Indexing indexing, const Launch& launch, const ThreadIndex& index, Count element, Count width);

/// Lines that name the thread, and work out its element if it is reached in a usual way.
std::vector<Message> index_arithmetic(const Launch& launch, const ThreadIndex& index,
                                      std::optional<Indexing> indexing, Count element, Count width);

}  // namespace warpglass::explain
