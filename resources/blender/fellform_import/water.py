"""The sea, the lakes and the rivers, as one object each."""
from __future__ import annotations

import bpy

from .bundle import Bundle
from .materials import FOAM_ATTRIBUTE, Materials
from .meshes import add_collection, add_object, flat, map_uvs, name_after, set_uvs, triangle_mesh


def add_water(scene: bpy.types.Scene, bundle: Bundle, materials: Materials) -> None:
    bodies = [body for body in bundle.world["waters"] if body["kind"] != "sea" or not bundle.world["ocean"]]
    if not bodies:
        return
    collection = add_collection(scene.collection, name_after(bodies[0]["layer"]))
    for body in bodies:
        name, flowing = name_after(body["layer"], body["kind"]), body["kind"] == "rivers"
        positions, triangles = bundle.array(body["positions"], 3), bundle.array(body["indices"], 3)
        mesh = triangle_mesh(name, positions, triangles, smooth=flowing)
        uvs = bundle.array(body["uvs"], 2) if flowing else map_uvs(positions, bundle.world["size"])
        set_uvs(mesh, uvs, triangles)
        if flowing:
            foam = mesh.attributes.new(FOAM_ATTRIBUTE, "FLOAT", "POINT")
            foam.data.foreach_set("value", flat(bundle.array(body["foam"], 1)))
        mesh.materials.append(materials.river(name) if flowing else materials.still_water(name))
        water = add_object(collection, mesh, body["kind"])
        # A river narrower than a cell lies a little above its bed, and a shadow would give that away.
        water.visible_shadow = water.visible_diffuse = not flowing
