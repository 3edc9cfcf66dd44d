"""Rays in the flat box."""

from hypothesis import given
from hypothesis import strategies as st

from bbox.engine.rays import new_box, ports, squares, trace


@given(st.sampled_from([5, 6, 8]), st.data())
def test_exits_are_symmetric(size, data):
    box = new_box(size, data.draw(st.sets(st.sampled_from(squares(size)), max_size=10)))
    for port in ports(size):
        if result := trace(box, port):
            assert trace(box, result) == port
