# What `make install` and `make package` hold: docs/install.md.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_executable(life_manual manual/completions.cpp manual/main.cpp manual/man_page.cpp)
target_compile_options(life_manual PRIVATE -O0)
target_compile_definitions(life_manual PRIVATE LIFE_VERSION="${PROJECT_VERSION}")
target_link_libraries(life_manual PRIVATE life_app life_rtl fmt::fmt life_warnings)

set(made ${CMAKE_CURRENT_BINARY_DIR})
set(manual_files life.1 life.bash life.fish life.zsh)
list(TRANSFORM manual_files PREPEND templates/ OUTPUT_VARIABLE templates)
add_custom_command(OUTPUT ${manual_files}
  COMMAND life_manual ${CMAKE_CURRENT_SOURCE_DIR}/templates ${made}
  DEPENDS life_manual ${templates}
  COMMENT "Writing the man page and the completions" VERBATIM)
add_custom_target(installed_files ALL DEPENDS ${manual_files})
add_dependencies(installed_files life)

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS life)
install(FILES ${made}/life.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/life.bash DESTINATION ${data}/bash-completion/completions RENAME life)
install(FILES ${made}/life.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES ${made}/life.zsh DESTINATION ${data}/zsh/site-functions RENAME _life)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples DESTINATION ${data}/life)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/life)
set_target_properties(life_model PROPERTIES EXPORT_NAME life)
install(TARGETS life_model EXPORT life-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/cpp_model/include/life TYPE INCLUDE)
install(EXPORT life-targets NAMESPACE life:: DESTINATION ${package})
write_basic_package_version_file(life-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES life-config.cmake ${made}/life-config-version.cmake DESTINATION ${package})

include(deb.cmake)
