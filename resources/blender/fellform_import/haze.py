"""Light that is too dear to trace: haze without a volume, and a wood's glow without its many bounces."""
from __future__ import annotations

import bpy

from .bundle import Bundle, Colour
from .nodes import Socket, Tree, output

#: Ground this far off, in metres, keeps 1/e of its own colour. Larger worlds get clearer air, to stay in view.
VISIBILITY = 80_000
VISIBILITY_IN_DIAGONALS = 16
#: The world's haze for which those hold, and the least that is reckoned with. Visibility falls with its square.
USUAL_HAZE = 0.35
LEAST_HAZE = 0.02
DAYLIGHT_HAZE = (0.44, 0.7, 1.2)
#: What a white thing in a wood is given, for each unit of the sun's strength. It fades between these distances.
WOODLAND_GLOW = (0.052, 0.058, 0.046)
WOODLAND_METRES = (40, 250)


def haze_colour(bundle: Bundle) -> Colour:
    """Warmer and dimmer under a low sun, as the sunlight itself is."""
    red, green, blue = (haze * sun ** 0.7 for haze, sun in zip(DAYLIGHT_HAZE, bundle.world["sun"]["colour"]))
    return red, green, blue, 1.0


def visibility_in(bundle: Bundle) -> float:
    haze: float = bundle.world.get("atmosphere", {}).get("haze", USUAL_HAZE)
    usual = max(VISIBILITY, VISIBILITY_IN_DIAGONALS * bundle.diagonal)
    return usual * (USUAL_HAZE / max(haze, LEAST_HAZE)) ** 2


def view_distance(tree: Tree) -> Socket:
    return output(tree.add("ShaderNodeCameraData"), "View Distance")


def haze_group(bundle: Bundle) -> bpy.types.NodeTree:
    """One group that all materials share, so that the haze is changed in one place."""
    tree = Tree.group("Haze", "ShaderNodeTree", "Shader")
    visibility = tree.add("ShaderNodeValue", label="Visibility in metres")
    output(visibility).default_value = visibility_in(bundle)
    depth = tree.math("DIVIDE", view_distance(tree), visibility)
    hidden = tree.math("SUBTRACT", 1, tree.math("EXPONENT", tree.math("MULTIPLY", depth, -1)))
    seen_hidden = tree.math("MULTIPLY", hidden, output(tree.add("ShaderNodeLightPath"), "Is Camera Ray"))
    air = tree.add("ShaderNodeEmission", {"Color": haze_colour(bundle)})
    hazy = tree.add("ShaderNodeMixShader", {0: seen_hidden, 1: tree.add("NodeGroupInput"), 2: air})
    tree.finish("NodeGroupOutput", hazy)
    return tree.tree


def woodland_group(bundle: Bundle) -> bpy.types.NodeTree:
    """Turns a surface's colour into what it gives off. It also stands for the eye's adapting to the shade."""
    tree = Tree.group("Woodland light", "ShaderNodeTree", "Color")
    sun = bundle.world["sun"]
    light = tree.add("ShaderNodeRGB", label="Light under the canopy")
    output(light).default_value = (*(sun["strength"] * a * b for a, b in zip(WOODLAND_GLOW, sun["colour"])), 1)
    nearness = tree.remap(view_distance(tree), WOODLAND_METRES, (1, 0))
    seen = tree.math("MULTIPLY", nearness, output(tree.add("ShaderNodeLightPath"), "Is Camera Ray"))
    lit = tree.mix(1, tree.add("NodeGroupInput"), light, "MULTIPLY")
    tree.finish("NodeGroupOutput", tree.mix(1, lit, seen, "MULTIPLY"))
    return tree.tree


def keep_from_lighting(material: bpy.types.Material) -> None:
    """The haze is an emission, which Cycles would otherwise sample as millions of lamps."""
    settings = getattr(material, "cycles", None)
    if hasattr(settings, "emission_sampling"):
        material.cycles.emission_sampling = "NONE"
    elif settings:
        material.cycles.sample_as_light = False
