#include "model/launch.hpp"

#include <algorithm>

namespace warpglass {
namespace {

// These hold on every GPU that CUDA 12 and 13 support.
constexpr Count most_grid_x = 2147483647;
constexpr Count most_grid_y = 65535;

/// The items along each axis of the launch.
Size items_by_axis(const Coverage& coverage) {
  return coverage.dimensions == 1 ? Size{coverage.items.elements(), 1} : coverage.items;
}

Size block_items(const Coverage& coverage, Dim3 block) {
  return coverage.tile.value_or(Size{block.x, block.y});
}

/// The items that the blocks reach without a stride loop.
Count first_pass_items(const Coverage& coverage, const Launch& launch) {
  const Size items = items_by_axis(coverage);
  const Size each = block_items(coverage, launch.block);
  return std::min(items.width, launch.grid.x * each.width) *
         std::min(items.height, launch.grid.y * each.height);
}

Dim3 fitted_grid(const Coverage& coverage, Dim3 block) {
  const Size items = items_by_axis(coverage);
  const Size each = block_items(coverage, block);
  return {ceil_div(items.width, each.width), ceil_div(items.height, each.height), 1};
}

Dim3 as_kernel_takes_it(const Coverage& coverage, Dim3 shape, const char* field) {
  if (coverage.dimensions == 1) return {shape.product(), 1, 1};
  if (shape.z == 1) return shape;
  throw Refusal(say("no-z", "This kernel is 2D, so z must be 1, not {z}.", {{"z", shape.z}}).about(field));
}

void check_grid_axis(const char* axis, Count blocks, Count limit) {
  if (blocks <= limit) return;
  throw Refusal(say("grid-too-large", "The grid has {blocks} blocks along {axis}, and the limit is {limit}.",
                    {{"blocks", blocks}, {"axis", axis}, {"limit", limit}})
                    .about("grid"));
}

}  // namespace

void check_block(Dim3 block) {
  if (block.product() > most_block_threads) {
    throw Refusal(say("block-too-large", "That block has {threads} threads, and the limit is {limit:plain}.",
                      {{"threads", block.product()}, {"limit", most_block_threads}})
                      .about("block"));
  }
}

Launch shape_launch(const Coverage& coverage, Dim3 block, const Value& grid) {
  check_block(block);
  Launch launch{.block = as_kernel_takes_it(coverage, block, "block")};
  const Dim3 fitted = fitted_grid(coverage, launch.block);
  if (const auto* given = std::get_if<Dim3>(&grid)) {
    launch.grid = as_kernel_takes_it(coverage, *given, "grid");
  } else if (coverage.stride_loop) {
    launch.grid = {std::min(fitted.x, most_grid_x), std::min(fitted.y, most_grid_y), 1};
  } else {
    launch.grid = fitted;
  }
  check_grid_axis("x", launch.grid.x, most_grid_x);
  check_grid_axis("y", launch.grid.y, most_grid_y);

  const Count missed = coverage.items.elements() - first_pass_items(coverage, launch);
  if (missed > 0 && !coverage.stride_loop) {
    throw Refusal(
        say("grid-too-small",
            "That grid would miss {missed} of the {items} elements, as this kernel has no stride "
            "loop. It needs a grid of {needed}, or auto.",
            {{"missed", missed}, {"items", coverage.items.elements()}, {"needed", format_value(fitted)}})
            .about("grid"));
  }
  return launch;
}

Count idle_threads(const Coverage& coverage, const Launch& launch) {
  if (!coverage.tile) return launch.threads() - first_pass_items(coverage, launch);
  // A block's threads lie over the corner of its tile.
  const auto busy = [](Count items, Count tile, Count blocks, Count threads) {
    const Count whole = std::min(items / tile, blocks);
    return whole * std::min(tile, threads) + (blocks > whole ? std::min(items % tile, threads) : 0);
  };
  const Size items = items_by_axis(coverage);
  return launch.threads() - busy(items.width, coverage.tile->width, launch.grid.x, launch.block.x) *
                                busy(items.height, coverage.tile->height, launch.grid.y, launch.block.y);
}

std::vector<Message> launch_notes(const Coverage& coverage, const Launch& launch) {
  std::vector<Message> notes;
  if (const Count lanes = launch.block.product() % warp_size; lanes != 0) {
    notes.push_back(say("idle-lanes", "A block of {threads} leaves {lanes} idle lanes in its last warp.",
                        {{"threads", launch.block.product()}, {"lanes", warp_size - lanes}})
                        .about("block"));
  }
  const Count idle = idle_threads(coverage, launch);
  if (2 * idle > launch.threads() && launch.grid.product() > 1) {
    notes.push_back(say("idle-threads", "{share:percent} of the threads have nothing to do.",
                        {{"share", static_cast<double>(idle) / launch.threads()}})
                        .about("grid"));
  }
  if (launch.grid.y == most_grid_y && fitted_grid(coverage, launch.block).y > most_grid_y) {
    notes.push_back(say("grid-capped", "Grid y is capped at {limit}; the stride loop covers the rest.",
                        {{"limit", most_grid_y}})
                        .about("grid"));
  }
  if (const Count turns = ceil_div(coverage.items.elements(), first_pass_items(coverage, launch));
      turns > 2) {
    notes.push_back(say("stride-turns", "Each thread loops over about {turns} elements.", {{"turns", turns}})
                        .about("grid"));
  }
  return notes;
}

}  // namespace warpglass
