"""Meshes from arrays, and the objects and collections that hold them."""
from __future__ import annotations

import bpy
import numpy as np

from .bundle import Array, Record
from .ownership import KEY

#: Blender before 5.0 cuts names at 63 bytes, and needs four of them for a suffix such as ".001".
LONGEST_NAME_BYTES = 59
#: A part's name may be long enough to leave no room for its layer. This is in bytes too.
LONGEST_PART = 45


def name_after(layer: str, part: str = "") -> str:
    """A layer's name and what this part of it is. A long name is shortened so that the part still shows."""
    ending = f" {part}".encode()[:LONGEST_PART].decode(errors="ignore") if part else ""
    printable = "".join(letter if letter.isprintable() else " " for letter in layer)
    return printable.encode()[:LONGEST_NAME_BYTES - len(ending.encode())].decode(errors="ignore") + ending


def add_collection(parent: bpy.types.Collection | None, name: str, key: str) -> bpy.types.Collection:
    """Its key is what a later export knows it by, whatever its layer is then called."""
    collection = bpy.data.collections.new(name)
    collection[KEY] = key
    if parent:
        parent.children.link(collection)
    return collection


def layer_collection(
    scene: bpy.types.Scene, made: dict[str, bpy.types.Collection], thing: Record
) -> bpy.types.Collection:
    """That of a thing's layer, which is made when it is first needed."""
    layer = thing["layerId"]
    if layer not in made:
        made[layer] = add_collection(scene.collection, name_after(thing["layer"]), layer)
    return made[layer]


def add_object(
    collection: bpy.types.Collection, data: bpy.types.ID | str, role: str, part: str = "",
) -> bpy.types.Object:
    """An object named as its data is, or an empty. Scripts can find it by its "fellform" property."""
    obj = bpy.data.objects.new(data, None) if isinstance(data, str) else bpy.data.objects.new(data.name, data)
    obj["fellform"], obj[KEY] = role, f"{collection.get(KEY, '')}/{role}/{part}"
    collection.objects.link(obj)
    return obj


def flat(values: Array, dtype: str = "float32") -> Array:
    """Values laid out as foreach_set copies them fastest."""
    return np.ascontiguousarray(values, dtype).ravel()


def point_mesh(name: str, positions: Array) -> bpy.types.Mesh:
    mesh = bpy.data.meshes.new(name)
    mesh.vertices.add(len(positions))
    mesh.vertices.foreach_set("co", flat(positions))
    return mesh


def triangle_mesh(name: str, positions: Array, triangles: Array, *, smooth: bool) -> bpy.types.Mesh:
    mesh = point_mesh(name, positions)
    mesh.loops.add(triangles.size)
    mesh.loops.foreach_set("vertex_index", flat(triangles, "int32"))
    mesh.polygons.add(len(triangles))
    mesh.polygons.foreach_set("loop_start", np.arange(0, triangles.size, 3, dtype=np.int32))
    if bpy.app.version < (4, 0):
        mesh.polygons.foreach_set("loop_total", np.full(len(triangles), 3, np.int32))
    mesh.polygons.foreach_set("use_smooth", np.full(len(triangles), smooth))
    mesh.update(calc_edges=True)
    return mesh


def set_uvs(mesh: bpy.types.Mesh, vertex_uvs: Array, triangles: Array) -> None:
    layer = mesh.uv_layers.new(name="UVMap", do_init=False)
    corners = flat(vertex_uvs[triangles.ravel()])
    if hasattr(layer, "uv"):
        layer.uv.foreach_set("vector", corners)
    else:
        layer.data.foreach_set("uv", corners)


def map_uvs(positions: Array, size: list[float]) -> Array:
    """Where points lie on the ground's picture."""
    uvs: Array = positions[:, :2] / np.array(size, np.float32) + 0.5
    return uvs


def set_attribute(mesh: bpy.types.Mesh, name: str, kind: str, values: Array, domain: str = "POINT") -> None:
    field = {"FLOAT": "value", "FLOAT_VECTOR": "vector", "FLOAT_COLOR": "color"}[kind]
    mesh.attributes.new(name, kind, domain).data.foreach_set(field, flat(values))
