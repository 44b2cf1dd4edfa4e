"""The ground with its fields, and either the land out to the horizon or the cut sides of a solid block."""
from __future__ import annotations

from typing import Callable

import bpy
import numpy as np

from .bundle import Array, Bundle
from .focus import with_focus
from .ground_material import cut_earth, cut_sea, ground_material
from .materials import Materials
from .meshes import add_collection, add_object, map_uvs, name_after, set_attribute, set_uvs, triangle_mesh

#: How far the block reaches below its lowest ground, as a share of the world's diagonal.
BLOCK_DEPTH = 0.015
SIDES = ("left", "top", "right", "bottom")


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
    earth.materials.append(cut_earth(materials))
    add_object(collection, earth, "sides")

    if sea_level is not None and ground.min() < sea_level:
        sea = wall(name_after(layer, "sea sides"), rim, np.maximum(ground, sea_level), ground)
        sea.materials.append(cut_sea(materials))
        add_object(collection, sea, "sides", "sea")


def own_triangles(bundle: Bundle, rows: int, columns: int) -> Array:
    """Those that the bundle gives, or else those of every cell outside the focus region."""
    terrain = bundle.world["terrain"]
    if terrain["indices"]:
        return bundle.array(terrain["indices"], 3)
    is_kept = np.ones((rows - 1, columns - 1), bool)
    if terrain.get("focus"):
        left, top, right, bottom = (terrain["focus"]["samples"][side] for side in SIDES)
        is_kept[top:bottom - 1, left:right - 1] = False
    triangles: Array = sheet_triangles(rows, columns)[np.repeat(is_kept, 2)]
    return triangles


def sampler(points: Array, places: Array) -> Callable[[Array], Array]:
    """Reads any field of the terrain's samples at some places, bilinearly."""
    rows, columns = points.shape[:2]
    u = np.interp(places[:, 0], points[0, :, 0], np.arange(columns))
    v = np.interp(-places[:, 1], -points[:, 0, 1], np.arange(rows))
    left, top = np.minimum(u.astype(int), columns - 2), np.minimum(v.astype(int), rows - 2)
    corner, east, south = top * columns + left, u - left, v - top

    def read(field: Array) -> Array:
        upper, lower = (field[at] * (1 - east) + field[at + 1] * east for at in (corner, corner + columns))
        values: Array = upper * (1 - south) + lower * south
        return values

    return read


def terrain_mesh(bundle: Bundle, points: Array) -> bpy.types.Mesh:
    terrain, (rows, columns) = bundle.world["terrain"], points.shape[:2]
    positions, triangles = with_focus(bundle, points, own_triangles(bundle, rows, columns))
    is_used = np.zeros(len(positions), bool)
    is_used[triangles] = True
    finer = sampler(points, positions[rows * columns:])
    positions, triangles = positions[is_used], (np.cumsum(is_used, dtype=np.int32) - 1)[triangles]
    mesh = triangle_mesh(name_after(terrain["layer"], "terrain"), positions, triangles, smooth=True)
    set_uvs(mesh, map_uvs(positions, bundle.world["size"]), triangles)
    for name, where in terrain["fields"].items():
        field = bundle.array(where)
        set_attribute(mesh, name, "FLOAT", np.concatenate([field, finer(field)])[is_used])
    return mesh


def horizon_mesh(bundle: Bundle, points: Array) -> bpy.types.Mesh:
    terrain = bundle.world["terrain"]
    positions, uvs, triangles = (
        bundle.array(terrain["horizon"][name], width)
        for name, width in (("positions", 3), ("uvs", 2), ("indices", 3))
    )
    mesh = triangle_mesh(name_after(terrain["layer"], "horizon"), positions, triangles, smooth=True)
    set_uvs(mesh, uvs, triangles)
    if "water" in terrain["fields"]:
        depths = sampler(points, (uvs - 0.5) * bundle.world["size"])(bundle.array(terrain["fields"]["water"]))
        set_attribute(mesh, "flooded", "FLOAT", depths.clip(0, 1))
    return mesh


def add_terrain(scene: bpy.types.Scene, bundle: Bundle, materials: Materials) -> None:
    terrain = bundle.world["terrain"]
    if not terrain["isShown"]:
        return
    collection = add_collection(scene.collection, name_after(terrain["layer"]), "the ground")
    points, look = ground_points(bundle), ground_material(materials)
    meshes = {"terrain": terrain_mesh(bundle, points)}
    if terrain["horizon"]:
        meshes["horizon"] = horizon_mesh(bundle, points)
    else:
        left, top, right, bottom = (terrain["kept"][side] for side in SIDES)
        add_sides(collection, bundle, materials, points[top:bottom, left:right])
    for role, mesh in meshes.items():
        mesh.materials.append(look)
        add_object(collection, mesh, role)
