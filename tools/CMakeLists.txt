claimeven_require(CLI11 libcli11-dev)

add_executable(claimeven-climb climb.cpp)
add_executable(claimeven-sets make_sets.cpp)
add_executable(claimeven-train train/example.cpp train/fit.cpp train/held_out.cpp train/main.cpp
               train/network.cpp train/outcomes.cpp train/sample.cpp train/self_play.cpp)
foreach(tool claimeven-climb claimeven-sets claimeven-train)
  claimeven_configure(${tool})
  target_link_libraries(${tool} PRIVATE claimeven_bookless claimeven_openmp CLI11::CLI11)
endforeach()
target_compile_definitions(claimeven-train PRIVATE CLAIMEVEN_DATA_DIR="${PROJECT_SOURCE_DIR}/data")
claimeven_heed_switch(train/sample.cpp)
claimeven_optimise_less(climb.cpp make_sets.cpp train/main.cpp)

# Training is floating point and several times as fast with these. They never reach the solver.
option(CLAIMEVEN_NATIVE_TRAINING "Build the trainer for this processor alone" OFF)
if(CLAIMEVEN_NATIVE_TRAINING)
  set_source_files_properties(train/example.cpp train/fit.cpp train/network.cpp
                              train/self_play.cpp PROPERTIES COMPILE_OPTIONS "-march=native;-ffast-math")
  target_link_options(claimeven-train PRIVATE -ffast-math)
endif()

# Training's numbers stay apart, as they may have options of their own.
claimeven_compile_together(claimeven-train learning train/example.cpp train/fit.cpp train/network.cpp
                           train/self_play.cpp)
claimeven_compile_together(claimeven-train sampling train/held_out.cpp train/outcomes.cpp train/sample.cpp)
