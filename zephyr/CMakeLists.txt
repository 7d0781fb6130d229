# SPDX-License-Identifier: Apache-2.0
if(NOT CONFIG_RUNG)
  return()
endif()

set(rung_root ${CMAKE_CURRENT_LIST_DIR}/..)
zephyr_include_directories(${rung_root}/lib/include)
zephyr_compile_definitions_ifdef(CONFIG_RUNG_SMALL RUNG_SMALL)
zephyr_compile_definitions_ifdef(CONFIG_RUNG_FIXED_R9 RUNG_FIXED_R9)

zephyr_library_named(rung)
zephyr_library_sources(${rung_root}/lib/rung.c ${rung_root}/lib/rung_asm.S)

if(CONFIG_RUNG_MCUBOOT)
  zephyr_library_sources(${rung_root}/ports/mcuboot/rung_mcuboot.c)
  zephyr_library_compile_definitions(RUNG_MCUBOOT_WRAP)
  zephyr_link_libraries(-Wl,--wrap=ED25519_verify,--wrap=X25519)
endif()
