file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(tomograph_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
