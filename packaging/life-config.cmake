# What find_package(life) reads. It defines the target life::life.
include(CMakeFindDependencyMacro)

# The library is static, so a program links what it uses.
find_dependency(fmt)
find_dependency(hwy)
find_dependency(PNG)
find_dependency(TBB)
find_dependency(Threads)
find_dependency(ZLIB)

include(${CMAKE_CURRENT_LIST_DIR}/life-targets.cmake)
