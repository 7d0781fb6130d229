# A toolchain file for Arm's GCC. Name the core with -DRUNG_CPU=cortex-m4, and add any other flags,
# such as -mfloat-abi=hard, with -DCMAKE_C_FLAGS.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(RUNG_CPU cortex-m4 CACHE STRING "The value of -mcpu")
set(CMAKE_C_COMPILER arm-none-eabi-gcc -mthumb -mcpu=${RUNG_CPU})
set(CMAKE_CXX_COMPILER arm-none-eabi-g++ -mthumb -mcpu=${RUNG_CPU})
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES RUNG_CPU)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
