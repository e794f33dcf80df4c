cmake_minimum_required(VERSION 3.18)
project(greeter C OBJC)
add_compile_options(-Wall -Wextra -Werror)

find_package(objc-rt 99 QUIET)
if(objc-rt_FOUND)
  message(FATAL_ERROR "a version that is too old was accepted")
endif()
find_package(objc-rt QUIET COMPONENTS absent)
if(objc-rt_FOUND)
  message(FATAL_ERROR "a component that does not exist was found")
endif()
find_package(objc-rt 0.1 REQUIRED COMPONENTS shared static OPTIONAL_COMPONENTS gnustep)

foreach(library shared static gnustep)
  if(objc-rt_${library}_FOUND)
    add_executable(${library} greeter.m)
    target_link_libraries(${library} objc-rt::${library})
  endif()
endforeach()

# lld refuses to collect the sections that clang emits for this ABI.
if(TARGET gnustep)
  target_link_options(gnustep PRIVATE LINKER:--no-gc-sections)
endif()

# GCC would refuse the Objective-C flags.
add_executable(tour tour.c)
target_link_libraries(tour objc-rt::shared)
