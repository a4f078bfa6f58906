# A toolchain file for Debian's cross compiler. Set CMAKE_SYSROOT to a folder of arm64 libraries,
# such as tests/arm64/unpack-libraries makes.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${CMAKE_SYSROOT})

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# LEMON's package gives paths that ignore the sysroot.
set(LEMON_INCLUDE_DIR ${CMAKE_SYSROOT}/usr/include CACHE PATH "")
set(LEMON_LIBRARY ${CMAKE_SYSROOT}/usr/lib/aarch64-linux-gnu/liblemon.a CACHE FILEPATH "")
