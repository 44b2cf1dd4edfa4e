"""The sea in waves, on a grid that spreads out from under the camera. `shared/motion/ocean.ts` is its twin."""
from __future__ import annotations

import math
from typing import Any

import bpy
import numpy as np

from .boxes import finish_water, swell_at
from .bundle import Bundle, Record, float_picture
from .geometry import called, modifier_tree, named, position, seconds, stored, uv_on
from .materials import FOAM, Materials, matte
from .meshes import add_collection, add_object, name_after, set_attribute, triangle_mesh
from .nodes import Node, Tree, key, output
from .terrain import sheet_triangles

RINGS, SPOKES = 420, 441
#: The grid is as if seen from at least this height, and its last ring is so many of those heights away.
LEAST_HEIGHT = 5
FARTHEST = 20_000
TRAIN_INPUTS = {
    "Wave": "Vector",
    "Amplitude": "Float",
    "Phase": "Float",
    "Lag": "Float",
    "Surging": "Float",
    "Choppiness": "Float",
    "Delay": "Float",
    "Gain": "Float",
    "Gradient": "Vector",
    "Offset": "Vector",
    "Marks": "Vector",
}


def grid_mesh(name: str) -> bpy.types.Mesh:
    """For an eye at a height of 1 that looks along y. It is finest ahead, and towards the horizon."""
    radii = 1 / np.tan(np.maximum(np.linspace(0.9999, 0, RINGS) ** 2.2 * math.pi / 2, 1 / FARTHEST))
    side = np.linspace(-1, 1, SPOKES)
    angles = math.pi * (0.27 * side + 0.73 * side**5)
    points = np.dstack(
        [-np.outer(radii, np.sin(angles)), np.outer(radii, np.cos(angles)), np.zeros((RINGS, SPOKES))]
    )
    mesh = triangle_mesh(name, points.reshape(-1, 3), sheet_triangles(RINGS, SPOKES), smooth=True)
    set_attribute(
        mesh, "cell", "FLOAT", np.maximum(np.gradient(radii)[:, None], np.outer(radii, np.gradient(angles)))
    )
    return mesh


def train_group(ocean: Record) -> bpy.types.NodeTree:
    """Adds one train to an offset, and to the marks that give foam: the surge's two parts, and the squeeze."""
    tree = Tree.group("Wave train", "GeometryNodeTree", TRAIN_INPUTS, {"Offset": "Vector", "Marks": "Vector"})
    given = tree.add("NodeGroupInput").outputs
    number = tree.vector("LENGTH", given["Wave"])
    wave = tree.vector("ADD", given["Wave"], tree.vector("SCALE", given["Gradient"], given["Lag"]))
    bunched = tree.vector("LENGTH", wave)
    cells = tree.math(
        "DIVIDE", math.tau, tree.math("MAXIMUM", tree.product(bunched, named(tree, "cell")), 1e-9)
    )
    amplitude = tree.product(given["Amplitude"], given["Gain"], tree.smooth(cells, ocean["fadingCells"]))
    frequency = tree.math("SQRT", tree.product(number, 9.81))
    phase = tree.math("SUBTRACT", given["Phase"], tree.product(frequency, seconds(tree)))
    angle = tree.math(
        "ADD",
        tree.vector("DOT_PRODUCT", given["Wave"], position(tree)),
        tree.math("MULTIPLY_ADD", given["Lag"], given["Delay"], phase),
    )
    up, side = (tree.product(amplitude, tree.math(part, angle)) for part in ("COSINE", "SINE"))
    orbit = tree.math("DIVIDE", given["Choppiness"], number)
    offset = tree.vector("SUBTRACT", tree.join(0, 0, up), tree.vector("SCALE", wave, tree.product(side, orbit)))
    marks = tree.join(
        tree.product(up, given["Surging"]),
        tree.product(side, given["Surging"]),
        tree.product(up, orbit, bunched, bunched),
    )
    tree.finish(
        "NodeGroupOutput",
        tree.vector("ADD", given["Offset"], offset),
        tree.vector("ADD", given["Marks"], marks),
    )
    return tree.tree


