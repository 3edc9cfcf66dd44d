"""The solver and the coach under an interpreter that runs no machine code."""

import pytest

from bbox_dev.emulators.wasm import Wasm
from support_solver import FINDINGS, SAMPLER, findings_here


@pytest.fixture(scope="module")
def wasm():
    with Wasm() as wasm:
        wasm.run(FINDINGS)
        yield wasm


@pytest.mark.parametrize(("user", "kernel"), [("solver", "search"), ("coach", "advice")])
def test_the_machine_code_is_refused_and_bytecode_takes_its_place(wasm, user, kernel):
    with pytest.raises(RuntimeError, match=r"ValueError: .*\.mpy"):
        wasm.run(f"import bbox.native.{kernel}")
    name = wasm.run(f"from bbox.engine.{user} import kernel; print(kernel.__file__)")
    assert name.endswith(f"bbox/kernels/{kernel}.mpy")


def test_counts_and_advice_are_those_of_cpython(wasm):
    assert [wasm.run(f"print(findings(*{position}))") for position in SAMPLER] == findings_here()
