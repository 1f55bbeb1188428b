add_subdirectory(Machine)
add_subdirectory(Page)
add_subdirectory(Profile)
add_subdirectory(ToolSupport)
