"""A settlement as one mesh of walls and roofs, and the points that each sort of part stands on."""
from __future__ import annotations

import bpy
import numpy as np

from .bundle import Array, Record
from .geometry import hidden, modifier_tree, named
from .materials import SPECULAR, Materials, adjust, matte, noise, swing
from .meshes import (
    add_object,
    flat,
    layer_collection,
    name_after,
    point_mesh,
    set_attribute,
    set_uvs,
    triangle_mesh,
)
from .nodes import output

#: How far the dark of a picture lies below its light, in metres.
RELIEF = 0.03


def building_material(materials: Materials, name: str, picture: str) -> bpy.types.Material:
    """A grey picture times the mesh's own colour. Where that has no alpha, the paint of its instance counts."""
    material, tree = materials.begin(f"Building {name}", "soil")
    own = tree.add("ShaderNodeAttribute", attribute_name="tint")
    paint = tree.add("ShaderNodeAttribute", attribute_name="paint", attribute_type="INSTANCER")
    grey = tree.add("ShaderNodeTexImage", image=materials.bundle.picture(picture))
    colour = tree.mix(1, tree.mix(output(own, "Alpha"), paint, own), grey, "MULTIPLY")
    if name == "glass":
        surface = matte(tree, colour, **{SPECULAR: 1}, Roughness=0.05)
    else:
        stained = adjust(tree, colour, Value=swing(tree, noise(tree, 2, 4, (1, 1, 0.35)), 1, 0.14))
        surface = matte(tree, stained, Normal=tree.add("ShaderNodeBump", {"Height": grey, "Distance": RELIEF}))
    tree.finish("ShaderNodeOutputMaterial", materials.hazy(tree, surface))
    return material


def euler_angles(axes: Array) -> Array:
    """Blender's XYZ angles, from where each of some rotations takes x, y and z."""
    (xx, xy, xz), (yx, yy, yz), (_, _, zz) = axes.transpose(1, 2, 0)
    level = np.hypot(xx, xy)
    is_upright = level < 1e-5
    roll = np.where(is_upright, 0, np.arctan2(yz, zz))
    return np.column_stack(
        [roll, np.arctan2(-xz, level), np.where(is_upright, np.arctan2(-yx, yy), np.arctan2(xy, xx))]
    )


class Builder:
    def __init__(self, materials: Materials) -> None:
        self.materials, self.bundle = materials, materials.bundle
        self.made: dict[str, bpy.types.Material] = {}

    def mesh(self, name: str, bodies: list[Record], *, is_instanced: bool) -> bpy.types.Mesh:
        positions, colours, uvs, painted = (
            np.concatenate([self.bundle.array(body[column], width) for body in bodies])
            for column, width in (("positions", 3), ("colours", 3), ("uvs", 2), ("painted", 1))
        )
        slots = np.repeat(range(len(bodies)), [body["positions"]["count"] // 9 for body in bodies])
        places, welded = np.unique(positions, return_inverse=True, axis=0)
        triangles = welded.reshape(-1, 3)
        is_whole = (triangles != np.roll(triangles, 1, axis=1)).all(axis=1)
        corners = np.arange(len(positions)).reshape(-1, 3)[is_whole]
        mesh = triangle_mesh(name, places, triangles[is_whole], smooth=False)
        set_uvs(mesh, uvs * np.array([1, -1], np.float32), corners)
        tints = np.column_stack([colours, 1 - painted * is_instanced])
        set_attribute(mesh, "tint", "FLOAT_COLOR", tints[corners.ravel()], "CORNER")
        for body in bodies:
            if body["material"] not in self.made:
                self.made[body["material"]] = building_material(
                    self.materials, body["material"], body["picture"]
                )
            mesh.materials.append(self.made[body["material"]])
        mesh.polygons.foreach_set("material_index", flat(slots[is_whole], "int32"))
        return mesh

    def add_part(self, collection: bpy.types.Collection, layer: str, part: Record) -> None:
        name, placings = name_after(layer, part["name"]), self.bundle.array(part["placings"], 15).reshape(
            -1, 5, 3
        )
        stretches = np.linalg.norm(placings[:, 1:4], axis=2)
        points = point_mesh(name, placings[:, 0])
        turns = euler_angles(placings[:, 1:4] / stretches[:, :, None])
        for attribute, values in (("turn", turns), ("stretch", stretches), ("paint", placings[:, 4])):
            set_attribute(points, attribute, "FLOAT_VECTOR", values)
        tree = modifier_tree(name)
        prototype = self.mesh(name_after(layer, f"one {part['name']}"), part["meshes"], is_instanced=True)
        inputs = {
            "Points": tree.add("NodeGroupInput"),
            "Instance": hidden(tree, collection, prototype, "part prototype", part["name"]),
            "Rotation": named(tree, "turn", "FLOAT_VECTOR"),
            "Scale": named(tree, "stretch", "FLOAT_VECTOR"),
        }
        tree.finish("NodeGroupOutput", tree.add("GeometryNodeInstanceOnPoints", inputs))
        add_object(collection, points, "parts", part["name"]).modifiers.new(
            "Parts", "NODES"
        ).node_group = tree.tree


def add_buildings(
    scene: bpy.types.Scene, materials: Materials, collections: dict[str, bpy.types.Collection]
) -> None:
    """A layer's streets have made its collection already, if it has any."""
    builder = Builder(materials)
    for town in materials.bundle.world.get("settlements", []):
        if town["shell"]:
            shell = builder.mesh(name_after(town["layer"], "buildings"), town["shell"], is_instanced=False)
            add_object(layer_collection(scene, collections, town), shell, "buildings")
        for part in town["parts"]:
            builder.add_part(layer_collection(scene, collections, town), town["layer"], part)
