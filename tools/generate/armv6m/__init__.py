"""The ARMv6-M back end: field kernels from 16-bit products, which never touch r9.

A kernel is written on named values (`program`). `allocate` decides what stays in the eight low
registers, `colour` numbers those registers, and `assemble` prints the result.
"""
