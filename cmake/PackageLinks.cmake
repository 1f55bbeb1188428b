# Run by CPack on the staged files: links the tools and their manual pages into
# /usr/bin and /usr/share/man, and puts the license where Debian keeps it.

set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})

function(link target name)
  if(NOT EXISTS ${prefix}/${target})
    message(FATAL_ERROR "The package lacks ${target}")
  endif()
  get_filename_component(folder ${usr}/${name} DIRECTORY)
  file(MAKE_DIRECTORY ${folder})
  file(RELATIVE_PATH relative ${folder} ${prefix}/${target})
  file(CREATE_LINK ${relative} ${usr}/${name} SYMBOLIC)
endfunction()

foreach(tool llvm-mca llvm-exegesis)
  link(bin/${tool} bin/${tool}-perf)
  link(share/man/man1/${tool}.1 share/man/man1/${tool}-perf.1)
endforeach()
link(share/doc/${CPACK_PACKAGE_NAME}/LICENSE share/doc/${CPACK_PACKAGE_NAME}/copyright)
