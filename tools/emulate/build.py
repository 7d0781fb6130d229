"""Compiles the library's two files as a user would, and links images for the meter."""

import hashlib
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tools import host
from tools.emulate.meter import Meter
from tools.paths import BUILD, LIB

LINKER_SCRIPT = Path(__file__).with_name("link.ld")


@dataclass(frozen=True)
class Build:
    """One way to compile the library. Results are cached under build/ by content."""

    core: str = "m4"
    flags: tuple[str, ...] = ("-O2",)
    lib: Path = LIB

    def image(self, *functions: str, sources: tuple[Path, ...] = ()) -> Path:
        """An ELF file with these functions and what they need, from the library and `sources`."""
        objects = [self._compile(self.lib / name) for name in ("rung.c", "rung_asm.S")]
        objects += map(self._compile, sources)
        keep = "".join(f",--require-defined={name}" for name in functions)
        link = ["-nostartfiles", "--specs=nano.specs", f"-T{LINKER_SCRIPT}"]
        return self._cached(*map(str, objects), *link, f"-Wl,--gc-sections{keep},-e,{functions[0]}")

    def meter(self, *functions: str, sources: tuple[Path, ...] = ()) -> Meter:
        return Meter(self.core, str(self.image(*functions, sources=sources)), fpu=False)

    def _compile(self, source: Path) -> Path:
        return self._cached("-c", str(source), content=self._gcc("-E", str(source)))

    def _cached(self, *arguments: str, content: str = "") -> Path:
        key = hashlib.sha256(repr((self, arguments, content)).encode()).hexdigest()[:24]
        output = BUILD / "cache" / (key + (".o" if "-c" in arguments else ".elf"))
        if not output.exists():
            output.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=output.parent) as folder:
                self._gcc(*arguments, "-o", f"{folder}/output")
                os.replace(f"{folder}/output", output)
        return output

    def _gcc(self, *arguments: str) -> str:
        common = ["-mthumb", f"-mcpu=cortex-{self.core}", "-ffunction-sections", "-fdata-sections"]
        include = f"-I{self.lib}/include"
        return host.run("arm-none-eabi-gcc", *common, "-g", include, *self.flags, *arguments)
