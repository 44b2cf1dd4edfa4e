"""Lava as one sheet, which Geometry Nodes lift between the frames of its film. The frames are hidden points."""
from __future__ import annotations

import bpy
import numpy as np

from .bundle import Array, Bundle, Record
from .film import Film, sampled
from .geometry import modifier_tree, named, position, stored
from .lava_material import CORNERS, lava_material
from .materials import Materials
from .meshes import add_collection, add_object, name_after, triangle_mesh

#: A scale that has yet to erupt waits this far above the others, so that it is never the nearest.
WAITING = 1e7


def surface_frames(bundle: Bundle, film: Record, kept: Array) -> Array:
    """Rise and heat, by frame and vertex. Where a frame has no lava, it takes the heat of another."""
    rises, heats = (
        bundle.array(film[name]).reshape(len(film["scales"]), -1)[:, kept] for name in ("rises", "heats")
    )
    for frames in (heats[::-1], heats):
        for before, frame in zip(frames, frames[1:]):
            np.copyto(frame, before, where=frame == 0)
    return np.dstack([rises, heats, np.zeros_like(rises)])


def scale_frames(bundle: Bundle, film: Record) -> Array:
    places = [bundle.array(where, 2) for where in film["scales"]]
    frames = np.full((len(places), len(places[-1]), 3), WAITING, np.float32)
    for frame, own in zip(frames, places):
        frame[: len(own)] = np.column_stack([own, np.zeros(len(own))])
    return frames


def flow_nodes(
    collection: bpy.types.Collection, film: Record, surface: Array, scales: Array
) -> bpy.types.NodeTree:
    tree = modifier_tree(name_after(film["layer"]))
    sheet = stored(
        tree,
        tree.add("NodeGroupInput"),
        "melt",
        Film(tree, collection, film, "frames", surface).now(),
        "FLOAT_VECTOR",
    )
    rise = tree.split(named(tree, "melt", "FLOAT_VECTOR"))[0]
    sheet = tree.add("GeometryNodeSetPosition", {"Geometry": sheet, "Offset": tree.join(0, 0, rise)})
    bare = tree.math("LESS_THAN", rise, 0.999 * film["buried"])
    sheet = tree.add("GeometryNodeDeleteGeometry", {"Geometry": sheet, "Selection": bare})
    crust = tree.add(
        "GeometryNodeSetPosition",
        {
            "Geometry": tree.add("GeometryNodeMeshLine", {"Count": scales.shape[1]}),
            "Position": Film(tree, collection, film, "scales", scales).now(),
        },
    )
    # Each face is told of the scales nearest to four places round it, whose cracks the shader draws.
    for name, (east, north) in CORNERS.items():
        place = tree.vector(
            "MULTIPLY_ADD", position(tree), (1, 1, 0), (east * film["cell"], north * film["cell"], 0)
        )
        nearest = tree.add("GeometryNodeSampleNearest", {"Geometry": crust, "Sample Position": place})
        sheet = stored(tree, sheet, name, sampled(tree, crust, position(tree), nearest), "FLOAT_VECTOR", "FACE")
    tree.finish("NodeGroupOutput", sheet)
    return tree.tree


def add_lava(scene: bpy.types.Scene, bundle: Bundle, materials: Materials) -> None:
    for film in bundle.world["lavas"]:
        # Tiles repeat the vertices along their edges.
        places, kept, welded = np.unique(
            bundle.array(film["places"], 2), return_index=True, return_inverse=True, axis=0
        )
        points = np.column_stack([places, bundle.array(film["ground"])[kept]])
        name = name_after(film["layer"])
        mesh = triangle_mesh(name, points, welded.ravel()[bundle.array(film["indices"], 3)], smooth=True)
        mesh.materials.append(lava_material(materials, film))
        collection = add_collection(scene.collection, name, film["layerId"])
        flow = add_object(collection, mesh, "lava")
        flow.location = (*film["origin"], 0)
        nodes = flow_nodes(collection, film, surface_frames(bundle, film, kept), scale_frames(bundle, film))
        flow.modifiers.new("Flow", "NODES").node_group = nodes
