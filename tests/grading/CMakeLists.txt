# The tests of `make test` that need no large model, linked again with one model to a program.
# `make mutate` and `make coverage` find them in benches.json.
add_custom_target(small_benches)
set(benches "")

#   MODEL    the library that life_verilate() filled, and its PREFIX
#   TESTS    a GoogleTest filter, as a list
#   SUITS    a pattern for the RTL files whose faults it is likeliest to catch
#   OUTER    it is tried only for faults that it suits, or that no core contains
function(life_small_bench name)
  cmake_parse_arguments(ARG "OUTER" "SUITS" "MODEL;TESTS;SOURCES;LINK" ${ARGN})
  add_executable(${name}_bench ${ARG_SOURCES})
  target_link_libraries(${name}_bench PRIVATE ${ARG_LINK})
  add_dependencies(small_benches ${name}_bench)
  if(ARG_MODEL)
    list(GET ARG_MODEL 0 library)
    get_target_property(parts ${library} VERILATED_PARTS)
  endif()
  list(JOIN ARG_MODEL _ model)
  list(JOIN ARG_TESTS : tests)
  list(APPEND benches "{\"name\": \"${name}\", \"model\": \"${model}\", \"parts\": \"${parts}\",
  \"tests\": \"${tests}\", \"suits\": \"${ARG_SUITS}\", \"outer\": $<BOOL:${ARG_OUTER}>}")
  set(benches ${benches} PARENT_SCOPE)
endfunction()

set(common rtl_test_support life_bench life_test_support fmt::fmt GTest::gmock GTest::gtest_main)

macro(life_core_bench name)
  life_small_bench(${name} MODEL ${name}_verilated V${name} ${ARGN}
    SOURCES ${PROJECT_BINARY_DIR}/tests/rtl/${name}_entry.cpp LINK ${name}_verilated ${common})
endmacro()

macro(life_chip_bench name)
  life_core_bench(${name} LINK directed_tests random_tests
    TESTS RandomControls.* SmallSoup.*/${name} ${ARGN})
endmacro()

life_chip_bench(quick RandomFiles.*/quick RuleFromTheHost.* Pace.*)
life_core_bench(xl LINK xl_test_code TESTS *-Long*:*xl_ungated*:Ddr3Model.*
  SUITS "/ddr/|_in_ddr|_backlog|_board_size|_sizer|_mem_margins")
life_chip_bench(banks Text.* SUITS "/text/|_rule_text|_decimal")
life_chip_bench(one_word Loader.* LoaderCase.* RandomRules.* RandomFiles.*/one_word SUITS "/loader/")
life_chip_bench(wide LoaderRate.* *EveryLetter.* RuleInAFile.* SUITS "_rule_lookup")
life_chip_bench(deep RandomFiles.*/deep)
life_chip_bench(serial RandomFiles.*/serial)
life_chip_bench(ungated SUITS "_clock_gate")
foreach(mode 720p60 480p60 240p60)
  life_core_bench(in_${mode} OUTER LINK mode_test_code TESTS *)
endforeach()

life_small_bench(classic OUTER MODEL life_classic_verilated Vlife_classic TESTS * SUITS "_classic"
  SOURCES ../rtl/classic_test.cpp LINK life_classic ${common})
life_small_bench(mister OUTER MODEL small_mister Vsmall_mister TESTS * SUITS "^mister/|/files/"
  LINK mister_test_code mister_surroundings life_platform small_mister)
life_small_bench(mister_xl OUTER MODEL xl_mister Vxl_mister TESTS * SUITS "_mister_ddram"
  SOURCES ../platform/mister/xl_test.cpp
  LINK mister_surroundings life_platform small_mister xl_mister)
life_small_bench(de10_nano OUTER MODEL small_de10_nano Vsmall_de10_nano TESTS * SUITS "^quartus/"
  LINK de10_nano_test_code life_platform small_de10_nano)
foreach(rom ${LIFE_TEXT_ROMS})
  life_small_bench(${rom} OUTER MODEL ${rom}_verilated V${rom} TESTS * SUITS "_${rom}"
    LINK text_rom_tests GTest::gtest_main)
endforeach()
life_small_bench(wrap OUTER MODEL wrap_verilated Vwrap TESTS * SUITS "_wrap"
  LINK wrap_test_code GTest::gtest_main)
life_small_bench(modulo OUTER MODEL modulo_verilated Vmodulo TESTS * SUITS "_modulo|_bus"
  LINK wrap_test_code GTest::gtest_main)
life_small_bench(parameters TESTS * SUITS "_checks"
  SOURCES ../rtl/parameters_test.cpp LINK life_test_support GTest::gmock GTest::gtest_main)
target_compile_definitions(parameters_bench PRIVATE LIFE_RTL_DIR="${PROJECT_SOURCE_DIR}/rtl")

list(JOIN benches ",\n " benches)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/benches.json CONTENT "[${benches}]\n")

add_custom_target(library_tests)
add_dependencies(library_tests engine_tests file_tests fuzz_tests model_tests)
if(LIFE_INSTRUMENT STREQUAL coverage)
  foreach(library life_model life_gpu)
    target_compile_options(${library} PRIVATE --coverage -fprofile-update=atomic -O1)
    target_link_options(${library} PUBLIC --coverage)
  endforeach()
endif()
