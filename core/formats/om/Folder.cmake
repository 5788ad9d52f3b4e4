# The descriptors are also embedded, to name the fields that the reader shows on demand.
block()
    tomograph_proto_numbers(om ${CMAKE_CURRENT_LIST_DIR}/schema)
    file(READ ${descriptors} digits HEX)
    string(REGEX REPLACE "(..)" "0x\\1," numbers ${digits})
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/om_schema.inc CONTENT "${numbers}\n")
endblock()
