#include "runtime/gpu.hpp"

namespace warpglass::runtime {

void Gpu::submit(cudaStream_t stream, const Worker& worker, const std::vector<Use>& uses,
                 const Duration& duration) {
  const auto [ticket, after] = streams.enqueue(stream, duration);
  hazards.add(worker, uses, ticket, after);
}

void Gpu::wait_for(const Moment& moment) {
  streams.host().wait_for(moment);
  hazards.settle(streams.host());
  flush_output();
  fault_ = coming_fault_;
  if (fault_ != cudaSuccess) throw Failure{fault_, term("A kernel has failed.")};
}

void Gpu::hold_output(std::string text, const Worker& kernel) {
  output_ = std::move(text);
  printer_ = kernel;
}

void Gpu::flush_output() {
  std::fwrite(output_.data(), 1, output_.size(), stdout);
  output_.clear();
}

void Gpu::reset(const Place& place) {
  coming_fault_ = cudaSuccess;
  wait_for(streams.end_of_all());
  for (Buffer* buffer : buffers.all_live()) {
    if (buffer->made.line > 0) buffers.release(*buffer, place);
  }
}

void Gpu::finish() {
  if (!journal.has_findings()) unread_results.advise(journal);
  if (output_.empty()) return;
  journal.find({"unsynchronized", printer_.place,
                say("output-lost",
                    "The program ends without waiting for {kernel}, so what that prints is lost. Call "
                    "cudaDeviceSynchronize() after the launch.",
                    {{"kernel", printer_.name}})});
}

}  // namespace warpglass::runtime
