# CMake 3.25 does not run moc again when a target merely gains a file, so moc also depends on the list of files.
function(tomograph_moc_new_files target name sources)
    set(list ${CMAKE_CURRENT_BINARY_DIR}/${target}_${name}.sources)
    file(CONFIGURE OUTPUT ${list} CONTENT "${sources}")
    set_property(TARGET ${target} APPEND PROPERTY AUTOGEN_TARGET_DEPENDS ${list})
endfunction()

# Adds the sources in `folder` and below it to `target`. A unity build compiles each folder as one unit, so
# file-local names must differ within a folder. A folder with more to do (schemas, resources) has a Folder.cmake.
function(tomograph_add_folder target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    cmake_path(GET folder FILENAME name)
    tomograph_moc_new_files(${target} ${name} "${sources}")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH parent)
        cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${parent} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${folder}/Folder.cmake)
    foreach(script IN LISTS scripts)
        include(${script})
    endforeach()
endfunction()

set(TOMOGRAPH_CORE_HEADERS
    <algorithm> <array> <cmath> <functional> <map> <memory> <numeric> <optional> <set> <span> <unordered_map>
    <unordered_set> <variant> <vector> <tl/expected.hpp> <QCoreApplication> <QDir> <QHash> <QJsonArray>
    <QJsonDocument> <QJsonObject> <QRegularExpression> <QSet> <QAbstractItemModel> <QtEndian>)
set(TOMOGRAPH_UI_HEADERS ${TOMOGRAPH_CORE_HEADERS}
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QFileDialog> <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit>
    <QMenu> <QPainter> <QPainterPath> <QPushButton> <QScrollBar> <QSplitter> <QTableView> <QToolButton> <QTreeView>)
