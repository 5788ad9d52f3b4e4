include(${PROJECT_SOURCE_DIR}/cmake/SchemaNumbers.cmake)

add_library(tomograph_core STATIC)
add_library(Tomograph::Core ALIAS tomograph_core)
set_target_properties(tomograph_core PROPERTIES EXPORT_NAME Core)
target_include_directories(tomograph_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/tomograph>)
target_include_directories(tomograph_core SYSTEM PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}>)
target_compile_features(tomograph_core PUBLIC cxx_std_20)
target_link_libraries(tomograph_core
    PUBLIC Qt6::Core Qt6::Gui tl::expected
    PRIVATE Qt6::Concurrent Qt6::Svg QuaZip::QuaZip protobuf::libprotobuf flatbuffers::flatbuffers OpenSSL::Crypto
        PNG::PNG hwy::hwy)
target_precompile_headers(tomograph_core PRIVATE ${TOMOGRAPH_CORE_HEADERS})
tomograph_add_folder(tomograph_core ${CMAKE_CURRENT_SOURCE_DIR})
