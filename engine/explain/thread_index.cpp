#include "explain/thread_index.hpp"

#include <string>

namespace warpglass::explain {
namespace {

Dim3 place_in(Dim3 extent, Count number) {
  return {number % extent.x, number / extent.x % extent.y, number / extent.x / extent.y};
}

/// `3` or `3, 1`
std::string spell_place(Dim3 place, Dim3 extent) {
  std::string text = std::to_string(place.x);
  if (extent.y * extent.z > 1) text += ", " + std::to_string(place.y);
  return extent.z > 1 ? text + ", " + std::to_string(place.z) : text;
}

/// `i = blockIdx.x * blockDim.x + threadIdx.x = 3 * 256 + 17 = 785`
Message sum_along(Count Dim3::*axis, const Launch& launch, const ThreadIndex& index, const char* name,
                  std::optional<Count> reached) {
  const Count own = index.block.*axis * launch.block.*axis + index.thread.*axis;
  const Message sum =
      say("index-sum",
          "{name} = blockIdx.{axis} * blockDim.{axis} + threadIdx.{axis} = {block:plain} * {side:plain} + "
          "{thread:plain} = {sum:plain}",
          {{"name", name},
           {"axis", axis == &Dim3::x ? "x" : "y"},
           {"block", index.block.*axis},
           {"side", launch.block.*axis},
           {"thread", index.thread.*axis},
           {"sum", own}});
  if (reached.value_or(own) == own) return sum;
  const Count stride = launch.grid.*axis * launch.block.*axis;
  return sum.inside(
      "{message}, and its loop adds {turns:plain} * {stride:plain} to reach {reached:plain}",
      {{"turns", (reached.value() - own) / stride}, {"stride", stride}, {"reached", reached.value()}});
}

}  // namespace

ThreadIndex::ThreadIndex(const Launch& launch, Count number)
    : block(place_in(launch.grid, number / launch.block.product())),
      thread(place_in(launch.block, number % launch.block.product())),
      warp(static_cast<int>(number % launch.block.product() / warp_size)),
      lane(static_cast<int>(number % launch.block.product() % warp_size)),
      x(block.x * launch.block.x + thread.x),
      y(block.y * launch.block.y + thread.y) {}

bool reaches(Indexing indexing, const Launch& launch, const ThreadIndex& index, Count element, Count width) {
  const Count across = launch.grid.x * launch.block.x;
  const Count down = launch.grid.y * launch.block.y;
  if (indexing == Indexing::linear) return down == 1 && element % across == index.x;
  const Count column = element % width;
  const Count row = element / width;
  return indexing == Indexing::planar ? column % across == index.x && row % down == index.y
                                      : row % across == index.x && column % down == index.y;
}

std::vector<Message> index_arithmetic(const Launch& launch, const ThreadIndex& index,
                                      std::optional<Indexing> indexing, Count element, Count width) {
  std::vector<Message> lines{say("index-thread",
                                 "Block ({block}), thread ({thread}): lane {lane} of warp {warp}",
                                 {{"block", spell_place(index.block, launch.grid)},
                                  {"thread", spell_place(index.thread, launch.block)},
                                  {"lane", index.lane},
                                  {"warp", index.warp}})};
  if (indexing == Indexing::linear) {
    lines.push_back(sum_along(&Dim3::x, launch, index, "i", element));
  } else if (indexing) {
    const bool swaps = indexing == Indexing::swapped;
    lines.push_back(sum_along(swaps ? &Dim3::y : &Dim3::x, launch, index, "x", element % width));
    lines.push_back(sum_along(swaps ? &Dim3::x : &Dim3::y, launch, index, "y", element / width));
    lines.push_back(
        say("index-element", "i = y * width + x = {y:plain} * {width:plain} + {x:plain} = {element:plain}",
            {{"y", element / width}, {"width", width}, {"x", element % width}, {"element", element}}));
  } else {
    lines.push_back(sum_along(&Dim3::x, launch, index, "x", std::nullopt));
    if (launch.grid.y * launch.block.y > 1)
      lines.push_back(sum_along(&Dim3::y, launch, index, "y", std::nullopt));
    lines.push_back(
        say("index-other", "The kernel gets from there to this element by arithmetic of its own."));
  }
  return lines;
}

}  // namespace warpglass::explain
