// Empty: clang 14 includes this header, which CUDA no longer has.
