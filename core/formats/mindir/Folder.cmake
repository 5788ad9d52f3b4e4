tomograph_proto_numbers(mindir ${CMAKE_CURRENT_LIST_DIR}/schema)
