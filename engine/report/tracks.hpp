#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "model/measurement.hpp"

namespace warpglass {

/// What one host thread or stream did, in order of starting.
struct Track {
  std::string name;
  std::vector<Span> spans;

  bool is_stream() const { return name.starts_with("stream"); }
};

/// A measurement's spans by track, each thread followed by its own stream. Spans that make no sense, such as
/// one that ends before it starts, are left out.
std::vector<Track> tracks_of(const Measurement& measurement);

/// When the last span ends.
double end_of(const std::vector<Track>& tracks);

using SpanKinds = std::initializer_list<std::string_view>;

/// For how long `at_once` or more spans of those kinds were under way.
double seconds_under_way(const std::vector<Track>& tracks, SpanKinds kinds, int at_once = 1);

/// Whether its kernels reach across the bus for their data, so that their spans include the transfer.
bool kernel_spans_include_transfer(const Measurement& measurement);

/// The label of a span or the name of a track, such as `chunk 3` or `stream 0`, as a message.
Message span_words(const std::string& label);

/// `task 7` for `task 7, n = 812`. A kernel's template arguments go too.
std::string short_label(const std::string& label);

}  // namespace warpglass
