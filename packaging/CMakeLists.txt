include(CMakePackageConfigHelpers)

set(application org.tomograph.Tomograph)
set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/tomograph)

install(TARGETS tomo tomograph COMPONENT programs)
install(FILES ${application}.desktop DESTINATION ${data}/applications COMPONENT programs)
install(FILES ${application}.metainfo.xml DESTINATION ${data}/metainfo COMPONENT programs)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME ${application}.xml COMPONENT programs)
install(FILES ../resources/icons/tomograph.svg DESTINATION ${data}/icons/hicolor/scalable/apps
    RENAME ${application}.svg COMPONENT programs)
foreach(program tomo tomograph)
    install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME ${program} COMPONENT programs)
endforeach()
install(FILES copyright ../README.md DESTINATION ${docs} COMPONENT programs)
install(DIRECTORY ../docs DESTINATION ${docs} COMPONENT programs FILES_MATCHING PATTERN *.md PATTERN *.png)

# Debian wants these compressed, and without a time stamp.
find_program(GZIP_PROGRAM gzip)
function(install_compressed file destination)
    if(GZIP_PROGRAM)
        set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${file}.gz)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
        execute_process(COMMAND ${GZIP_PROGRAM} -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${file} OUTPUT_FILE ${compressed}
            COMMAND_ERROR_IS_FATAL ANY)
        install(FILES ${compressed} DESTINATION ${destination} COMPONENT programs)
    endif()
endfunction()
install_compressed(tomo.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(tomograph.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(changelog ${docs})

# The library. A format's own headers stay out, since nothing outside its folder may know them.
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Tomograph)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/tomograph)
install(TARGETS tomograph_core EXPORT TomographTargets COMPONENT library)
install(EXPORT TomographTargets NAMESPACE Tomograph:: DESTINATION ${package} COMPONENT library)
install(DIRECTORY ../core DESTINATION ${headers} COMPONENT library FILES_MATCHING PATTERN *.h PATTERN formats EXCLUDE)
install(FILES ../core/formats/Format.h ../core/formats/Formats.h DESTINATION ${headers}/core/formats COMPONENT library)
write_basic_package_version_file(TomographConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES TomographConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/TomographConfigVersion.cmake DESTINATION ${package}
    COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tomograph)
set(CPACK_PACKAGE_CONTACT "The Tomograph maintainers <maintainers@tomograph.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explorer and editor for compiled neural-network models")
set(CPACK_PACKAGE_DESCRIPTION
    "Shows the graph, partitions, execution plan, origins, weights and bytes of
OM, MindIR, Circle, TFLite, MindSpore Lite and ONNX models, and checks,
compares and edits them, in a window or on the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};programs;/")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei, qt6-translations-l10n, shared-mime-info")
include(CPack)
