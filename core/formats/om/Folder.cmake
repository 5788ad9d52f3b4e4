# The schemas are compiled to descriptors, which name the fields that the reader shows on demand.
block()
    set(schema_folder ${CMAKE_CURRENT_LIST_DIR}/schema)
    set(descriptors ${CMAKE_CURRENT_BINARY_DIR}/om_schema)
    file(GLOB schemas ${schema_folder}/*.proto)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schemas})
    execute_process(COMMAND ${Protobuf_PROTOC_EXECUTABLE} -I${schema_folder} --include_imports -o${descriptors}.bin ${schemas}
        COMMAND_ERROR_IS_FATAL ANY)
    file(READ ${descriptors}.bin digits HEX)
    string(REGEX REPLACE "(..)" "0x\\1," numbers ${digits})
    file(CONFIGURE OUTPUT ${descriptors}.inc CONTENT "${numbers}\n")
endblock()
