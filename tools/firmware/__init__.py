"""Builds firmware for a board, and runs it in QEMU."""
