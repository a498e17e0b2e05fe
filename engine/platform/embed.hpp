#pragma once

#include <string_view>

/// Builds a file into the program, aligned and followed by a zero byte. The assembler reads it, which is
/// far quicker than compiling an array. Use it outside any namespace.
#define EMBED(id, path)                                                              \
  asm(".pushsection .rodata\n.balign 64\n" #id "_begin:\n.incbin \"" path "\"\n" #id \
      "_end:\n.byte 0\n.popsection");                                                \
  extern "C" [[gnu::visibility("hidden")]] const char id##_begin[];                  \
  extern "C" [[gnu::visibility("hidden")]] const char id##_end[];

/// The contents of what EMBED built in.
#define BYTES(id) std::string_view(id##_begin, id##_end)
