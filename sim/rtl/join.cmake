# Joins the files that Verilator wrote in FOLDER into two, since the headers take longer to read
# than most of them take to compile. slow.cpp has the start-up and waveform code.
file(GLOB sources RELATIVE ${FOLDER} ${FOLDER}/V*.cpp)
foreach(source ${sources})
  set(part fast)
  if(source MATCHES "__(Slow|Syms|Trace[^/]*)\\.cpp$")
    set(part slow)
  endif()
  file(APPEND ${FOLDER}/${part}.cpp "#include \"${source}\"\n")
endforeach()
