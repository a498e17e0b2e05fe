warpglass_layer(simulator OPTIMIZED
  SOURCES
    arguments.cpp arithmetic.cpp code.cpp collectives.cpp device.cpp executor.cpp finding.cpp floats.cpp integers.cpp
    memory.cpp memory_unit.cpp printing.cpp scheduler.cpp trace.cpp
    checks/faults.cpp checks/findings.cpp checks/marks.cpp checks/ordering.cpp checks/races.cpp checks/unwritten.cpp
    counters/cost.cpp counters/counter.cpp counters/tally.cpp
  USES warpglass_ptx
  HIDES Threads::Threads)

# Each PTX instruction rounds once, in the direction that it names.
target_compile_options(warpglass_simulator PRIVATE -ffp-contract=off -fno-math-errno)

# Without this, position-independent code may not inline its own functions.
target_compile_options(warpglass_simulator PRIVATE -fno-semantic-interposition)
set_property(SOURCE floats.cpp APPEND PROPERTY COMPILE_OPTIONS -frounding-math)
