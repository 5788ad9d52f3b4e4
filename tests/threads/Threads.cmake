# Compiled in every build of the window's tests, so that it is linted, and linked only under ThreadSanitizer.
if(TOMOGRAPH_PROGRAMS AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library(test_qt_shims OBJECT ${CMAKE_CURRENT_LIST_DIR}/QtShims.cpp)
    target_link_libraries(test_qt_shims PRIVATE Qt6::Core)
    target_compile_options(test_qt_shims PRIVATE -O1 -fno-sanitize=thread)
    if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize=thread")
        target_link_libraries(test_ui_support INTERFACE $<TARGET_OBJECTS:test_qt_shims>)
        add_dependencies(test_ui_support test_qt_shims)
        target_link_options(test_ui_support INTERFACE
            LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi
            LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
    endif()
endif()