def sampled(tree: Tree, bundle: Bundle, name: str, where: Record) -> list[Any]:
    """The four channels of a map, which is packed into the file as a picture of floats."""
    grid = bundle.world["ocean"]["grid"]
    image = float_picture(name, bundle.array(where).reshape(grid["rows"], grid["columns"], 4)[::-1])
    inputs = {"Image": image, "Vector": uv_on(tree, grid, position(tree))}
    texture = tree.add("GeometryNodeImageTexture", inputs, extension="EXTEND")
    return [*tree.split(texture), output(texture, "Alpha")]


def nearness(tree: Tree, ocean: Record) -> Node:
    """1 over the world, and 0 out where its shores are forgotten."""
    grid = ocean["grid"]
    half = [(grid[side] - 1) * grid["cell"] / 2 for side in ("columns", "rows")]
    middle = (grid["west"] + half[0], grid["north"] - half[1], ocean["level"])
    past = tree.vector(
        "SUBTRACT", tree.vector("ABSOLUTE", tree.vector("SUBTRACT", position(tree), middle)), (*half, 0)
    )
    offing = ocean["offing"] * max(grid["columns"], grid["rows"]) * grid["cell"]
    return tree.remap(tree.vector("LENGTH", tree.vector("MAXIMUM", past, (0, 0, 0))), (0, offing), (1, 0))


def sea_state(tree: Tree, bundle: Bundle) -> Node:
    state = tree.add("ShaderNodeValue", label="Height of the wind's waves")
    output(state).default_value = bundle.world["ocean"]["seaState"]
    for sample in bundle.world["wind"]["samples"]:
        key(output(state), sample["frame"], default_value=sample["seaState"])
    return state


def summed_trains(tree: Tree, bundle: Bundle, near: Node) -> dict[str, Any]:
    ocean = bundle.world["ocean"]
    group = train_group(ocean)
    sums: dict[str, Any] = {"Offset": (0, 0, 0), "Marks": (0, 0, 0)}
    for index, family in enumerate(ocean["families"]):
        if not family["trains"]:
            continue
        delay, gain, east, north = sampled(tree, bundle, f"Shore {index + 1}", family["shore"])
        gain = tree.product(
            tree.remap(near, (0, 1), (family["openGain"], gain)), sea_state(tree, bundle) if index == 0 else 1
        )
        shore = {
            "Delay": delay,
            "Gain": gain,
            "Gradient": tree.vector("SCALE", tree.join(east, north, 0), near),
        }
        for train in family["trains"]:
            node = called(
                tree,
                group,
                {
                    "Wave": (train["east"], train["north"], 0),
                    "Amplitude": train["amplitude"],
                    "Phase": train["phase"],
                    "Lag": min(train["frequency"], family["greatestLag"]),
                    "Choppiness": ocean["choppiness"],
                    "Surging": float(train["frequency"] <= family["greatestLag"]),
                    **shore,
                    **sums,
                },
            )
            sums = {name: output(node, name) for name in sums}
    return sums


def foam_of(tree: Tree, bundle: Bundle, marks: Any, near: Node) -> Node:
    """Surf trails the long waves' crests where they break, and whitecaps are the sharpest crests anywhere."""
    ocean = bundle.world["ocean"]
    along, aside, squeeze = tree.split(marks)
    breaking = tree.product(sampled(tree, bundle, "Surf", ocean["surf"])[0], near)
    behind = tree.math(
        "FRACT", tree.math("MULTIPLY_ADD", tree.math("ARCTAN2", aside, along), -1 / math.tau, 0.06)
    )
    line = tree.product(tree.smooth(behind, (0, 0.05)), tree.math("EXPONENT", tree.product(behind, -3.6)))
    surf = tree.product(
        breaking, tree.math("MULTIPLY_ADD", breaking, 0.3, line), math.sqrt(ocean["foam"] / 0.6)
    )
    # The mesh holds about half of the trains' variance.
    spread = (
        ocean["choppiness"]
        * 0.5
        * math.sqrt(
            sum(
                (train["amplitude"] * math.hypot(train["east"], train["north"])) ** 2
                for family in ocean["families"]
                for train in family["trains"]
            )
        )
        + 0.01
    )
    threshold = ocean["whitecapThreshold"]
    whitecaps = tree.smooth(squeeze, ((threshold - 0.9) * spread, (threshold + 1.1) * spread), (0, 0.65))
    return tree.math("MAXIMUM", surf, whitecaps)


