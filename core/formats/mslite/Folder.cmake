include(${PROJECT_SOURCE_DIR}/core/formats/flatbuffer/Schemas.cmake)

tomograph_embed_schema(msliteCurrent ${CMAKE_CURRENT_LIST_DIR}/schema/Current.fbs)
tomograph_embed_schema(msliteEarly ${CMAKE_CURRENT_LIST_DIR}/schema/Early.fbs)
