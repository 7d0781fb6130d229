/* One layout for every board. Link with --defsym for the five board_* sizes and addresses below,
 * ahead of -T. The stack comes first in RAM, so an overflow faults before it can reach any data. */
MEMORY
{
  FLASH (rx) : ORIGIN = board_flash, LENGTH = board_flash_size
  RAM (rw) : ORIGIN = board_ram, LENGTH = board_ram_size
}
ENTRY(board_reset)
SECTIONS
{
  .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
  .ARM.exidx : { *(.ARM.exidx*) } > FLASH
  .stack (NOLOAD) : { board_stack_end = .; . += board_stack_size; board_stack_top = .; } > RAM
  .data : ALIGN(8) { *(.data*) } > RAM AT > FLASH
  .bss (NOLOAD) : ALIGN(8) { *(.bss*) *(COMMON) . = ALIGN(8); } > RAM AT > RAM

  board_data_start = ADDR(.data);
  board_data_size = SIZEOF(.data);
  board_data_image = LOADADDR(.data);
  board_bss_start = ADDR(.bss);
  board_bss_size = SIZEOF(.bss);
  board_heap_start = ADDR(.bss) + SIZEOF(.bss);
  board_heap_end = ORIGIN(RAM) + LENGTH(RAM);
}
