"""Lint, packaging, the iCE40 example and the command line."""

import json
import re

import pytest
from typer.testing import CliRunner

from tools import host
from tools.commands.fpga import app
from tools.errors import RungError
from tools.fpga import report, sources, synthesis, variants
from tools.fpga.cases import rfc_xdh
from tools.fpga.configurations import CONFIGURATIONS
from tools.fpga.isa import Command
from tools.fpga.model import Register


def lint(top, files, *options):
    host.require("verilator")
    language = ("--default-language", "1364-2005")
    host.run("verilator", "--lint-only", "-Wall", *language, "--top-module", top, *options, *files)


@pytest.mark.parametrize(
    ("top", "name"), [("rung_apb", "fast"), *[("rung_axi", name) for name in CONFIGURATIONS]]
)
def test_lint_is_clean(top, name):
    lint(top, sources.everything(), f'-GCONFIG="{name}"')


def test_lint_is_clean_for_the_example():
    lint(sources.EXAMPLE_TOP, sources.example())


def test_an_unknown_configuration_does_not_elaborate():
    with pytest.raises(RungError, match="rung_core_has_no_such_CONFIG"):
        lint("rung_axi", sources.everything(), '-GCONFIG="fastest"')


def test_the_fusesoc_core_lists_every_file():
    listed = re.findall(r"- (\S+\.v)\b", (sources.FPGA / "rung.core").read_text())
    assert {sources.FPGA / name for name in listed} == {*sources.everything(), *sources.example()}


def test_the_example_computes_through_its_uart():
    model = variants.example_model()
    case = rfc_xdh(model.curve)[0]
    assert model.call("x25519", case.scalar, (case.u,)) == (0, (case.result,))
    model.read(0x80)
    assert model.bus_error
    model.write(Register.POINT_X, 7)
    assert (model.read(Register.POINT_X), model.bus_error) == (7, False)
    model.reset()  # a break on the line
    assert (model.wait(), model.read(Register.POINT_X)) == (0, 0)


@pytest.mark.full
def test_the_example_builds_to_a_bitstream():
    build, bitstream = synthesis.ice40_example()
    assert build.logic_cells <= build.logic_cells_available
    assert build.mhz >= 12
    assert b"\x7e\xaa\x99\x7e" in bitstream.read_bytes()[:64]  # the iCE40's preamble


@pytest.mark.full
@pytest.mark.parametrize("name", [name for name, each in CONFIGURATIONS.items() if each.lut_limit])
def test_area_limits(name):
    area = synthesis.area(CONFIGURATIONS[name])
    assert report.shortfalls([report.Measurement(CONFIGURATIONS[name], area, None, {})]) == []


def test_cells_are_counted_in_full():
    cells = {"LUT6": 3, "INV": 1, "RAM64M": 2, "CARRY4": 9, "FDRE": 5, "DSP48E1": 1, "RAMB18E1": 2}
    assert synthesis.count_cells(cells) == synthesis.Area(12, 5, 1, 2)
    with pytest.raises(RungError, match="SRL16E"):
        synthesis.count_cells({"SRL16E": 1})


def test_every_missed_limit_is_reported():
    def measured(name, luts, dsps, mhz, cycles):
        area = synthesis.Area(luts, 0, dsps, 0)
        return report.Measurement(CONFIGURATIONS[name], area, mhz, {Command.XDH: cycles})

    rival = measured("interleaved", 7_380, 0, 120, 120_000)
    assert report.shortfalls([measured("fast", 3_700, 0, 150, 75_000), rival]) == []
    assert len(report.shortfalls([measured("fast", 3_701, 1, 149, 75_000), rival])) == 4


def test_sim_prints_json():
    arguments = ["sim", "--config", "fast", "--products", "1", "--scalars", "1", "--json"]
    result = CliRunner().invoke(app, arguments)
    printed = json.loads(result.stdout)
    assert (result.exit_code, printed["failures"]) == (0, [])
    assert 0 < printed["configurations"]["fast"]["cycles"]["xdh"] <= 75_000


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sim --config huge", "no configuration 'huge'"),
        ("sim --engine interleaved --config tiny", "not a configuration of the interleaved"),
        ("synth --update-docs --no-route", "needs every configuration"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(RungError, match=message):
        CliRunner().invoke(app, arguments.split(), catch_exceptions=False)
