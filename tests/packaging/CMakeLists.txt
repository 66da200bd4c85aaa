# Installs into a scratch folder, and uses the result as a user would.
set(script ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME Installed.ProgramRunsAndLibraryLinks
  COMMAND ${script}/install_test.sh ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
set_tests_properties(Installed.ProgramRunsAndLibraryLinks PROPERTIES
  ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS}")
add_test(NAME Installed.ManualAndCompletionsCoverTheHelp
  COMMAND ${script}/manual_test.sh $<TARGET_FILE:life> ${PROJECT_BINARY_DIR}/packaging)
