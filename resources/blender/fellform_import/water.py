"""The sea, the lakes and the rivers, as one object each."""
from __future__ import annotations

import bpy
import numpy as np

from .bundle import Array, Bundle
from .materials import Materials
from .meshes import add_collection, add_object, map_uvs, name_after, set_uvs, triangle_mesh


def ribbon_uvs(positions: Array) -> Array:
    """A river's vertices come in pairs, on the left bank and then the right."""
    return np.resize(np.array([[0, 0], [1, 0]], np.float32), (len(positions), 2))


def add_water(scene: bpy.types.Scene, bundle: Bundle, materials: Materials) -> None:
    bodies = bundle.world["waters"]
    if not bodies:
        return
    collection = add_collection(scene.collection, name_after(bodies[0]["layer"]))
    for body in bodies:
        name, flowing = name_after(body["layer"], body["kind"]), body["kind"] == "rivers"
        positions, triangles = bundle.array(body["positions"], 3), bundle.array(body["indices"], 3)
        mesh = triangle_mesh(name, positions, triangles, smooth=flowing)
        set_uvs(mesh, ribbon_uvs(positions) if flowing else map_uvs(positions, bundle.world["size"]), triangles)
        mesh.materials.append(materials.river(name) if flowing else materials.still_water(name))
        water = add_object(collection, mesh, body["kind"])
        # A river lies a little above the ground, and a shadow would give that away.
        water.visible_shadow = water.visible_diffuse = not flowing
