// The timer's gate: it holds a stream while the host queues "event, kernel, event"
// behind it. The three then run back to back, and the host's launch latency stays out of
// the kernel's time.
//
// A profiler makes the host wait for each kernel, so the host would never open the gate.
// It therefore gives up after `patience` clock cycles, and says so.
__global__ void hold_stream(const volatile int* open, volatile int* gave_up,
                            long long patience) {
  const long long start = clock64();
  while (*open == 0) {
    if (clock64() - start > patience) {
      *gave_up = 1;
      return;
    }
  }
}
