name: rung
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
