# The Debian package.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The Life FPGA authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Game of Life on a simulated FPGA core or in software")
set(CPACK_PACKAGE_DESCRIPTION
  "Views, runs and converts Life patterns, on the Verilated RTL of an FPGA core
or on fast software engines. Also holds the C++ library, with a CMake package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
# dpkg-shlibdeps finds what the program needs. These are for linking to the library.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libfmt-dev, libhwy-dev, libpng-dev, libstb-dev, libtbb-dev, zlib1g-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++")
if(LIFE_GPU)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libepoxy-dev")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl1, libgl1, libgl1-mesa-dri")
endif()

include(CPack)
