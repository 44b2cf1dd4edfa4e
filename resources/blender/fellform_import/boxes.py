"""The boxes in which a simulated liquid takes the place of the world's water. `boxes.glsl` is its twin."""
from __future__ import annotations

from typing import Any

import bpy

from .bundle import Bundle, Record
from .haze import view_distance
from .materials import Materials, cut_out
from .nodes import Node, Tree, output

#: Fish fade from sight between these distances from the camera.
CLEAR_METRES = (40, 150)
WATER_DYE = (0.45, 0.85, 0.9, 1)


def blended(bundle: Bundle) -> list[Record]:
    return [liquid for liquid in bundle.world.get("liquids", []) if liquid["blend"]]


def inset_in(tree: Tree, box: Record, place: Any = None) -> Node:
    """How far inside a box a place is, or else the point that is being shaded. It is negative outside."""
    place = place or output(tree.add("ShaderNodeNewGeometry"), "Position")
    own = tree.turned(tree.vector("SUBTRACT", place, (box["x"], box["y"], 0)), -box["rotation"])
    inside = tree.vector("SUBTRACT", (box["width"] / 2, box["depth"] / 2, 0), tree.vector("ABSOLUTE", own))
    return tree.math("MINIMUM", *tree.split(inside)[:2])


def swell_at(tree: Tree, bundle: Bundle, place: Any) -> Any:
    """The sea's waves die down towards a box."""
    shares = (
        tree.smooth(inset_in(tree, liquid["box"], place), (-liquid["calmMetres"], 0), (1, 0))
        for liquid in blended(bundle)
    )
    return tree.product(1, *shares)


def cleared(tree: Tree, surface: Node) -> Node:
    """Near water, seen from above, shows what swims in it."""
    glancing = output(tree.add("ShaderNodeLayerWeight", {"Blend": 0.3}), "Facing")
    murk = tree.math("MAXIMUM", glancing, tree.remap(view_distance(tree), CLEAR_METRES, (0, 1)))
    through = tree.add("ShaderNodeBsdfTransparent", {"Color": WATER_DYE})
    return tree.add("ShaderNodeMixShader", {0: tree.remap(murk, (0, 1), (0.35, 1)), 1: through, 2: surface})


def finish_water(
    materials: Materials, material: bpy.types.Material, tree: Tree, surface: Node, *covers: Node
) -> None:
    """Ends a material of the world's water, which stays until the liquid over it is whole."""
    covers += tuple(
        tree.smooth(inset_in(tree, liquid["box"]), (0.7 * liquid["blend"], 1.5 * liquid["blend"]), (1, 0))
        for liquid in blended(materials.bundle)
    )
    if any(flock["animal"] == "fish" for flock in materials.bundle.world.get("flocks", [])):
        surface = cleared(tree, surface)
    if covers:
        cut_out(material, tree, materials.hazy(tree, surface), tree.product(*covers))
    else:
        tree.finish("ShaderNodeOutputMaterial", materials.hazy(tree, surface))
