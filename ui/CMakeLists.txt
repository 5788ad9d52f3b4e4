add_library(tomograph_ui STATIC)
target_link_libraries(tomograph_ui PUBLIC tomograph_core Qt6::Widgets Qt6::Svg Qt6::Charts Qt6::Concurrent)
target_precompile_headers(tomograph_ui PRIVATE ${TOMOGRAPH_UI_HEADERS})
tomograph_add_folder(tomograph_ui ${CMAKE_CURRENT_SOURCE_DIR})
