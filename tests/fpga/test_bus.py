"""Runs bus_bench.py under cocotb and Icarus, whose unknown values also show a missing reset."""

from pathlib import Path

import pytest
from cocotb_tools.runner import get_results, get_runner

from tools import host
from tools.fpga import sources
from tools.fpga.configurations import CONFIGURATIONS

QUICK = [("axi", "fast"), ("apb", "interleaved")]


@pytest.mark.parametrize(
    ("bus", "name"),
    [
        pytest.param(bus, name, marks=() if (bus, name) in QUICK else pytest.mark.full)
        for bus in ("axi", "apb")
        for name in CONFIGURATIONS
    ],
)
def test_bus(bus, name, tmp_path, monkeypatch):
    host.require("iverilog", "libpython3-dev")
    monkeypatch.syspath_prepend(Path(__file__).parent)
    top, runner = f"rung_{bus}", get_runner("icarus")
    runner.build(
        sources=sources.everything(),
        hdl_toplevel=top,
        parameters={"CONFIG": f'"{name}"'},
        build_dir=tmp_path,
        timescale=("1ns", "1ns"),
    )
    environment = {"RUNG_BUS": bus, "RUNG_CONFIG": name, "COCOTB_LOG_LEVEL": "WARNING"}
    environment["PYTHONWARNINGS"] = "ignore::DeprecationWarning"  # cocotbext-axi's own
    results = runner.test("bus_bench", top, seed=1, extra_env=environment)
    assert get_results(results) == (8, 0)
