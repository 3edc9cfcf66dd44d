"""Layouts, ports and results as people write them. docs/reference.md describes them.

`rows` cuts every text into rows and cells. A drawing goes on through `cells`, `boxes`, `finding`
and `drawings`, and a list of rays through `lists`. Either gives ports with their `marks`.
"""

from bbox_host.notation.layouts import read_layout as read_layout
from bbox_host.notation.names import SIZES as SIZES
from bbox_host.notation.names import Ray as Ray
from bbox_host.notation.names import beam_result_name as beam_result_name
from bbox_host.notation.names import cell_name as cell_name
from bbox_host.notation.names import coordinates as coordinates
from bbox_host.notation.names import cube_cell as cube_cell
from bbox_host.notation.names import port_names as port_names
from bbox_host.notation.names import ray_name as ray_name
from bbox_host.notation.names import result_name as result_name
from bbox_host.notation.positions import Position as Position
from bbox_host.notation.positions import parse_rays as parse_rays
from bbox_host.notation.positions import read_position as read_position
from bbox_host.notation.tatham import GameId as GameId
from bbox_host.notation.tatham import parse_game_id as parse_game_id
