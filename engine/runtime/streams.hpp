#pragma once

#include <array>
#include <map>
#include <thread>

#include "runtime/call.hpp"

namespace warpglass::runtime {

/// One piece of work: which stream it is in, and its number there.
struct Ticket {
  int stream = 0;
  Count number = 0;
};

/// A moment in the order of the GPU's work: all that certainly comes before it, and when it is predicted to
/// be.
struct Moment {
  std::map<int, Count> done;  ///< how many pieces of each stream
  double seconds = 0;

  bool follows(Ticket ticket) const;
  void wait_for(const Moment& other);
};

/// The parts of a GPU that work at the same time.
enum class Engine { kernels, uploads, downloads };

/// How long a piece of work is predicted to take.
struct Duration {
  Engine engine = Engine::kernels;
  double seconds = 0;
  double share = 1;      ///< of the engine, whose rest other streams may use
  double launching = 0;  ///< the part of its seconds that is hidden if it follows other work at once
};

/// Streams and events. All work is done at once, when it is asked for; this keeps the order that a GPU would
/// promise, and no more. Each function throws a Failure for a handle that does not exist.
class Streams {
 public:
  Streams();

  cudaStream_t create_stream(unsigned flags, int priority);
  void destroy(cudaStream_t stream);
  unsigned flags_of(cudaStream_t stream) { return find(stream).flags; }
  int priority_of(cudaStream_t stream) { return find(stream).priority; }
  bool has_several() const { return next_id_ > 1; }

  /// Returns its ticket, and what it comes after.
  std::pair<Ticket, Moment> enqueue(cudaStream_t stream, const Duration& duration);

  cudaEvent_t create_event(unsigned flags);
  void destroy(cudaEvent_t event);
  void record(cudaEvent_t event, cudaStream_t stream);
  void wait_in(cudaStream_t stream, cudaEvent_t event) { find(stream).end.wait_for(moment_of(event)); }
  double seconds_between(cudaEvent_t first, cudaEvent_t second);

  /// After all the work so far: of a stream, before an event, and of the device.
  Moment end_of(cudaStream_t stream);
  Moment moment_of(cudaEvent_t event) { return find(event).moment.value_or(Moment()); }
  const Moment& end_of_all() const { return all_; }

  /// What any thread of the host has waited for.
  Moment& host() { return host_; }

 private:
  struct Stream {
    int id = 0;
    unsigned flags = 0;
    int priority = 0;
    Moment end = {};
    bool ends_with_work = false;  ///< and not with an event
  };
  struct Event {
    unsigned flags = 0;
    std::optional<Moment> moment = {};
  };

  Stream& find(cudaStream_t handle);
  Event& find(cudaEvent_t handle);
  template <class Handle>
  Handle new_handle() {
    return reinterpret_cast<Handle>(next_handle_ += 16);
  }

  std::map<cudaStream_t, Stream> streams_;
  std::map<std::thread::id, cudaStream_t> per_thread_;
  std::map<cudaEvent_t, Event> events_;
  std::uintptr_t next_handle_ = 0x5000'0000;
  int next_id_ = 1;
  std::array<double, 3> engine_free_{};
  Moment all_;
  Moment blocking_;  ///< after the work of every stream that the default stream waits for
  Moment host_;
};

}  // namespace warpglass::runtime
