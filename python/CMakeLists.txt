find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_program(PATCHELF_PROGRAM patchelf REQUIRED NO_CACHE)

nanobind_add_module(_core NB_STATIC NB_SUPPRESS_WARNINGS NB_DOMAIN tomograph)
tomograph_add_folder(_core ${CMAKE_CURRENT_SOURCE_DIR}/binding)
set_target_properties(_core nanobind-static PROPERTIES AUTOMOC OFF)
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF)
target_link_libraries(_core PRIVATE tomograph_core)
target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
target_compile_definitions(_core PRIVATE TOMOGRAPH_VERSION="${PROJECT_VERSION}")

# Reports measure text, and runs read photos.
get_target_property(qmake Qt6::qmake IMPORTED_LOCATION)
execute_process(COMMAND ${qmake} -query QT_INSTALL_PLUGINS OUTPUT_VARIABLE plugins OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
install(TARGETS _core DESTINATION tomograph COMPONENT python)
file(GLOB_RECURSE fonts /usr/share/fonts/DejaVuSans.ttf /usr/share/fonts/DejaVuSans-Bold.ttf)
install(FILES ${fonts} DESTINATION tomograph/fonts COMPONENT python)
install(CODE "
    set(module [[$<TARGET_FILE:_core>]])
    set(plugins [[${plugins}/platforms/libqoffscreen.so;${plugins}/imageformats/libqjpeg.so]])
    set(patchelf [[${PATCHELF_PROGRAM}]])
    include([[${CMAKE_CURRENT_SOURCE_DIR}/CarryLibraries.cmake]])" COMPONENT python)
