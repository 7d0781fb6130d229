"""What can be checked of the Zephyr module and the PlatformIO manifest without either system."""

import json
import re
from pathlib import Path

import kconfiglib
import yaml

from tools import host
from tools.openssl import X25519
from tools.paths import LIB, ROOT

MODULE = yaml.safe_load((ROOT / "zephyr/module.yml").read_text())["build"]


def configure(*enabled):
    kconfig = kconfiglib.Kconfig(str(ROOT / MODULE["kconfig"]))
    for name in enabled:
        kconfig.syms[name].set_value("y")
    assert kconfig.warnings == []
    return {symbol.name for symbol in kconfig.unique_defined_syms if symbol.str_value == "y"}


def test_zephyr_options_are_off_until_asked_for_and_each_has_an_effect():
    assert configure() == configure("RUNG_MCUBOOT") == set()
    assert configure("RUNG") == {"RUNG"}
    used = re.findall(r"CONFIG_(\w+)", (ROOT / MODULE["cmake"] / "CMakeLists.txt").read_text())
    assert configure(*used) == set(kconfiglib.Kconfig(str(ROOT / MODULE["kconfig"])).syms) - {
        "MODULES"
    }


def test_the_zephyr_module_takes_over_mcuboots_calls(tmp_path):
    host.require(*host.CMAKE, *host.HOST_GCC)
    options = [f"-DCONFIG_{name}=y" for name in configure("RUNG", "RUNG_MCUBOOT")]
    source, module = Path(__file__).with_name("zephyr_stand_in"), ROOT / MODULE["cmake"]
    host.run("cmake", "-G", "Ninja", "-S", source, "-B", tmp_path, f"-DMODULE={module}", *options)
    host.run("cmake", "--build", tmp_path)
    assert host.run(tmp_path / "app") == f"1 {X25519.public_key(bytes([1] + [0] * 31)).hex()} small"


def test_platformio_gets_just_the_two_files_and_cmakes_version():
    manifest = json.loads((ROOT / "library.json").read_text())
    settings, chosen = manifest["build"], set()
    for sign, pattern in re.findall(r"([+-])<(.+?)>", " ".join(settings["srcFilter"])):
        matches = set((ROOT / settings["srcDir"]).rglob(pattern))
        chosen = chosen | matches if sign == "+" else chosen - matches
    assert chosen == {LIB / "rung.c", LIB / "rung_asm.S"}
    assert all((ROOT / settings["includeDir"] / name).is_file() for name in manifest["headers"])
    assert f"project(rung VERSION {manifest['version']} " in (ROOT / "CMakeLists.txt").read_text()
