# The search is limited by its steps, which take twenty times as long without optimization.
file(GLOB packing_sources ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
set_source_files_properties(${packing_sources} PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>)
