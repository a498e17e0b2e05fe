warpglass_layer(explain
  SOURCES analyst.cpp transfers.cpp check.cpp coverage.cpp edit_check.cpp guess.cpp headline.cpp launch_form.cpp launch_setup.cpp lines.cpp
    pairing.cpp prediction.cpp real_launch.cpp sharing.cpp steps.cpp value_flow.cpp
    variant_launch.cpp filling.cpp thread_index.cpp why.cpp workload_setup.cpp
  USES warpglass_experiments warpglass_timing warpglass_report)
