# tomograph_embed_schema(NAME FILE [INCLUDED...]) compiles a FlatBuffers schema into the header "schemas/NAME.h", which
# defines the array `tomo::schemas::NAME` for flat::Schema, and into "numbers/NAME.h".
# INCLUDED are the files that FILE includes.

if(CMAKE_SCRIPT_MODE_FILE)
    file(READ ${BINARY} digits HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" digits "${digits}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," numbers "${digits}")
    file(WRITE ${HEADER}
        "#pragma once\nnamespace tomo::schemas {\nalignas(8) inline constexpr unsigned char ${NAME}[] = {\n${numbers}};\n}\n")
    return()
endif()

function(tomograph_embed_schema name file)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/schemas)
    cmake_path(GET file STEM stem)
    add_custom_command(OUTPUT ${folder}/${name}.h ${folder}/${name}/${stem}.bfbs
        COMMAND flatbuffers::flatc --binary --schema --bfbs-builtins --no-warnings -o ${folder}/${name} ${file}
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DBINARY=${folder}/${name}/${stem}.bfbs -DHEADER=${folder}/${name}.h
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${file} ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        VERBATIM)
    tomograph_schema_numbers(${name} ${folder}/${name}/${stem}.bfbs)
    target_sources(tomograph_core PRIVATE ${folder}/${name}.h)
    set_source_files_properties(${folder}/${name}.h PROPERTIES SKIP_AUTOGEN ON)
endfunction()
