# Highway includes this file once more for each instruction set, which neither a unity build nor a precompiled header
# allows. Without inlining its vector operations are slower than plain code, so debug builds optimize it too.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/VectorSums.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>)
