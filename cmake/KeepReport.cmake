# Runs the command RUN, and keeps what it says in the file REPORT. Only a failure is shown.
execute_process(COMMAND ${RUN} RESULT_VARIABLE failed OUTPUT_VARIABLE said ERROR_VARIABLE said)
if(failed)
  message(NOTICE "${said}")
  message(FATAL_ERROR "nvcc failed")
endif()
file(WRITE ${REPORT} "${said}")
