#pragma once

#include "experiments/folders/folder.hpp"

namespace warpglass::folders {

/// Makes a folder's arrays, with what each holds before any kernel has run.
class ArrayFilling {
 public:
  /// Reads the folder's data files. Throws a Refusal that names a mistake in one.
  explicit ArrayFilling(const Folder& folder);

  /// An array that a kernel is to fill holds zeros. An output has no `expect` yet.
  Array make(const ArrayEntry& entry, const Names& names, Count seed) const;

  /// Of an array that is filled from a file.
  const std::vector<double>& values_of(const ArrayEntry& entry) const { return *values_.at(entry.name); }

 private:
  std::map<std::string, std::shared_ptr<const std::vector<double>>> values_;
};

/// The least and the most of an array's random values.
std::pair<double, double> random_range(const ArrayEntry& entry, const Names& names);

}  // namespace warpglass::folders
