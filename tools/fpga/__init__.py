"""The FPGA core's assembler, simulator and synthesis flow."""
