// The linker sends the program's own calls of malloc, new and the like here.
#include <cstdlib>

#include "runtime/runtime.hpp"

using namespace warpglass;
using namespace warpglass::runtime;

extern "C" {

void* __wrap_malloc(std::size_t bytes) {
  return Runtime::get().host_heap.add(std::malloc(bytes), bytes);
}

void* __wrap_calloc(std::size_t count, std::size_t each) {
  return Runtime::get().host_heap.add(std::calloc(count, each), count * each);
}

void* __wrap_realloc(void* old, std::size_t bytes) {
  Runtime::get().host_heap.remove(old);
  return Runtime::get().host_heap.add(std::realloc(old, bytes), bytes);
}

void __wrap_free(void* start) {
  Runtime::get().host_heap.remove(start);
  std::free(start);
}

// These are the symbols of new, new[], delete and delete[].
void* __wrap__Znwm(std::size_t bytes) {
  return Runtime::get().host_heap.add(::operator new(bytes), bytes);
}

void* __wrap__Znam(std::size_t bytes) {
  return Runtime::get().host_heap.add(::operator new[](bytes), bytes);
}

void __wrap__ZdlPv(void* start) {
  Runtime::get().host_heap.remove(start);
  ::operator delete(start);
}

void __wrap__ZdaPv(void* start) {
  Runtime::get().host_heap.remove(start);
  ::operator delete[](start);
}

void __wrap__ZdlPvm(void* start, std::size_t) {
  __wrap__ZdlPv(start);
}

void __wrap__ZdaPvm(void* start, std::size_t) {
  __wrap__ZdaPv(start);
}

}  // extern "C"
