warpglass_layer(state OWN_HEADERS
  SOURCES
    backend_list.cpp comparisons.cpp draft_list.cpp draft_store.cpp edit_checker.cpp edit_results.cpp
    editor_state.cpp file_watcher.cpp form_check.cpp form_state.cpp forms.cpp job_queue.cpp line_marks.cpp
    open_folders.cpp preferences.cpp replay.cpp results_store.cpp run_control.cpp run_history.cpp runner.cpp runs.cpp
    saved_backends.cpp session.cpp settings_store.cpp sweep_text.cpp trace_job.cpp user_file.cpp user_program.cpp
    view_state.cpp views.cpp warp_tracer.cpp workspace.cpp
  USES warpglass_export warpglass_backends warpglass_tasks)
set_target_properties(warpglass_state PROPERTIES AUTOMOC ON)
