# Joins the files that Verilator wrote in FOLDER/parts into two, since the headers take longer to
# read than most of them take to compile. slow.cpp has the start-up and waveform code.
file(GLOB sources RELATIVE ${FOLDER} ${FOLDER}/parts/V*.cpp)
foreach(source ${sources})
  set(part fast)
  if(source MATCHES "__(Slow|Syms|Trace[^/]*)\\.cpp$")
    set(part slow)
  endif()
  string(APPEND ${part}_text "#include \"${source}\"\n")
endforeach()
file(WRITE ${FOLDER}/fast.cpp "${fast_text}")
file(WRITE ${FOLDER}/slow.cpp "${slow_text}")

# An edit seldom changes the ports, and then the model's users need not be compiled again.
configure_file(${FOLDER}/parts/${PREFIX}.h ${FOLDER}/${PREFIX}.h COPYONLY)
