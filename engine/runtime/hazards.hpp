#pragma once

#include "runtime/buffers.hpp"
#include "runtime/byte_set.hpp"
#include "runtime/journal.hpp"
#include "runtime/streams.hpp"
#include "simulator/events.hpp"

namespace warpglass::runtime {

using simulator::Operation;

/// What one piece of work does to one buffer.
struct Use {
  std::uint64_t buffer = 0;  ///< its address
  Operation operation = Operation::load;
  ByteSet bytes;
  int width = 1;  ///< of its narrowest access
};

/// Who does a piece of work, for the findings.
struct Worker {
  std::string name;  ///< of a kernel, or of a function that copies
  Place place;
};

/// Finds the uses of memory that nothing puts in order: by two streams, or by a stream and the host. The
/// pages of managed and pinned memory are closed to the host until it has waited for the work that uses them.
class Hazards {
 public:
  Hazards(Buffers& buffers, Journal& journal) : buffers_(buffers), journal_(journal) {}

  /// Checks a piece of work against that which may still be running, and then remembers it.
  void add(const Worker& worker, const std::vector<Use>& uses, Ticket ticket, const Moment& after);

  /// The host has waited for all the work before that moment.
  void settle(const Moment& host);

  /// The work itself needs the pages open.
  void open_pages();
  void close_pages();

  /// The host's code has met a closed page. Opens as little as lets it go on, and returns any finding.
  std::optional<Remark> host_touches(const Buffer& buffer, Count byte, const Place& place);

 private:
  struct Pending {
    Use use;
    Worker worker;
    Ticket ticket;
  };

  void check(const Worker& worker, const Use& use, const Pending& earlier);

  Buffers& buffers_;
  Journal& journal_;
  std::map<std::uint64_t, std::deque<Pending>> pending_;  ///< by buffer
  std::set<std::uint64_t> closed_;
  std::uint64_t last_touched_ = 0;  ///< the address that was last opened for reading alone
};

}  // namespace warpglass::runtime
