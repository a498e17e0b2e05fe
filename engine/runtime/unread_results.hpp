#pragma once

#include "runtime/hazards.hpp"

namespace warpglass::runtime {

/// Notices a kernel none of whose results are ever used, which is what a copy in the wrong direction leaves.
class UnreadResults {
 public:
  /// `kernel` is empty for a copy, and for a kernel that needs no reader.
  void add(const std::string& kernel, const Place& place, const std::vector<Use>& uses, Buffers& buffers);

  /// Call it when the program ends.
  void advise(Journal& journal) const;

 private:
  struct Results {
    Place launch;
    std::string buffer;  ///< the name of one that it writes
    bool were_read = false;
    std::optional<Place> overwritten = {};
  };

  std::map<std::string, Results> kernels_;
  std::map<std::uint64_t, std::set<std::string>> writers_;  ///< by buffer
};

}  // namespace warpglass::runtime
