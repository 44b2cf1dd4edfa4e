"""A flock as points that follow stored tracks. `shaders/animal.glsl` is the model of the pose."""
from __future__ import annotations

import math

import bpy
import numpy as np

from .bundle import Record
from .film import Film
from .geometry import hidden, modifier_tree, named, position, stored
from .materials import Materials, matte
from .meshes import add_collection, add_object, name_after, point_mesh, set_attribute, triangle_mesh
from .nodes import Node, Tree

VECTOR = "FLOAT_VECTOR"


def body_mesh(materials: Materials, flock: Record, name: str) -> bpy.types.Mesh:
    body = {table: materials.bundle.array(where, 3) for table, where in flock["body"].items()}
    mesh = triangle_mesh(
        name_after(flock["layer"], flock["animal"]), body["positions"], body["indices"], smooth=True
    )
    for table in ("colours", "sines", "cosines", "leans"):
        set_attribute(mesh, table, VECTOR, body[table])
    material, tree = materials.begin(name, "soil")
    coat = matte(tree, tree.add("ShaderNodeAttribute", attribute_name="colours"))
    tree.finish("ShaderNodeOutputMaterial", materials.hazy(tree, coat))
    mesh.materials.append(material)
    return mesh


def posed(tree: Tree) -> Node:
    """Where a vertex of a body at the origin goes."""
    phase, effort, _ = tree.split(named(tree, "beat", VECTOR))
    angle = tree.product(tree.math("FRACT", phase), 2 * math.pi)
    swing = named(tree, "leans", VECTOR)
    for name, wave in (("sines", "SINE"), ("cosines", "COSINE")):
        swing = tree.vector("ADD", swing, tree.scaled(named(tree, name, VECTOR), tree.math(wave, angle)))
    own = tree.scaled(tree.vector("ADD", position(tree), tree.scaled(swing, effort)), named(tree, "size"))
    inputs = {"Vector": own, "Rotation": named(tree, "attitude", VECTOR)}
    turned = tree.add("ShaderNodeVectorRotate", inputs, rotation_type="EULER_XYZ")
    return tree.vector("ADD", turned, named(tree, "place", VECTOR))


def add_flock(collection: bpy.types.Collection, materials: Materials, flock: Record, part: str = "") -> None:
    """A layer that has several tells them apart as parts."""
    bundle, name, columns = materials.bundle, name_after(flock["layer"], part), flock["columns"]
    tracks = bundle.array(flock["tracks"]).reshape(-1, flock["slots"], len(columns))
    places, attitude, beat = (
        tracks[:, :, [columns.index(column) for column in three]]
        for three in (("x", "y", "z"), ("roll", "pitch", "yaw"), ("phase", "effort", "effort"))
    )
    tree = modifier_tree(name)
    attitude = np.unwrap(attitude, axis=0)
    film = Film(tree, collection, flock, f"{part} tracks".strip(), places, attitude=attitude, beat=beat)
    animals = stored(tree, tree.add("NodeGroupInput"), "place", film.now(), VECTOR)
    for table in ("attitude", "beat"):
        animals = stored(tree, animals, table, film.now(table), VECTOR)
    animals = tree.add("GeometryNodeSetPosition", {"Geometry": animals, "Position": tree.join(0, 0, 0)})
    body = hidden(tree, collection, body_mesh(materials, flock, name), "body", part)
    bodies = tree.add("GeometryNodeInstanceOnPoints", {"Points": animals, "Instance": body})
    bodies = tree.add("GeometryNodeRealizeInstances", {"Geometry": bodies})
    tree.finish(
        "NodeGroupOutput", tree.add("GeometryNodeSetPosition", {"Geometry": bodies, "Position": posed(tree)})
    )
    points = point_mesh(name, np.ascontiguousarray(places[0]))
    set_attribute(points, "size", "FLOAT", bundle.array(flock["sizes"]))
    add_object(collection, points, "flock", part).modifiers.new("Flock", "NODES").node_group = tree.tree


def add_flocks(scene: bpy.types.Scene, materials: Materials) -> None:
    for flock in materials.bundle.world.get("flocks", []):
        add_flock(
            add_collection(scene.collection, name_after(flock["layer"]), flock["layerId"]), materials, flock
        )
