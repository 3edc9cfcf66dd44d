"""Layouts, ports and results as people write them. docs/notations.md is the reference.

A drawing is cut into cells (`cells`), a box is fitted to them (`boxes`, `finding`), and its squares
and its rim are read (`drawings`). A list is cut into pairs of words (`lists`). Either gives ports
with their marks, which `positions` turns into rays.
"""

from bbox_host.notation.layouts import Layout, parse_layout, read_layout, stream_layouts
from bbox_host.notation.names import (
    SIZES,
    Ray,
    beam_result_name,
    cell_name,
    coordinates,
    cube_cell,
    port_names,
    port_numbers,
    ray_name,
    result_name,
)
from bbox_host.notation.positions import Position, parse_rays, read_position
from bbox_host.notation.prose import Count
from bbox_host.notation.tatham import GameId, parse_game_id

__all__ = [
    "SIZES",
    "Count",
    "GameId",
    "Layout",
    "Position",
    "Ray",
    "beam_result_name",
    "cell_name",
    "coordinates",
    "cube_cell",
    "parse_game_id",
    "parse_layout",
    "parse_rays",
    "port_names",
    "port_numbers",
    "ray_name",
    "read_layout",
    "read_position",
    "result_name",
    "stream_layouts",
]
