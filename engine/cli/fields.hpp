#pragma once

#include "model/message.hpp"
#include "model/parse.hpp"

namespace warpglass::cli {

/// A whole number as typed. Throws a Refusal about `field`.
inline Count parse_field(std::string_view text, const char* field) {
  try {
    return parse_count(text);
  } catch (const Refusal& refusal) {
    throw Refusal(refusal.message().about(field));
  }
}

}  // namespace warpglass::cli
