#pragma once

#include <utility>

#include "cuda/api.hpp"

namespace warpglass::cuda {

/// Owns a stream or an event, and stands in for its id.
template <class Id, Id (Api::*create)()>
class Handle {
 public:
  explicit Handle(Api& api) : api_(&api), id_((api.*create)()) {}
  Handle(Handle&& other) noexcept : api_(std::exchange(other.api_, nullptr)), id_(other.id_) {}
  Handle& operator=(Handle&&) = delete;
  ~Handle() {
    if (api_ != nullptr) api_->destroy(id_);
  }

  operator Id() const { return id_; }

 private:
  Api* api_;
  Id id_;
};

using Stream = Handle<StreamId, &Api::create_stream>;
using Event = Handle<EventId, &Api::create_event>;

}  // namespace warpglass::cuda
