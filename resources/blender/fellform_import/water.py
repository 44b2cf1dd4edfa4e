"""The sea, the lakes and the rivers, as one object each."""
from __future__ import annotations

import bpy

from .bundle import Bundle
from .materials import Materials
from .meshes import add_collection, add_object, map_uvs, name_after, set_uvs, triangle_mesh


def add_water(scene: bpy.types.Scene, bundle: Bundle, materials: Materials) -> None:
    bodies = bundle.world["waters"]
    if not bodies:
        return
    collection = add_collection(scene.collection, name_after(bodies[0]["layer"]))
    for body in bodies:
        name, flowing = name_after(body["layer"], body["kind"]), body["kind"] == "rivers"
        positions, triangles = bundle.array(body["positions"], 3), bundle.array(body["indices"], 3)
        mesh = triangle_mesh(name, positions, triangles, smooth=flowing)
        set_uvs(mesh, map_uvs(positions, bundle.world["size"]), triangles)
        mesh.materials.append(materials.water(name, flowing=flowing))
        add_object(collection, mesh, body["kind"])
