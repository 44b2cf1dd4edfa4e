"""The stored frames of lava, liquids, particles and flocks, which Geometry Nodes play from hidden objects."""
from __future__ import annotations

from typing import Any

import bpy

from .bundle import Array, Record
from .geometry import hidden, named, position, seconds
from .meshes import name_after, point_mesh, set_attribute
from .nodes import Node, Tree


def sampled(tree: Tree, geometry: Any, vector: Any, index: Any) -> Node:
    inputs = {"Geometry": geometry, "Value": vector, "Index": index}
    return tree.add("GeometryNodeSampleIndex", inputs, data_type="FLOAT_VECTOR")


def place_in(tree: Tree, film: Record, count: int) -> Node:
    """Now, in frames from the first. It stays within the film."""
    return tree.remap(seconds(tree), (0, (count - 1) * film["secondsPerFrame"]), (0, count - 1))


def held_frame(tree: Tree, film: Record, frames: bpy.types.Collection) -> Node:
    """For frames whose vertices do not match: the latest of some meshes, in the order of their names."""
    every = tree.add("GeometryNodeCollectionInfo", {"Collection": frames, "Separate Children": True})
    number = tree.math("FLOOR", tree.math("ADD", place_in(tree, film, len(frames.objects)), 1e-3))
    is_now = tree.math("COMPARE", tree.add("GeometryNodeInputIndex"), number, 0.1)
    now = tree.add("GeometryNodeSeparateGeometry", {"Geometry": every, "Selection": is_now}, domain="INSTANCE")
    return tree.add("GeometryNodeRealizeInstances", {"Geometry": now})


class Film:
    """Each table has a vector for every point in every frame. The first is held as the points' own places."""

    def __init__(
        self,
        tree: Tree,
        collection: bpy.types.Collection,
        film: Record,
        part: str,
        frames: Array,
        **more: Array,
    ) -> None:
        points = point_mesh(name_after(film["layer"], part), frames.reshape(-1, 3))
        for name, table in more.items():
            set_attribute(points, name, "FLOAT_VECTOR", table)
        self.tree, self.table = tree, hidden(tree, collection, points, "frames", part)
        count, width = frames.shape[:2]
        place = place_in(tree, film, count)
        frame = tree.math("MINIMUM", tree.math("FLOOR", place), count - 2)
        index = tree.add("GeometryNodeInputIndex")
        self.rows = [tree.math("MULTIPLY_ADD", tree.math("ADD", frame, step), width, index) for step in (0, 1)]
        self.share = tree.math("SUBTRACT", place, frame)

    def around(self, name: str = "") -> list[Node]:
        """Each point's value in the frame before now, and in the one after."""
        vector = named(self.tree, name, "FLOAT_VECTOR") if name else position(self.tree)
        return [sampled(self.tree, self.table, vector, row) for row in self.rows]

    def now(self, name: str = "") -> Node:
        return self.tree.between(self.share, *self.around(name))
