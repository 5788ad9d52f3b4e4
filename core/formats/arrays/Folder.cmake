tomograph_proto_numbers(dump ${CMAKE_CURRENT_LIST_DIR}/schema)
