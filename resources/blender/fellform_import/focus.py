"""The focus region: finer ground that fills an opening in the terrain's mesh, and its pictures."""
from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from .bundle import Array, Bundle
from .nodes import Node, Tree, output


def with_focus(bundle: Bundle, points: Array, triangles: Array) -> tuple[Array, Array]:
    """The terrain's samples and triangles, with the region's welded into the opening that those leave."""
    focus = bundle.world["terrain"].get("focus")
    if not focus:
        return points.reshape(-1, 3), triangles
    rows, columns = points.shape[:2]
    left, top, right, bottom = (focus["samples"][side] for side in ("left", "top", "right", "bottom"))
    xs, ys = np.meshgrid(bundle.array(focus["xs"]), bundle.array(focus["ys"]))
    fine = np.column_stack([xs.ravel(), ys.ravel(), bundle.array(focus["heights"])])
    split = (xs.shape[1] - 1) // (right - left - 1)

    numbers = rows * columns + np.arange(xs.size, dtype=np.int32).reshape(xs.shape)
    under = np.arange(rows * columns, dtype=np.int32).reshape(rows, columns)[top:bottom, left:right]
    for edge in (0, -1):
        numbers[edge, ::split], numbers[::split, edge] = under[edge], under[:, edge]
    inner = numbers.ravel()[bundle.array(focus["indices"], 3)]
    return np.concatenate([points.reshape(-1, 3), fine]), np.concatenate([triangles, inner])


class Look(NamedTuple):
    """What the ground's material is made from. Each is a socket, a node or a value."""

    colour: Any
    rock: Any
    snow: Any
    #: None stands for the mesh's own.
    normal: Any = None
    #: From 0 to 1: how far real relief takes the place of the painted sort.
    focused: Any = 0.0


def focused_look(bundle: Bundle, tree: Tree, look: Look) -> Look:
    """Lays the region's pictures over the world's."""
    focus = bundle.world["terrain"].get("focus")
    if not focus:
        return look
    (width, length), bounds = bundle.world["size"], focus["bounds"]
    place = tree.add("ShaderNodeMapping", {
        "Vector": output(tree.add("ShaderNodeTexCoord"), "UV"),
        "Location": (0.5 + bounds["west"] / width, 0.5 + bounds["south"] / length, 0),
        "Scale": ((bounds["east"] - bounds["west"]) / width, (bounds["north"] - bounds["south"]) / length, 1),
    }, vector_type="TEXTURE", label="Focus region")

    def picture(name: str) -> Node:
        image = bundle.picture(focus[name], is_data=name != "picture")
        return tree.add("ShaderNodeTexImage", {0: place}, image=image, extension="EXTEND")

    east, north, _ = tree.add("ShaderNodeSeparateXYZ", {0: place}).outputs
    is_inside = tree.math("MULTIPLY", *(tree.math("COMPARE", share, 0.5, 0.5) for share in (east, north)))
    rock, focused, snow = tree.add("ShaderNodeSeparateColor", {0: picture("masks")}).outputs
    normals = {"Strength": is_inside, "Color": picture("normals")}
    return Look(
        colour=tree.mix(is_inside, look.colour, picture("picture")),
        rock=tree.remap(focused, (0, 1), (look.rock, rock)),
        snow=tree.remap(focused, (0, 1), (look.snow, snow)),
        normal=tree.add("ShaderNodeNormalMap", normals, space="OBJECT"),
        focused=focused,
    )
