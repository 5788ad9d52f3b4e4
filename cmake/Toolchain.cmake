# Warnings, and the tools that shorten a build where they are installed.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache gives up on every file that uses a precompiled header.
    # With a base folder, the Python module's build shares the objects of the release build.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
endif()

if(NOT MSVC)
    # Aggregates are filled with designated initializers that leave the other members at their defaults.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC 12 raises these falsely inside std::optional, std::variant and std::vector once they are inlined.
        add_compile_options(-Wno-maybe-uninitialized -Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)
        # In position-independent code it would otherwise inline no function that has a name outside its file.
        add_compile_options(-fno-semantic-interposition)
    else()
        # Clang reports GCC 12's own use of a deprecated function inside std::stable_sort.
        add_compile_options(-Wno-deprecated-declarations)
    endif()
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold LINKER:--as-needed)
endif()

# The moc of Qt 6.4 cannot parse GCC's C++20 library headers, and has no need of them.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+(/|$)")
