# Joins the files that Verilator wrote in FOLDER/parts into two, since the headers take longer to
# read than most of them take to compile. slow.cpp has the start-up and waveform code.
file(GLOB sources RELATIVE ${FOLDER} ${FOLDER}/parts/V*.cpp)
set(shared "")
foreach(source ${sources})
  set(part fast)
  if(source MATCHES "__(Slow|Syms|Trace[^/]*)\\.cpp$")
    set(part slow)
    file(READ ${FOLDER}/${source} code)
    string(REGEX MATCHALL "\nvoid V[A-Za-z0-9_]+___?(act|ico|nba)_[^\n;{]+" declared "${code}")
    list(APPEND shared ${declared})
  endif()
  string(APPEND ${part}_text "#include \"${source}\"\n")
endforeach()

# The fast functions are inline, so one that the start-up code also calls must be kept.
list(REMOVE_DUPLICATES shared)
foreach(declaration ${shared})
  string(REGEX MATCH "V[A-Za-z0-9_]+" function "${declaration}")
  string(APPEND fast_text "[[gnu::used]] static auto* const kept_${function} = &${function};\n")
endforeach()
file(WRITE ${FOLDER}/fast.cpp "${fast_text}")
file(WRITE ${FOLDER}/slow.cpp "${slow_text}")

# An edit seldom changes the ports, and then the model's users need not be compiled again.
configure_file(${FOLDER}/parts/${PREFIX}.h ${FOLDER}/${PREFIX}.h COPYONLY)
