"""Both builds of the solver and the coach, at the emulated Pico's prompt."""

import pytest

from bbox_dev.bench.coach_times import Prompt
from support_solver import FINDINGS, SAMPLER, findings_here

pytestmark = pytest.mark.pico

KERNELS = (
    "from bbox.engine import coach, solver\nprint(solver.kernel.__file__, coach.kernel.__file__)"
)
QUICK = [3, 4, 5]  # of SAMPLER: the others take minutes as emulated bytecode

LIVE_HEAP = """
import gc
from bbox.engine.solver import Search
def live():
    gc.collect()
    return gc.mem_alloc()
"""


@pytest.fixture(scope="module")
def native():
    prompt = Prompt()
    prompt.run(FINDINGS + LIVE_HEAP)
    return prompt


def test_machine_code_gives_the_counts_and_advice_of_cpython(native):
    assert native.run(KERNELS) == "/.bb/native/search.mpy /.bb/native/advice.mpy"
    assert [native.run(f"print(findings(*{position}))") for position in SAMPLER] == findings_here()


def test_so_does_the_bytecode_that_replaces_another_processors_machine_code():
    prompt, wanted = Prompt(native=False), findings_here()
    assert prompt.run(KERNELS) == "/.bb/kernels/search.mpy /.bb/kernels/advice.mpy"
    prompt.run(FINDINGS)
    for n in QUICK:
        assert prompt.run(f"print(findings(*{SAMPLER[n]}))") == wanted[n]


def test_a_count_beyond_32_bits_is_left_to_bytecode(native):
    count = "wide = Search(8, 8, []); list(wide.run()); print(wide.layouts)"
    assert native.run(count) == "4426165368"


def test_a_count_works_in_4_kib(native):
    size, count, rays, found, most = SAMPLER[3]
    used = native.run(f"""
def peak(rays):
    before = live()
    return max(live() for _ in Search({size}, {count}, rays, {found}, {most}).run()) - before
print(peak({rays}))
""")
    assert 0 < int(used) <= 4096


def test_machine_code_that_is_released_and_loaded_again_leaks_no_heap(native):
    heaps = native.run("""
import sys, bbox.kernels.advice
def reload():
    del sys.modules["bbox.kernels.advice"], bbox.kernels.advice
    __import__("bbox.kernels.advice")
    return live()
for _ in range(5):
    print(reload())
""")
    assert len(set(heaps.split()[1:])) == 1
