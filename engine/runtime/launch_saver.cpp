#include "runtime/launch_saver.hpp"

#include <algorithm>
#include <fstream>

namespace warpglass::runtime {
namespace {

constexpr int most_saved_from_a_line = 8;
constexpr int most_saved_launches = 128;
constexpr Count most_saved_bytes = Count{1} << 30;

/// The bytes up to the end of the last page that is in use.
std::string_view used_part(const simulator::Allocation& allocation) {
  constexpr Count page_bytes = simulator::Allocation::page_bytes;
  Count pages = ceil_div(allocation.buffer().bytes, page_bytes);
  while (pages > 0 && !allocation.is_filled() && !allocation.is_filled(pages - 1)) --pages;
  return {reinterpret_cast<const char*>(allocation.data()),
          static_cast<std::size_t>(std::min(pages * page_bytes, allocation.buffer().bytes))};
}

}  // namespace

/// Returns the file's path, or nothing if there is no room for it. A name stands for one text.
std::string LaunchSaver::file_with(const std::string& name, std::string_view bytes) {
  const std::string path = folder_ + '/' + name;
  if (files_.contains(name)) return path;
  if (bytes_ + std::ssize(bytes) > most_saved_bytes) return {};
  bytes_ += std::ssize(bytes);
  if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) return {};
  files_.insert(name);
  return path;
}

std::optional<SavedLaunch> LaunchSaver::save(const KernelLaunch& asked, const Place& place) {
  const Function& function = asked.function;
  if (folder_.empty() || ++saved_[{place, &function}] > most_saved_from_a_line ||
      ++launches_ > most_saved_launches)
    return std::nullopt;
  const std::string module = std::to_string(reinterpret_cast<std::uintptr_t>(function.module)) + ".ptx";
  SavedLaunch saved{file_with(module, function.module->ptx), function.symbol, function.registers,
                    asked.arguments};

  std::map<std::uint64_t, std::string> variables;
  for (const ptx::GlobalVariable& each : asked.kernel().program.variables)
    variables[device_.variable(asked.kernel().module, each.declaration)] = each.declaration.name;
  for (const Buffer* buffer : buffers_.all_live()) {
    const simulator::Allocation& allocation = *device_.memory().find(buffer->address);
    const std::string_view bytes = used_part(allocation);
    // The host changes its own memory unseen.
    const std::string name =
        std::to_string(buffer->version) +
        (buffer->is_on_host() ? '-' + std::to_string(std::hash<std::string_view>()(bytes)) : "");
    saved.buffers.push_back({buffer->name, buffer->address, buffer->bytes, file_with(name, bytes),
                             variables[buffer->address], allocation.buffer().constant});
  }
  return saved;
}

void LaunchSaver::narrow(SavedLaunch& saved, const std::vector<Use>& uses) {
  std::erase_if(saved.buffers, [&](const SavedLaunch::Buffer& buffer) {
    return std::ranges::count(uses, buffer.address, &Use::buffer) == 0;
  });
  for (const Use& use : uses) {
    const auto buffer = std::ranges::find(saved.buffers, use.buffer, &SavedLaunch::Buffer::address);
    if (buffer != saved.buffers.end() && use.operation != Operation::load) buffer->stored_width = use.width;
  }
}

}  // namespace warpglass::runtime
