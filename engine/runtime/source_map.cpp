#include "runtime/source_map.hpp"

namespace warpglass::runtime {

Call SourceMap::call_of(const char* function) {
  Call call{function};
  debug_info_.walk_stack([&](std::uintptr_t code) {
    const Frame& frame = frame_at(code);
    call.in_library = call.in_library || frame.in_library;
    if (frame.place) call.place = *frame.place;
    return !frame.place;
  });
  return call;
}

const SourceMap::Frame& SourceMap::frame_at(std::uintptr_t code) {
  const auto [entry, is_new] = frames_.try_emplace(code);
  Frame& frame = entry->second;
  if (!is_new) return frame;
  for (const platform::DebugInfo::Line& line : debug_info_.lines_at(code)) {
    if (const auto file = own_file(line.file)) {
      frame.place = {*file, line.number};
      break;
    }
    frame.in_library = frame.in_library || line.file.find("/thrust/") != std::string::npos ||
                       line.file.find("/cub/") != std::string::npos;
  }
  return frame;
}

std::optional<std::string> SourceMap::own_file(std::string_view compiled_name) const {
  for (const auto& [copy, file] : facts_.files) {
    if (compiled_name.ends_with(copy)) return file;
  }
  return std::nullopt;
}

const WrittenCall* SourceMap::find_written(const Call& call) const {
  for (const WrittenCall& written : facts_.calls) {
    if (call.place.line >= written.place.line && call.place.line <= written.last_line &&
        written.function == call.function && written.place.file == call.place.file)
      return &written;
  }
  return nullptr;
}

}  // namespace warpglass::runtime
