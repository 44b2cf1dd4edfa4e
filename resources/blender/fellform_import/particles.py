"""Particles as points that follow stored tracks. `shared/motion/particles.ts` is the model of their looks."""
from __future__ import annotations

import math
from typing import Any

import bpy
import numpy as np

from .bundle import Record
from .film import Film
from .geometry import hidden, modifier_tree, named, position, stored
from .materials import Materials, cut_out, matte
from .meshes import add_collection, add_object, name_after, point_mesh, set_attribute, set_uvs, triangle_mesh
from .nodes import Node, Tree, output
from .puffs import as_volume

VECTOR = "FLOAT_VECTOR"
TRAITS = 8
#: Half of a leaf's outline, from its stalk to its tip.
LEAF = ((0, -0.5), (0.26, -0.25), (0.3, 0), (0.19, 0.25), (0, 0.5))


def living(tree: Tree, film: Film, swarm: Record) -> Node:
    """The points that are alive now, with their age, width, tint, opacity and velocity."""
    look, (before, after) = swarm["look"], film.around()
    ages = [tree.split(each)[0] for each in film.around("age")]
    points = stored(tree, tree.add("NodeGroupInput"), "age", tree.remap(film.share, (0, 1), (ages[0], ages[1])))
    age = named(tree, "age")
    points = stored(
        tree,
        points,
        "velocity",
        tree.scaled(tree.vector("SUBTRACT", after, before), 1 / swarm["secondsPerFrame"]),
        VECTOR,
    )
    points = tree.add(
        "GeometryNodeSetPosition", {"Geometry": points, "Position": tree.between(film.share, before, after)}
    )
    is_empty = tree.sum(
        tree.math("LESS_THAN", age, 0),
        tree.math("GREATER_THAN", age, 1 - 1e-7),
        tree.math("LESS_THAN", ages[1], ages[0]),
    )
    points = tree.add("GeometryNodeDeleteGeometry", {"Geometry": points, "Selection": is_empty})
    fades = (
        tree.smooth(age, (0, max(look["fadeIn"], 1e-6))),
        tree.smooth(age, (1 - max(look["fadeOut"], 1e-6), 1), (1, 0)),
    )
    points = stored(tree, points, "opacity", tree.product(*fades, look["opacity"]))
    points = stored(
        tree, points, "width", tree.product(named(tree, "size"), tree.remap(age, (0, 1), (1, look["growth"])))
    )
    return stored(
        tree,
        points,
        "tint",
        tree.between(age, named(tree, "colour", VECTOR), named(tree, "end colour", VECTOR)),
        VECTOR,
    )


def sprite_material(materials: Materials, swarm: Record, image: bpy.types.Image | None) -> bpy.types.Material:
    material, tree = materials.begin(name_after(swarm["layer"]), "soil")
    colour, opacity = (
        tree.add("ShaderNodeAttribute", attribute_name=name, attribute_type="INSTANCER")
        for name in ("tint", "opacity")
    )
    cover: Any = output(opacity, "Fac")
    if image:
        picture = tree.add("ShaderNodeTexImage", image=image, extension="EXTEND")
        colour, cover = tree.mix(1, colour, picture, "MULTIPLY"), tree.product(cover, output(picture, "Alpha"))
    elif swarm["look"]["shape"] != "leaf":
        # A ball has a soft rim, and only its near side counts.
        rim = tree.smooth(output(tree.add("ShaderNodeLayerWeight"), "Facing"), (0.1, 0.9), (1, 0))
        is_near = tree.math("SUBTRACT", 1, output(tree.add("ShaderNodeNewGeometry"), "Backfacing"))
        cover = tree.product(cover, rim, is_near)
    if swarm["look"]["brightness"] > 0:
        surface = tree.add("ShaderNodeEmission", {"Color": colour, "Strength": swarm["look"]["brightness"]})
    else:
        through = tree.add("ShaderNodeBsdfTranslucent", {"Color": colour})
        surface = tree.add("ShaderNodeMixShader", {0: 0.35, 1: matte(tree, colour), 2: through})
    cut_out(material, tree, materials.hazy(tree, surface), cover)
    return material


