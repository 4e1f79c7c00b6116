include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nimber)

install(TARGETS nimber EXPORT nimber-targets)
install(DIRECTORY include/nimber TYPE INCLUDE)
install(EXPORT nimber-targets NAMESPACE nimber:: DESTINATION ${package_folder})
write_basic_package_version_file(nimber-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/nimber-config.cmake ${PROJECT_BINARY_DIR}/nimber-config-version.cmake
  DESTINATION ${package_folder})
install(FILES LICENSE NOTICES README.md TYPE DOC)
install(FILES LICENSE RENAME copyright TYPE DOC) # where Debian's tools look
install(DIRECTORY docs TYPE DOC)

if(NIMBER_PROGRAM)
  install(TARGETS nimber_program)
  install(FILES cli/nimber.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES cli/completion.bash RENAME nimber
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The nimber project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libfmt-dev) # for programs that link the library
include(CPack)
