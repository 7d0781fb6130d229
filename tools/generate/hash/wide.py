"""Thumb-2 loops in which no instruction straddles two words."""

import re

from tools.generate.listing import Function


class WideFunction(Function):
    """A 32-bit instruction across two words can stall the fetch unit after a load."""

    def start_loop(self, label: str) -> None:
        self.raw("    .balign 4")
        self.label(label)

    def wide(self, instruction: str, comment: str = "") -> None:
        """Emits the 32-bit form of an instruction that might have a 16-bit one."""
        mnemonic, operands = instruction.split(" ", 1)
        narrow = mnemonic in ("ldr", "str", "adds", "adcs", "mov") and not re.search(
            r"\], #|#-", operands
        )
        self.emit(f"{mnemonic}{'.w' * narrow} {operands}", comment)
