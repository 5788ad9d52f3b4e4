# Copies what `module` and `plugins` load into the package. The copies get names of their own, so that they never stand
# in for another package's Qt or protobuf. auditwheel would leave out X11 and GLib, which a server does not have.

cmake_policy(VERSION 3.25)
set(package $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/tomograph)
file(GET_RUNTIME_DEPENDENCIES MODULES ${module} ${plugins} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc[+][+])[.]so")

set(renames)
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    list(APPEND renames --replace-needed ${name} tomograph-${name})
endforeach()

# One change at a time: some versions of patchelf damage a file when they make several.
function(link_to_copies file folder)
    execute_process(COMMAND ${patchelf} ${renames} ${file} COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${patchelf} --set-rpath "$ORIGIN/${folder}" ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(carry file copy folder)
    cmake_path(GET copy PARENT_PATH parent)
    file(MAKE_DIRECTORY ${parent})
    file(COPY_FILE ${file} ${copy})
    file(CHMOD ${copy} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
    link_to_copies(${copy} ${folder})
endfunction()

foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    carry(${library} ${package}/lib/tomograph-${name} .)
    execute_process(COMMAND ${patchelf} --set-soname tomograph-${name} ${package}/lib/tomograph-${name}
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()
foreach(plugin IN LISTS plugins)
    string(REGEX MATCH "[^/]+/[^/]+$" place ${plugin})
    carry(${plugin} ${package}/lib/${place} ..)
endforeach()
cmake_path(GET module FILENAME name)
link_to_copies(${package}/${name} lib)