def flat_mesh(name: str, image: bpy.types.Image | None) -> bpy.types.Mesh:
    """A card for an image, or else a leaf. Either is a unit long, and faces up."""
    outline = np.array([*LEAF, *((-x, y) for x, y in LEAF[-2:0:-1])])
    if image:
        outline = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
    triangles = np.array([(0, corner - 1, corner) for corner in range(2, len(outline))])
    sides = np.array(image.size) / max(*image.size, 1) if image else 1
    mesh = triangle_mesh(
        name, np.column_stack([outline * sides, np.zeros(len(outline))]), triangles, smooth=False
    )
    set_uvs(mesh, outline + 0.5, triangles)
    return mesh


def aligned(tree: Tree, axis: str, vector: Any, rotation: Any = (0, 0, 0), pivot: str = "AUTO") -> Node:
    inputs = {"Rotation": rotation, "Vector": vector}
    return tree.add("FunctionNodeAlignEulerToVector", inputs, axis=axis, pivot_axis=pivot)


def placing(tree: Tree, swarm: Record, camera: bpy.types.Object) -> dict[str, Any]:
    look, width = swarm["look"], named(tree, "width")
    if look["drawnAs"] == "streak":
        trail = tree.scaled(named(tree, "velocity", VECTOR), look["shutter"])
        length = tree.sum(width, tree.vector("LENGTH", trail))
        return {"Rotation": aligned(tree, "Z", trail), "Scale": tree.join(width, width, length)}
    if look["shape"] == "leaf":
        turn = tree.product(named(tree, "turn"), 2 * math.pi)
        gone = tree.product(tree.sum(*tree.split(position(tree))), swarm["tumblePerMetre"])
        is_aloft = tree.smooth(tree.vector("LENGTH", named(tree, "velocity", VECTOR)), (0, 0.3))
        tumble = tree.product(tree.math("SINE", tree.sum(turn, gone)), is_aloft, 1.4)
        return {"Rotation": tree.join(tumble, 0, turn), "Scale": width}
    eye = output(tree.add("GeometryNodeObjectInfo", {"Object": camera}), "Location")
    facing = aligned(tree, "Z", tree.vector("SUBTRACT", eye, position(tree)))
    return {"Rotation": aligned(tree, "Y", (0, 0, 1), facing, "Z"), "Scale": width}


def as_instances(
    tree: Tree,
    points: Node,
    materials: Materials,
    swarm: Record,
    collection: bpy.types.Collection,
    camera: bpy.types.Object,
) -> Node:
    image = materials.bundle.picture(swarm["picture"]) if swarm["picture"] else None
    if image or swarm["look"]["shape"] == "leaf":
        shape = hidden(tree, collection, flat_mesh(name_after(swarm["layer"], "sprite"), image), "sprite", "")
    else:
        ball = tree.add("GeometryNodeMeshIcoSphere", {"Radius": 0.5, "Subdivisions": 2})
        shape = tree.add("GeometryNodeSetShadeSmooth", {0: ball})
    shape = tree.add(
        "GeometryNodeSetMaterial", {"Geometry": shape, "Material": sprite_material(materials, swarm, image)}
    )
    return tree.add(
        "GeometryNodeInstanceOnPoints", {"Points": points, "Instance": shape, **placing(tree, swarm, camera)}
    )


def add_particles(scene: bpy.types.Scene, materials: Materials, camera: bpy.types.Object) -> None:
    bundle = materials.bundle
    for swarm in bundle.world.get("particles", []):
        name, traits = name_after(swarm["layer"]), bundle.array(swarm["traits"], TRAITS)
        tracks = bundle.array(swarm["tracks"]).reshape(-1, swarm["slots"], len(swarm["columns"]))
        collection, tree = add_collection(scene.collection, name, swarm["layerId"]), modifier_tree(name)
        points = living(
            tree, Film(tree, collection, swarm, "tracks", tracks[:, :, :3], age=tracks[:, :, [3, 3, 3]]), swarm
        )
        if swarm["look"]["shape"] == "puff" and bpy.app.build_options.openvdb:
            tree.finish("NodeGroupOutput", as_volume(tree, points, materials, swarm, tracks, traits))
        else:
            tree.finish("NodeGroupOutput", as_instances(tree, points, materials, swarm, collection, camera))
        slots = point_mesh(name, tracks[0, :, :3])
        for attribute, column in (("size", 0), ("turn", 1)):
            set_attribute(slots, attribute, "FLOAT", traits[:, column])
        for attribute, column in (("colour", 2), ("end colour", 5)):
            set_attribute(slots, attribute, VECTOR, traits[:, column:][:, :3])
        add_object(collection, slots, "particles").modifiers.new("Particles", "NODES").node_group = tree.tree
