"""Each Path layer as a collection, with an object for each of its surfaces, its banks and its bridges."""
from __future__ import annotations

import bpy

from .bundle import Bundle, Record
from .materials import Materials, adjust, matte, noise, swing
from .meshes import add_object, layer_collection, name_after, set_uvs, triangle_mesh


def road_material(materials: Materials, body: Record) -> bpy.types.Material:
    """Noise in metres hides the repeat of a surface's picture, and weathers what has none."""
    material, tree = materials.begin(f"Path {body['part']}", "soil")
    colour = material.diffuse_color = (*body["colour"], 1)
    if body.get("picture"):
        colour = tree.add("ShaderNodeTexImage", image=materials.bundle.picture(body["picture"]))
    patches, grit = swing(tree, noise(tree, 14, 3), 1, 0.18), swing(tree, noise(tree, 0.4, 3), 1, 0.15)
    worn = adjust(tree, colour, Value=tree.math("MULTIPLY", patches, grit))
    tree.finish("ShaderNodeOutputMaterial", materials.hazy(tree, matte(tree, worn)))
    return material


def add_roads(scene: bpy.types.Scene, bundle: Bundle, materials: Materials) -> dict[str, bpy.types.Collection]:
    collections: dict[str, bpy.types.Collection] = {}
    made: dict[str, bpy.types.Material] = {}
    for body in bundle.world.get("roads", []):
        part = body["part"]
        if part not in made:
            made[part] = road_material(materials, body)
        positions, triangles = bundle.array(body["positions"], 3), bundle.array(body["indices"], 3)
        # Faces share vertices only along the road, so smooth shading keeps the edges across it sharp.
        mesh = triangle_mesh(name_after(body["layer"], part), positions, triangles, smooth=True)
        set_uvs(mesh, bundle.array(body["uvs"], 2), triangles)
        mesh.materials.append(made[part])
        collection = layer_collection(scene, collections, body)
        add_object(collection, mesh, "road" if body.get("picture") else part, part)
    return collections
