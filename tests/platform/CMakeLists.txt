# Each board's design, among SystemC models of what surrounds it.
add_subdirectory(support)
add_subdirectory(mister)
add_subdirectory(de10_nano)
