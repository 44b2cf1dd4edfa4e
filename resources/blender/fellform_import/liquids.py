"""A liquid as a hidden mesh for each frame, of which Geometry Nodes show one. Loose vertices are specks."""
from __future__ import annotations

import math

import bpy
import numpy as np

from .bundle import Array, Bundle, Record
from .film import held_frame
from .flocks import add_flock
from .geometry import modifier_tree, named
from .liquid_materials import speck_material, substance_material, water_material
from .materials import Materials
from .meshes import add_collection, add_object, name_after, set_attribute, triangle_mesh
from .nodes import output

#: In cells. It keeps the surface clear of the world's water, where they overlap.
LIFT = 0.02


def from_box(liquid: Record, steps: Array) -> Array:
    """In metres from the middle of the box's foot, along its own sides."""
    box = liquid["box"]
    places: Array = (steps / liquid["boxSteps"] - (0.5, 0.5, 0)) * (box["width"], box["depth"], box["height"])
    return places


def frame_mesh(bundle: Bundle, liquid: Record, frame: Record, name: str) -> bpy.types.Mesh:
    places, specks = bundle.array(frame["places"], 3), bundle.array(frame["specks"], 4)
    points = from_box(liquid, np.vstack([places, specks[:, :3]]))
    mesh = triangle_mesh(name, points, bundle.array(frame["triangles"], 3), smooth=True)
    marks = np.vstack([bundle.array(frame["marks"], 2), np.zeros((len(specks), 2))])
    sorts, sizes = np.divmod(specks[:, 3], liquid["speckSizes"])
    looks = np.vstack([np.zeros((len(places), 4)), np.array(liquid["speckLooks"])[sorts]])
    looks[len(places):, 0] *= liquid["cell"] * (sizes + 1) / liquid["speckSizes"]
    for attribute, values in (("white", marks[:, 0]), ("depth", marks[:, 1]), ("width", looks[:, 0])):
        set_attribute(mesh, attribute, "FLOAT", values)
    set_attribute(mesh, "tint", "FLOAT_VECTOR", looks[:, 1:])
    return mesh


def player(materials: Materials, liquid: Record, frames: bpy.types.Collection) -> bpy.types.NodeTree:
    tree = modifier_tree(name_after(liquid["layer"]))
    now = held_frame(tree, liquid, frames)
    is_speck = tree.math("GREATER_THAN", named(tree, "width"), 0)
    parts = tree.add("GeometryNodeSeparateGeometry", {"Geometry": now, "Selection": is_speck})
    look = (substance_material if liquid["substance"] else water_material)(materials, liquid)
    surface = tree.add("GeometryNodeSetMaterial", {"Geometry": output(parts, "Inverted"), "Material": look})
    radius = tree.product(named(tree, "width"), 0.4)
    specks = tree.add("GeometryNodeMeshToPoints", {"Mesh": parts, "Radius": radius})
    specks = tree.add(
        "GeometryNodeSetMaterial", {"Geometry": specks, "Material": speck_material(materials, liquid)}
    )
    both = tree.add("GeometryNodeJoinGeometry", {0: surface})
    tree.tree.links.new(output(specks), both.inputs[0])
    tree.finish("NodeGroupOutput", both)
    return tree.tree


def add_liquids(scene: bpy.types.Scene, materials: Materials) -> None:
    bundle = materials.bundle
    for liquid in bundle.world.get("liquids", []):
        layer, box = liquid["layer"], liquid["box"]
        collection = add_collection(scene.collection, name_after(layer), liquid["layerId"])
        frames = add_collection(collection, name_after(layer, "frames"), f"{liquid['layerId']}/frames")
        frames.hide_render = frames.hide_viewport = True
        # The nodes take them in the order of their names.
        digits = max(4, math.ceil(math.log10(len(liquid["frames"]))))
        for number, frame in enumerate(liquid["frames"]):
            name = name_after(layer, f"{number:0{digits}}")
            add_object(frames, frame_mesh(bundle, liquid, frame, name), "frames", str(number))
        shown = add_object(collection, bpy.data.meshes.new(name_after(layer)), "liquid")
        shown.location = (box["x"], box["y"], box["bottom"] + LIFT * liquid["cell"])
        shown.rotation_euler[2] = box["rotation"]
        # The sun comes through a wave.
        shown.visible_shadow = liquid["purpose"] != "wave"
        shown.modifiers.new("Liquid", "NODES").node_group = player(materials, liquid, frames)
        for things in liquid["things"]:
            add_flock(collection, materials, {**liquid, **things}, f"{things['animal']}s")
