"""The FPGA core's microcode."""

from tools.fpga.verilog import files

__all__ = ["files"]
