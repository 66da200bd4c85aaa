target_sources(life_model PRIVATE
  src/identify/cell_sets.cpp
  src/identify/contacts.cpp
  src/identify/identify.cpp
  src/identify/orbit.cpp
  src/identify/parts_proof.cpp
  src/identify/runner.cpp
  src/identify/sweep.cpp
  src/identify/whole_proof.cpp)