def wave_nodes(bundle: Bundle, camera: bpy.types.Object) -> bpy.types.NodeTree:
    ocean = bundle.world["ocean"]
    tree = modifier_tree("Ocean")
    eye = tree.add("GeometryNodeObjectInfo", {"Object": camera})
    east, north, up = tree.split(output(eye, "Location"))
    height = tree.math("MAXIMUM", tree.math("SUBTRACT", up, ocean["level"]), LEAST_HEIGHT)
    spread = tree.turned(tree.vector("SCALE", position(tree), height), tree.split(output(eye, "Rotation"))[2])
    resting = tree.vector("ADD", spread, tree.join(east, north, ocean["level"]))
    for operation, sides in (("MINIMUM", ("east", "north")), ("MAXIMUM", ("west", "south"))):
        resting = tree.vector(operation, resting, (*(ocean["limits"][side] for side in sides), ocean["level"]))
    sheet = tree.add("GeometryNodeSetPosition", {"Geometry": tree.add("NodeGroupInput"), "Position": resting})
    sheet = stored(tree, sheet, "cell", tree.product(named(tree, "cell"), height))
    sheet = stored(tree, sheet, "resting", position(tree), "FLOAT_VECTOR")
    near = nearness(tree, ocean)
    sums = summed_trains(tree, bundle, near)
    swell = swell_at(tree, bundle, position(tree))
    sheet = stored(tree, sheet, "foam", tree.product(foam_of(tree, bundle, sums["Marks"], near), swell))
    offset = tree.scaled(sums["Offset"], swell)
    tree.finish("NodeGroupOutput", tree.add("GeometryNodeSetPosition", {"Geometry": sheet, "Offset": offset}))
    return tree.tree


def sea_material(materials: Materials, name: str) -> bpy.types.Material:
    """It takes its colour from the ground's picture, where the bed is painted by depth."""
    material, tree = materials.begin(name, "deepWater")
    resting = output(tree.add("ShaderNodeAttribute", attribute_name="resting"), "Vector")
    width, length = materials.bundle.world["size"]
    place = tree.vector("MULTIPLY_ADD", resting, (1 / width, 1 / length, 0), (0.5, 0.5, 0))
    bed = tree.add("ShaderNodeTexImage", {"Vector": place}, image=materials.ground_picture, extension="EXTEND")
    water = materials.rippled(tree, bed, ripple_metres=3, roughness=0.14, steepness=0.09)
    lace = tree.add("ShaderNodeTexNoise", {"Vector": resting, "Scale": 0.45, "Detail": 5, "Roughness": 0.75})
    foam = output(tree.add("ShaderNodeAttribute", attribute_name="foam"), "Fac")
    white = tree.smooth(tree.math("MULTIPLY_ADD", lace, 1.5, foam), (1.1, 1.45))
    surface = tree.add("ShaderNodeMixShader", {0: white, 1: water, 2: matte(tree, FOAM)})
    finish_water(materials, material, tree, surface)
    return material


def add_ocean(scene: bpy.types.Scene, bundle: Bundle, materials: Materials, camera: bpy.types.Object) -> None:
    ocean = bundle.world["ocean"]
    if not ocean:
        return
    name = name_after(ocean["layer"])
    mesh = grid_mesh(name)
    mesh.materials.append(sea_material(materials, name))
    sea = add_object(add_collection(scene.collection, name, "ocean"), mesh, "ocean")
    sea.modifiers.new("Waves", "NODES").node_group = wave_nodes(bundle, camera)
