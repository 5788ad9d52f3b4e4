add_executable(schema_numbers ${CMAKE_CURRENT_LIST_DIR}/tools/SchemaNumbers.cpp)
target_link_libraries(schema_numbers PRIVATE protobuf::libprotobuf flatbuffers::flatbuffers)
set_target_properties(schema_numbers PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
# It runs during the build, where sanitizers and fuzzing hooks have nothing to find.
target_compile_options(schema_numbers PRIVATE -O0 -fno-sanitize=all)

# Makes the header "numbers/NAME.h" from a compiled schema, with its constants in `tomo::numbers::NAME`.
function(tomograph_schema_numbers name compiled)
    set(header ${CMAKE_CURRENT_BINARY_DIR}/numbers/${name}.h)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/numbers)
    add_custom_command(OUTPUT ${header} COMMAND schema_numbers ${name} ${compiled} ${header}
        DEPENDS schema_numbers ${compiled} VERBATIM)
    target_sources(tomograph_core PRIVATE ${header})
    set_source_files_properties(${header} PROPERTIES SKIP_AUTOGEN ON)
endfunction()

# The same for the .proto files of a folder. `descriptors` is set to their compiled form.
function(tomograph_proto_numbers name folder)
    set(descriptors ${CMAKE_CURRENT_BINARY_DIR}/${name}_schema.bin)
    file(GLOB schemas CONFIGURE_DEPENDS ${folder}/*.proto)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schemas})
    execute_process(COMMAND ${Protobuf_PROTOC_EXECUTABLE} -I${folder} --include_imports -o${descriptors}.new ${schemas}
        COMMAND_ERROR_IS_FATAL ANY)
    file(COPY_FILE ${descriptors}.new ${descriptors} ONLY_IF_DIFFERENT)
    tomograph_schema_numbers(${name} ${descriptors})
    set(descriptors ${descriptors} PARENT_SCOPE)
endfunction()
