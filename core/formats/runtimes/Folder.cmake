# The script is part of the library, so that it cannot be lost or be of another version.
block()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/runner.py)
    file(READ ${CMAKE_CURRENT_LIST_DIR}/runner.py digits HEX)
    string(REGEX REPLACE "(..)" "0x\\1," numbers ${digits})
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/runner_script.inc CONTENT "${numbers}\n")
endblock()
