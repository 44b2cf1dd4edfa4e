"""Plants as points, on which Geometry Nodes stand instances of a few hidden prototypes."""
from __future__ import annotations

import itertools
import math

import bpy
import numpy as np

from .bundle import Array, Bundle, Record
from .materials import Materials
from .meshes import add_collection, add_object, flat, name_after, point_mesh, set_uvs, triangle_mesh
from .nodes import Node, Tree, output

#: The viewport draws about this many plants. The rest are in collections whose eye is closed, and still render.
VIEWPORT_PLANTS = 20_000


def prototype_mesh(name: str, bundle: Bundle, variant: Record) -> bpy.types.Mesh:
    """Wood and foliage as one mesh, with a material slot for each."""
    wood, foliage = variant["wood"], variant["foliage"]

    def joined(attribute: str, width: int) -> Array:
        return np.concatenate([bundle.array(part[attribute], width) for part in (wood, foliage)])

    triangles = joined("indices", 3)
    is_foliage = np.arange(len(triangles)) >= wood["indices"]["count"] // 3
    triangles[is_foliage] += wood["positions"]["count"] // 3
    mesh = triangle_mesh(name, joined("positions", 3), triangles, smooth=True)
    mesh.polygons.foreach_set("material_index", flat(is_foliage, "int32"))
    # The bundle's pictures have their first row at the top, and Blender's at the bottom.
    set_uvs(mesh, joined("uvs", 2) * (1, -1) + (0, 1), triangles)
    if hasattr(mesh, "use_auto_smooth"):
        mesh.use_auto_smooth = True
    mesh.normals_split_custom_set_from_vertices(joined("normals", 3).tolist())
    return mesh


def add_prototypes(
    collection: bpy.types.Collection, bundle: Bundle, materials: Materials, prototype: Record,
) -> list[bpy.types.Object]:
    species = prototype["species"]
    looks = materials.bark(species, prototype["bark"]), materials.leaves(species, prototype["leaves"])
    objects = []
    for number, variant in enumerate(prototype["variants"], 1):
        mesh = prototype_mesh(f"{species} {number}", bundle, variant)
        for look in looks:
            mesh.materials.append(look)
        obj = add_object(collection, mesh, "prototype")
        obj.hide_render = obj.hide_viewport = True
        objects.append(obj)
    return objects


def instancer(species: str, variants: list[bpy.types.Object]) -> bpy.types.NodeTree:
    tree = Tree.group(f"Plant {species}", "GeometryNodeTree", "Geometry")

    def attribute(name: str) -> Node:
        return tree.add("GeometryNodeInputNamedAttribute", {"Name": name}, data_type="FLOAT")

    points, height, variant = tree.add("NodeGroupInput"), attribute("height"), attribute("variant")
    width = tree.math("MULTIPLY", height, attribute("spread"))
    scale = tree.add("ShaderNodeCombineXYZ", {"X": width, "Y": width, "Z": height})
    rotation = tree.add("ShaderNodeCombineXYZ", {"Z": attribute("turn")})
    instances = [
        tree.add("GeometryNodeInstanceOnPoints", {
            "Points": points,
            "Selection": tree.math("COMPARE", variant, index, 0.5),
            "Instance": output(tree.add("GeometryNodeObjectInfo", {"Object": model}), "Geometry"),
            "Rotation": rotation,
            "Scale": scale,
        })
        for index, model in enumerate(variants)
    ]
    everything = tree.add("GeometryNodeJoinGeometry")
    for node in instances:
        tree.tree.links.new(output(node), everything.inputs[0])
    tree.finish("NodeGroupOutput", everything)
    if hasattr(tree.tree, "is_modifier"):
        tree.tree.is_modifier = True
    return tree.tree


def add_points(
    collection: bpy.types.Collection, name: str, rows: Array, columns: list[str], nodes: bpy.types.NodeTree,
) -> None:
    column = dict(zip(columns, rows.T))
    mesh = point_mesh(name, np.column_stack([column["x"], column["y"], column["z"]]))
    # Blender gives an attribute called "rotation" a meaning of its own.
    column["turn"] = column["rotation"]
    for attribute in ("height", "turn", "spread", "variant"):
        mesh.attributes.new(attribute, "FLOAT", "POINT").data.foreach_set("value", flat(column[attribute]))
    add_object(collection, mesh, "plants").modifiers.new("Plants", "NODES").node_group = nodes


def add_forest(
    scene: bpy.types.Scene, bundle: Bundle, stands: list[Record],
    instancers: dict[str, bpy.types.NodeTree], viewport_step: int,
) -> None:
    layer, columns = stands[0]["layer"], bundle.world["plantColumns"]
    shown = add_collection(scene.collection, name_after(layer))
    unseen = add_collection(shown, name_after(layer, "(render only)")) if viewport_step > 1 else None
    for stand in stands:
        species, rows = stand["species"], bundle.array(stand["rows"], len(columns))
        in_viewport = np.arange(len(rows)) % viewport_step == 0
        add_points(shown, name_after(layer, species), rows[in_viewport], columns, instancers[species])
        if not in_viewport.all():
            name = name_after(layer, f"{species} (render only)")
            add_points(unseen, name, rows[~in_viewport], columns, instancers[species])
    if unseen:
        scene.view_layers[0].layer_collection.children[shown.name].children[unseen.name].hide_viewport = True


def add_plants(scene: bpy.types.Scene, bundle: Bundle, materials: Materials) -> None:
    stands = bundle.world["stands"]
    if not stands:
        return
    collection = add_collection(scene.collection, "Plant prototypes")
    instancers = {}
    for prototype in bundle.world["prototypes"]:
        variants = add_prototypes(collection, bundle, materials, prototype)
        instancers[prototype["species"]] = instancer(prototype["species"], variants)

    count = sum(stand["rows"]["count"] for stand in stands) // len(bundle.world["plantColumns"])
    for _, layer_stands in itertools.groupby(stands, lambda stand: str(stand["layerId"])):
        add_forest(scene, bundle, list(layer_stands), instancers, math.ceil(count / VIEWPORT_PLANTS))
