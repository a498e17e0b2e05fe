#include "runtime/streams.hpp"

#include <algorithm>

namespace warpglass::runtime {

bool Moment::follows(Ticket ticket) const {
  const auto found = done.find(ticket.stream);
  return found != done.end() && found->second >= ticket.number;
}

void Moment::wait_for(const Moment& other) {
  for (const auto& [stream, count] : other.done) done[stream] = std::max(done[stream], count);
  seconds = std::max(seconds, other.seconds);
}

Streams::Streams() {
  streams_[nullptr] = {};
}

Streams::Stream& Streams::find(cudaStream_t handle) {
  if (handle == cudaStreamLegacy) handle = nullptr;
  if (handle == cudaStreamPerThread) {
    cudaStream_t& own = per_thread_[std::this_thread::get_id()];
    handle = own != nullptr ? own : (own = create_stream(cudaStreamDefault, 0));
  }
  if (const auto found = streams_.find(handle); found != streams_.end()) return found->second;
  throw Failure{cudaErrorInvalidResourceHandle,
                term("The stream was never created, or is already destroyed. Call cudaStreamCreate first.")};
}

Streams::Event& Streams::find(cudaEvent_t handle) {
  if (const auto found = events_.find(handle); found != events_.end()) return found->second;
  throw Failure{cudaErrorInvalidResourceHandle,
                term("The event was never created, or is already destroyed. Call cudaEventCreate first.")};
}

cudaStream_t Streams::create_stream(unsigned flags, int priority) {
  return streams_.emplace(new_handle<cudaStream_t>(), Stream{next_id_++, flags, priority}).first->first;
}

void Streams::destroy(cudaStream_t stream) {
  if (find(stream).id == 0)
    throw Failure{cudaErrorInvalidResourceHandle, term("The default stream cannot be destroyed.")};
  streams_.erase(stream);
}

Moment Streams::end_of(cudaStream_t handle) {
  const Stream& stream = find(handle);
  Moment end = stream.end;
  if (stream.id == 0) end.wait_for(blocking_);
  if ((stream.flags & cudaStreamNonBlocking) == 0) end.wait_for(streams_.at(nullptr).end);
  end.seconds = std::max(end.seconds, host_.seconds);
  return end;
}

std::pair<Ticket, Moment> Streams::enqueue(cudaStream_t handle, const Duration& duration) {
  Stream& stream = find(handle);
  const Moment before = end_of(handle);
  const bool follows_work = std::exchange(stream.ends_with_work, true) && stream.end.seconds > host_.seconds;
  const double seconds = duration.seconds - (follows_work ? duration.launching : 0);
  double& engine_free = engine_free_.at(static_cast<std::size_t>(duration.engine));
  const double start = std::max(before.seconds, engine_free);
  engine_free = start + duration.share * (duration.seconds - duration.launching);

  stream.end = {before.done, start + seconds};
  const Ticket ticket{stream.id, ++stream.end.done[stream.id]};
  all_.wait_for(stream.end);
  if ((stream.flags & cudaStreamNonBlocking) == 0) blocking_.wait_for(stream.end);
  return {ticket, before};
}

cudaEvent_t Streams::create_event(unsigned flags) {
  return events_.emplace(new_handle<cudaEvent_t>(), Event{flags}).first->first;
}

void Streams::destroy(cudaEvent_t event) {
  find(event);
  events_.erase(event);
}

void Streams::record(cudaEvent_t event, cudaStream_t handle) {
  Stream& stream = find(handle);
  find(event).moment = stream.end = end_of(handle);
  stream.ends_with_work = false;
  // The default stream also waits for what this one was told to wait for.
  if ((stream.flags & cudaStreamNonBlocking) == 0) blocking_.wait_for(stream.end);
}

double Streams::seconds_between(cudaEvent_t first, cudaEvent_t second) {
  for (const Event* event : {&find(first), &find(second)}) {
    if (!event->moment)
      throw Failure{cudaErrorInvalidResourceHandle,
                    term("One of the events was never recorded. Call cudaEventRecord for both.")};
    if ((event->flags & cudaEventDisableTiming) != 0)
      throw Failure{cudaErrorInvalidResourceHandle,
                    term("One of the events was created with cudaEventDisableTiming.")};
    for (const auto& [stream, count] : event->moment->done) {
      if (!host_.follows({stream, count}))
        throw Failure{
            cudaErrorNotReady,
            term("The GPU may not have reached the event yet. Call cudaEventSynchronize on it first.")};
    }
  }
  return moment_of(second).seconds - moment_of(first).seconds;
}

}  // namespace warpglass::runtime
