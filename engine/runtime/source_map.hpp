#pragma once

#include <unordered_map>

#include "model/program_settings.hpp"
#include "platform/debug_info.hpp"
#include "runtime/call.hpp"

namespace warpglass::runtime {

/// Says where in the user's source the program is, and what the source says there.
class SourceMap {
 public:
  explicit SourceMap(const ProgramFacts& facts) : facts_(facts) {}

  /// A call of that function, from wherever the calling thread is.
  Call call_of(const char* function);

  /// The user's path for a file that the compiler named. Nothing for a header of the system's.
  std::optional<std::string> own_file(std::string_view compiled_name) const;

  /// Null if a macro or a library makes the call.
  const WrittenCall* find_written(const Call& call) const;

  const platform::DebugInfo& debug_info() const { return debug_info_; }

 private:
  struct Frame {
    std::optional<Place> place;
    bool in_library = false;
  };

  const Frame& frame_at(std::uintptr_t code);

  const ProgramFacts& facts_;
  platform::DebugInfo debug_info_;
  std::unordered_map<std::uintptr_t, Frame> frames_;
};

}  // namespace warpglass::runtime
