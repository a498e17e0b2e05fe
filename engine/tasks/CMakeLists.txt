warpglass_layer(tasks
  SOURCES grader.cpp judge.cpp marks.cpp student_copy.cpp submissions.cpp
  USES warpglass_explain
  HIDES tomlplusplus::tomlplusplus)
