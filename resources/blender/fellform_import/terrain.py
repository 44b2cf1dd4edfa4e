"""The ground at full resolution, and the cut sides that make a solid block of it."""
from __future__ import annotations

import bpy
import numpy as np

from .bundle import Array, Bundle
from .focus import with_focus
from .materials import Materials
from .meshes import add_collection, add_object, map_uvs, name_after, set_uvs, triangle_mesh

#: How far the block reaches below its lowest ground, as a share of the world's diagonal.
BLOCK_DEPTH = 0.015


def ground_points(bundle: Bundle) -> Array:
    """Positions by row and column, from the north-west corner."""
    terrain = bundle.world["terrain"]
    xs, ys = np.meshgrid(bundle.array(terrain["xs"]), bundle.array(terrain["ys"]))
    return np.dstack([xs, ys, bundle.array(terrain["heights"]).reshape(xs.shape)])


def sheet_triangles(rows: int, columns: int) -> Array:
    """Every cell is split from north-west to south-east, which is the surface that the plants stand on."""
    north_west = np.arange(rows * columns, dtype=np.int32).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    corners = np.array([0, columns, columns + 1, 0, columns + 1, 1], np.int32)
    triangles: Array = (north_west + corners).reshape(-1, 3)
    return triangles


def rim_of(points: Array) -> Array:
    """The points around the edge, anticlockwise from above, ending where they began."""
    return np.concatenate([points[:-1, 0], points[-1, :-1], points[:0:-1, -1], points[0, ::-1]])


def wall(name: str, rim: Array, top: Array, bottom: Array) -> bpy.types.Mesh:
    """An outward wall along a rim between two lines of heights, left open where it has no height."""
    upper, lower = np.column_stack([rim[:, :2], top]), np.column_stack([rim[:, :2], bottom])
    standing = top > bottom
    triangles = sheet_triangles(2, len(rim))[np.repeat(standing[:-1] | standing[1:], 2)]
    used, renumbered = np.unique(triangles, return_inverse=True)
    return triangle_mesh(name, np.concatenate([upper, lower])[used], renumbered.reshape(-1, 3), smooth=False)


def add_sides(collection: bpy.types.Collection, bundle: Bundle, materials: Materials, points: Array) -> None:
    layer, sea_level = bundle.world["terrain"]["layer"], bundle.world["terrain"]["seaLevel"]
    rim = rim_of(points)
    ground = rim[:, 2]
    floor = np.full(len(rim), points[..., 2].min() - BLOCK_DEPTH * bundle.diagonal)
    earth = wall(name_after(layer, "sides"), rim, ground, floor)
    earth.materials.append(materials.cut_earth())
    add_object(collection, earth, "sides")

    is_open = bundle.world["ocean"] and bundle.world["ocean"]["hasHorizon"]
    if sea_level is not None and ground.min() < sea_level and not is_open:
        sea = wall(name_after(layer, "sea sides"), rim, np.maximum(ground, sea_level), ground)
        sea.materials.append(materials.cut_sea())
        add_object(collection, sea, "sides")


def add_terrain(scene: bpy.types.Scene, bundle: Bundle, materials: Materials) -> None:
    layer = bundle.world["terrain"]["layer"]
    collection = add_collection(scene.collection, name_after(layer))
    points = ground_points(bundle)
    positions, triangles = with_focus(bundle, points, sheet_triangles(points.shape[0], points.shape[1]))
    mesh = triangle_mesh(name_after(layer, "terrain"), positions, triangles, smooth=True)
    set_uvs(mesh, map_uvs(positions, bundle.world["size"]), triangles)
    mesh.materials.append(materials.ground())
    add_object(collection, mesh, "terrain")
    add_sides(collection, bundle, materials, points)
