warpglass_layer(simulator OPTIMIZED
  SOURCES
    arguments.cpp arithmetic.cpp code.cpp collectives.cpp device.cpp executor.cpp finding.cpp floats.cpp integers.cpp
    matrix_unit.cpp memory.cpp memory_unit.cpp printing.cpp scheduler.cpp trace.cpp
    checks/faults.cpp checks/findings.cpp checks/marks.cpp checks/ordering.cpp checks/races.cpp checks/unwritten.cpp
    counters/cost.cpp counters/counter.cpp counters/tally.cpp counters/totals.cpp
  USES warpglass_ptx
  HIDES Threads::Threads)

# Each PTX instruction rounds once, in the direction that it names.
target_compile_options(warpglass_simulator PRIVATE -ffp-contract=off -fno-math-errno)

# Without this, position-independent code may not inline its own functions.
target_compile_options(warpglass_simulator PRIVATE -fno-semantic-interposition)
set_property(SOURCE floats.cpp APPEND PROPERTY COMPILE_OPTIONS -frounding-math)

warpglass_layer(timing
  SOURCES
    timing/costs.cpp timing/demands.cpp timing/expansions.cpp timing/footprint.cpp timing/loops.cpp
    timing/machine_code.cpp timing/memory_path.cpp timing/multiprocessor.cpp timing/predict.cpp timing/recorder.cpp
    timing/register_facts.cpp timing/requests.cpp timing/sampler.cpp timing/schedule.cpp timing/summary.cpp
    timing/survey.cpp timing/turns.cpp timing/waves.cpp
  USES warpglass_simulator)
target_compile_options(warpglass_timing PRIVATE -fno-semantic-interposition)
