# Compiles SOURCE to the file PTX, with NVCC. It begins with the source's hash, and names no folder.
if(HOST)
  set(host -ccbin=${HOST})
endif()
execute_process(COMMAND ${NVCC} ${host} -std=c++17 -arch=compute_${ARCHITECTURE} -lineinfo -ptx ${SOURCE} -o ${PTX}
  COMMAND_ERROR_IS_FATAL ANY)
file(SHA256 ${SOURCE} hash)
file(READ ${PTX} text)
string(REGEX REPLACE "(\\.file[ \t]+[0-9]+[ \t]+\")[^\"]*/" "\\1" text "${text}")
file(WRITE ${PTX} "// ${hash}\n${text}")
