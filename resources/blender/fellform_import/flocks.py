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


def body_mesh(materials: Materials, flock: Record) -> bpy.types.Mesh:
    body = {name: materials.bundle.array(where, 3) for name, where in flock["body"].items()}
    mesh = triangle_mesh(
        name_after(flock["layer"], flock["animal"]), body["positions"], body["indices"], smooth=True
    )
    for name in ("colours", "sines", "cosines", "leans"):
        set_attribute(mesh, name, VECTOR, body[name])
    material, tree = materials.begin(name_after(flock["layer"]), "soil")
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


def add_flocks(scene: bpy.types.Scene, materials: Materials) -> None:
    bundle = materials.bundle
    for flock in bundle.world.get("flocks", []):
        name, columns = name_after(flock["layer"]), flock["columns"]
        tracks = bundle.array(flock["tracks"]).reshape(-1, flock["slots"], len(columns))
        places, attitude, beat = (
            tracks[:, :, [columns.index(column) for column in three]]
            for three in (("x", "y", "z"), ("roll", "pitch", "yaw"), ("phase", "effort", "effort"))
        )
        collection, tree = add_collection(scene.collection, name, flock["layerId"]), modifier_tree(name)
        film = Film(tree, collection, flock, "tracks", places, attitude=attitude, beat=beat)
        animals = stored(tree, tree.add("NodeGroupInput"), "place", film.now(), VECTOR)
        for table in ("attitude", "beat"):
            animals = stored(tree, animals, table, film.now(table), VECTOR)
        animals = tree.add("GeometryNodeSetPosition", {"Geometry": animals, "Position": tree.join(0, 0, 0)})
        body = hidden(tree, collection, body_mesh(materials, flock), "body", "")
        bodies = tree.add("GeometryNodeInstanceOnPoints", {"Points": animals, "Instance": body})
        bodies = tree.add("GeometryNodeRealizeInstances", {"Geometry": bodies})
        tree.finish(
            "NodeGroupOutput",
            tree.add("GeometryNodeSetPosition", {"Geometry": bodies, "Position": posed(tree)}),
        )
        points = point_mesh(name, np.ascontiguousarray(places[0]))
        set_attribute(points, "size", "FLOAT", bundle.array(flock["sizes"]))
        add_object(collection, points, "flock").modifiers.new("Flock", "NODES").node_group = tree.tree
