#include "explain/real_launch.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>

#include "model/files.hpp"

namespace warpglass::explain {
namespace {

simulator::Buffer::Fill fill_from(const std::string& file) {
  return [file](Count offset, std::span<std::byte> page) {
    std::ifstream(file, std::ios::binary)
        .seekg(offset)
        .read(reinterpret_cast<char*>(page.data()), std::ssize(page));
  };
}

/// Returns the elements in a row; all of them, for a vector.
Count row_length(const ProgramLaunch& launch, Count elements) {
  const Launch& shape = launch.launch;
  if (shape.grid.y * shape.block.y == 1) return elements;
  std::vector<Count> widths;
  for (const std::string& argument : launch.saved.value().arguments) {
    Count value = 0;
    if (argument.size() <= sizeof value) std::memcpy(&value, argument.data(), argument.size());
    widths.push_back(value);
  }
  widths.push_back(shape.grid.x * shape.block.x);
  const auto fits = [&](Count width) {
    return width > 0 && elements % width == 0 && ceil_div(width, shape.block.x) == shape.grid.x;
  };
  const auto found = std::ranges::find_if(widths, fits);
  return found != widths.end() ? *found : elements;
}

}  // namespace

LaunchSetup setup_of(const ProgramLaunch& launch, const std::string& source,
                     std::shared_ptr<const void> folder) {
  if (!launch.saved)
    throw Refusal(say("launch-not-kept",
                      "Only the first few launches from each line are kept. Choose an earlier one."));
  const SavedLaunch& saved = *launch.saved;
  if (saved.ptx_file.empty() || std::ranges::count(saved.buffers, "", &SavedLaunch::Buffer::file) > 0)
    throw Refusal(
        say("launch-too-large",
            "The buffers of this launch were too large to keep. Run the program at a smaller size."));

  const auto kernel = std::make_shared<const simulator::Kernel>(
      simulator::read_module(read_file(saved.ptx_file)), saved.symbol);
  const auto bind = [kernel, saved, keep = std::move(folder)](simulator::Device& device) {
    simulator::Arguments arguments{saved.arguments};
    for (const SavedLaunch::Buffer& buffer : saved.buffers) {
      device.memory().place({buffer.name, buffer.bytes, fill_from(buffer.file), buffer.is_constant},
                            buffer.address);
      if (!buffer.variable.empty()) device.place_variable(kernel->module, buffer.variable, buffer.address);
      arguments.buffers.push_back({.address = buffer.address, .bytes = buffer.bytes});
    }
    return std::vector{arguments};
  };
  return {.launches = {{kernel, launch.launch, [count = saved.registers](int) { return count; }}},
          .bind = bind,
          .is_cold = false,
          .label = launch.kernel,
          .kernel_name = launch.kernel,
          .source = source};
}

Outputs outputs_of(const ProgramLaunch& launch) {
  const std::vector<SavedLaunch::Buffer>& buffers = launch.saved.value().buffers;
  const auto words_in = [](const SavedLaunch::Buffer& buffer) {
    return buffer.stored_width > 0 ? buffer.bytes / buffer.stored_width : 0;
  };
  Count elements = 0;
  for (const SavedLaunch::Buffer& buffer : buffers) elements = std::max(elements, words_in(buffer));
  if (elements == 0) return {};
  const Count width = row_length(launch, elements);
  Outputs outputs{{width, elements / width}};
  for (std::size_t i = 0; i < buffers.size(); ++i) {
    if (words_in(buffers[i]) == elements)
      outputs.shown.push_back({i, buffers[i].name, elements, buffers[i].stored_width});
  }
  return outputs;
}

}  // namespace warpglass::explain
