tomograph_proto_numbers(benchmark ${CMAKE_CURRENT_LIST_DIR}/schema)
