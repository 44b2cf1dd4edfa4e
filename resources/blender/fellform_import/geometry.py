"""What the Geometry Nodes of the moving layers have in common."""
from __future__ import annotations

from typing import Any

import bpy

from .bundle import Array, Bundle, Record
from .meshes import add_object
from .nodes import Node, Socket, Tree, output

DENSITY = "Viewport density"


def modifier_tree(name: str, **inputs: str) -> Tree:
    tree = Tree.group(name, "GeometryNodeTree", {"Geometry": "Geometry", **inputs}, {"Geometry": "Geometry"})
    if hasattr(tree.tree, "is_modifier"):
        tree.tree.is_modifier = True
    return tree


def seconds(tree: Tree) -> Socket:
    return output(tree.add("GeometryNodeInputSceneTime"), "Seconds")


def position(tree: Tree) -> Node:
    return tree.add("GeometryNodeInputPosition")


def named(tree: Tree, name: str, data_type: str = "FLOAT") -> Node:
    return tree.add("GeometryNodeInputNamedAttribute", {"Name": name}, data_type=data_type)


def stored(
    tree: Tree, geometry: Any, name: str, value: Any, data_type: str = "FLOAT", domain: str = "POINT"
) -> Node:
    inputs = {"Geometry": geometry, "Name": name, "Value": value}
    return tree.add("GeometryNodeStoreNamedAttribute", inputs, data_type=data_type, domain=domain)


def hidden(tree: Tree, collection: bpy.types.Collection, mesh: bpy.types.Mesh, role: str, part: str) -> Socket:
    """A mesh that only nodes see."""
    store = add_object(collection, mesh, role, part)
    store.hide_render = store.hide_viewport = True
    return output(tree.add("GeometryNodeObjectInfo", {"Object": store}), "Geometry")


def called(tree: Tree, group: bpy.types.NodeTree, inputs: dict[Any, Any]) -> Node:
    return tree.add("GeometryNodeGroup", inputs, node_tree=group)


def uv_on(tree: Tree, grid: Record, place: Any) -> Node:
    """Where a place is on a picture that has a pixel for each sample of a grid. It serves shaders too."""
    width, height = grid["columns"] * grid["cell"], grid["rows"] * grid["cell"]
    corner = (grid["west"] - grid["cell"] / 2, grid["north"] + grid["cell"] / 2 - height, 0)
    return tree.vector("MULTIPLY", tree.vector("SUBTRACT", place, corner), (1 / width, 1 / height, 0))


def death_times(bundle: Bundle, points: Array) -> dict[str, Array]:
    """An attribute for when lava reaches each point, in a world that has any."""
    burning = bundle.world.get("burning")
    if not burning:
        return {}
    grid = burning["grid"]
    columns = ((points[:, 0] - grid["west"]) / grid["cell"]).round().clip(0, grid["columns"] - 1).astype(int)
    rows = ((grid["north"] - points[:, 1]) / grid["cell"]).round().clip(0, grid["rows"] - 1).astype(int)
    return {"dies": bundle.array(burning["arrivals"], grid["columns"])[rows, columns]}


def unburnt(tree: Tree, bundle: Bundle, height: Any) -> Any:
    """What lava has left of a height."""
    burning = bundle.world.get("burning")
    if not burning:
        return height
    return tree.remap(
        tree.math("SUBTRACT", seconds(tree), named(tree, "dies")), (0, burning["seconds"]), (height, 0)
    )


def density_group() -> bpy.types.NodeTree:
    """Whether a plant of some luck, from 0 to 1, is drawn. One slider thins them, but never in a render."""
    tree = Tree.group(DENSITY, "GeometryNodeTree", {"Luck": "Float"}, {"Is drawn": "Float"})
    slider = tree.mix(1, (0, 0, 0, 1), (1, 1, 1, 1))
    slider.name = slider.label = DENSITY
    is_thinned = tree.math("GREATER_THAN", tree.add("NodeGroupInput"), tree.product(slider, 1.0001))
    tree.finish(
        "NodeGroupOutput",
        tree.math("SUBTRACT", 1, tree.product(is_thinned, tree.add("GeometryNodeIsViewport"))),
    )
    return tree.tree
