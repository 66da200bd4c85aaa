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
file(READ ${FOLDER}/parts/${PREFIX}.h header)
if(ONE_CLOCK)
  file(READ ${CMAKE_CURRENT_LIST_DIR}/one_clock.cpp.in one_clock)
  string(CONFIGURE "${one_clock}" one_clock @ONLY)
  string(APPEND fast_text "${one_clock}")
  string(APPEND header "void one_clock(${PREFIX}& model);\n")
endif()
file(WRITE ${FOLDER}/fast.cpp "${fast_text}")
file(WRITE ${FOLDER}/slow.cpp "${slow_text}")

# An edit seldom changes the ports, and then the model's users need not be compiled again.
file(WRITE ${FOLDER}/parts/${PREFIX}.h.joined "${header}")
configure_file(${FOLDER}/parts/${PREFIX}.h.joined ${FOLDER}/${PREFIX}.h COPYONLY)
