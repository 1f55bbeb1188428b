# The Debian package. Debian's own llvm package owns /usr/bin/llvm-mca and the
# like, so this one is laid out as llvm-22 is: a private prefix, and links with
# a suffix from the usual places.

install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGING_INSTALL_PREFIX /usr/lib/${PROJECT_NAME})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/PackageLinks.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The ${PROJECT_NAME} project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "machine code analyzer and instruction benchmarker")
set(CPACK_PACKAGE_DESCRIPTION
"Replacements for llvm-mca and llvm-exegesis, installed as llvm-mca-perf and
llvm-exegesis-perf. To run them by their plain names, put
${CPACK_PACKAGING_INSTALL_PREFIX}/bin first in PATH.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
