"""The solver's and the coach's kernels, on buffers that refuse what machine code would not."""

from math import comb
from types import SimpleNamespace

import pytest

from bbox.engine import coach, solver
from bbox.engine.rays import ports
from bbox.kernels import advice, search
from bbox_host.sim.firmware import Firmware
from support import cells, finish, vectors
from support_kernels import BYTE, WORD, Checked, checked_module
from support_solver import SAMPLER, advised, check_random_position, fire, vector_rays


@pytest.fixture(autouse=True)
def checked_kernels(monkeypatch):
    monkeypatch.setattr(solver, "kernel", checked_module(search))
    monkeypatch.setattr(coach, "kernel", checked_module(advice))


@pytest.mark.parametrize(
    ("values", "index", "value"), [(BYTE, -1, 0), (BYTE, 2, 0), (BYTE, 0, 256), (WORD, 0, 2**31)]
)
def test_the_buffers_refuse(values, index, value):
    with pytest.raises(AssertionError):
        Checked([0, 0], values)[index] = value


def test_every_count_vector():
    for vector in vectors("counts"):
        found = solver.Search(8, vector["count"], vector_rays(vector))
        finish(found.run())
        assert found.layouts == vector["layouts"]
        assert found.certain(True) == cells(vector["atoms"])
        assert found.certain(False) == cells(vector["empty"])


def test_every_twin_vector():
    for group in vectors("twins"):
        layouts = sorted(sorted(cells(layout)) for layout in group["layouts"])
        found = advised(8, len(layouts[0]), fire(8, layouts[0], ports(8)))
        finish(found.examples(len(layouts)))
        assert (found.fits, found.ray) == (layouts, 0)


def test_random_positions_against_brute_force():
    for seed in range(100, 160):
        check_random_position(seed)


def test_the_positions_that_other_interpreters_are_given():
    assert [bool(advised(*position).ray) for position in SAMPLER] == [True] * 5 + [False]


def test_the_most_that_machine_code_counts_fits_32_bits_and_more_does_not():
    assert advised(8, 0, [], most=7).layouts == sum(comb(64, count) for count in range(8))
    with pytest.raises(AssertionError, match="does not fit"):
        advised(8, 8, [])


def test_slices_of_any_length_give_the_same_answer(monkeypatch):
    def answer():
        found = advised(*SAMPLER[1])
        return found.heat, found.ray, found.expected(4)

    usual = answer()
    for module in (solver, coach):
        monkeypatch.setattr(module, "_EFFORT", 1)
    assert answer() == usual


@pytest.mark.parametrize(
    ("mpy", "folder"),
    [  # These values follow from MicroPython's py/persistentcode.h.
        pytest.param(0x1306, "bbox/native", id="RP2040"),
        pytest.param(0x1F06, "bbox/native", id="RP2350 Arm"),
        pytest.param(0x2F06, None, id="RP2350 RISC-V"),
        pytest.param(0x0306, None, id="WebAssembly"),
        pytest.param(0x0B06, None, id="x64"),
        pytest.param(0x1206, None, id="RP2040 with MicroPython 1.22"),
        pytest.param(0x1007, None, id="RP2040 with a later format"),
    ],
)
def test_machine_code_is_chosen_only_where_it_can_be_loaded(mpy, folder):
    system = SimpleNamespace(implementation=SimpleNamespace(_mpy=mpy), platform="simulator")
    firmware = Firmware("", {"sys": system}, {"__path__": "bbox"})
    assert firmware.load("bbox").MACHINE_CODE is bool(folder)
    assert getattr(firmware.load("bbox.kernels"), "__path__", None) == folder
