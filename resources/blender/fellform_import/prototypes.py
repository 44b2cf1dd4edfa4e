"""Each species' shapes as one hidden object, and the Geometry Nodes that stand them on points."""
from __future__ import annotations

from typing import Any, NamedTuple

import bpy
import numpy as np

from .bundle import Array, Bundle, Record
from .geometry import modifier_tree, named, unburnt
from .meshes import add_object, flat, set_attribute, set_uvs, triangle_mesh
from .materials import Materials
from .nodes import Node, Tree, output
from .ownership import EDITABLE
from .plant_materials import NORMAL_ATTRIBUTE, TINT_ATTRIBUTE, PlantMaterials
from .wind import swaying

#: The shapes stand in rows, this many of the widest one's radii apart.
PITCH_IN_RADII = 2.2
PARTS = ("wood", "foliage")
#: Stepping by this share picks evenly from any number of points.
GOLDEN_STEP = 0.618034


class Prototype(NamedTuple):
    """The variants are shapes 0 and on, and their proxies follow in the same order."""

    obj: bpy.types.Object
    variants: int
    #: Where each shape's foot is in the object.
    feet: Array


def add_prototype(
    collection: bpy.types.Collection,
    bundle: Bundle,
    materials: PlantMaterials,
    record: Record,
) -> Prototype:
    variants = len(record["variants"])
    parts = [shape[name] for shape in record["variants"] + record["proxies"] for name in PARTS]

    def joined(attribute: str, width: int) -> Array:
        return np.concatenate([bundle.array(part[attribute], width) for part in parts])

    vertex_counts = np.array([part["positions"]["count"] // 3 for part in parts])
    part_of_vertex = np.repeat(np.arange(len(parts)), vertex_counts)
    part_of_face = np.repeat(np.arange(len(parts)), [part["indices"]["count"] // 3 for part in parts])
    triangles = joined("indices", 3) + (np.cumsum(vertex_counts) - vertex_counts)[part_of_face, None]
    positions = joined("positions", 3)
    pitch = PITCH_IN_RADII * np.abs(positions[:, :2]).max(initial=0)
    feet = pitch * np.array([(shape % variants, shape // variants, 0) for shape in range(2 * variants)])

    mesh = triangle_mesh(record["species"], positions + feet[part_of_vertex // 2], triangles, smooth=True)
    mesh.polygons.foreach_set("material_index", flat(part_of_face % 2, "int32"))
    # The bundle's pictures have their first row at the top, and Blender's at the bottom.
    set_uvs(mesh, joined("uvs", 2) * (1, -1) + (0, 1), triangles)
    set_attribute(mesh, "shape", "FLOAT", part_of_face // 2, "FACE")
    # Geometry Nodes drop custom normals, so the materials read them from an attribute.
    set_attribute(mesh, NORMAL_ATTRIBUTE, "FLOAT_VECTOR", joined("normals", 3))
    colours = np.column_stack([joined("colours", 3), np.ones(len(positions))])
    set_attribute(mesh, TINT_ATTRIBUTE, "FLOAT_COLOR", colours)
    for name, weights in zip(("sway", "flutter"), joined("wind", 2).T):
        set_attribute(mesh, name, "FLOAT", weights)
    mesh.materials.append(materials.bark(record["species"], record["bark"]))
    if record["leaves"]:
        mesh.materials.append(materials.leaves(record["species"], record["leaves"], record["isDeciduous"]))

    obj = add_object(collection, mesh, "prototype", record["species"])
    mesh[EDITABLE] = True
    obj["species"] = record["name"]
    obj.hide_render = obj.hide_viewport = True
    return Prototype(obj, variants, feet)


def standing_group() -> bpy.types.NodeTree:
    """Stands one of a model's shapes on the points that want it."""
    inputs = {
        "Shape": "Float", "Foot": "Vector", "Points": "Geometry", "Model": "Geometry",
        "Wanted": "Float", "Is drawn": "Float", "Rotation": "Vector", "Scale": "Vector",
    }
    tree = Tree.group("Plant shape", "GeometryNodeTree", inputs, {"Instances": "Geometry"})
    given = tree.add("NodeGroupInput").outputs
    is_own = tree.math("COMPARE", named(tree, "shape"), given["Shape"], 0.5)
    alone = tree.add("GeometryNodeSeparateGeometry", {0: given["Model"], "Selection": is_own}, domain="FACE")
    centred = tree.add("GeometryNodeSetPosition", {0: alone, "Offset": tree.scaled(given["Foot"], -1)})
    is_wanted = tree.product(tree.math("COMPARE", given["Wanted"], given["Shape"], 0.5), given["Is drawn"])
    placing = {name: given[name] for name in ("Points", "Rotation", "Scale")}
    instances = {**placing, "Selection": is_wanted, "Instance": centred}
    tree.finish("NodeGroupOutput", tree.add("GeometryNodeInstanceOnPoints", instances))
    return tree.tree


def model_of(tree: Tree, prototype: Prototype, swapped: Any) -> tuple[Node, Node, Node]:
    """The geometry to stand on the points, whether it is Fellform's row of shapes, and how tall it is."""
    ours, theirs = (
        output(tree.add("GeometryNodeObjectInfo", {"Object": obj}), "Geometry")
        for obj in (prototype.obj, swapped)
    )
    theirs = tree.add("GeometryNodeRealizeInstances", {0: theirs})
    choice = {"Switch": tree.add("GeometryNodeAttributeDomainSize", {0: theirs}), "False": ours, "True": theirs}
    model = tree.add("GeometryNodeSwitch", choice, input_type="GEOMETRY")
    shapes = tree.add("GeometryNodeAttributeStatistic", {"Geometry": model, "Attribute": named(tree, "shape")})
    has_shapes = tree.math("GREATER_THAN", output(shapes, "Max"), 0)
    top = tree.split(output(tree.add("GeometryNodeBoundBox", {0: model}), "Max"))[2]
    return model, has_shapes, tree.remap(has_shapes, (0, 1), (top, 1))


def instancer(
    prototype: Prototype,
    materials: Materials,
    role: str,
    wind: bpy.types.NodeTree,
    standing: bpy.types.NodeTree,
) -> bpy.types.NodeTree:
    """Any other model, as the prototype's mesh or the modifier's Model, is scaled to each plant's height."""
    bundle, tree = materials.bundle, modifier_tree(f"Plant {prototype.obj.name}", Model="Object")

    def attribute(name: str) -> Node:
        return named(tree, name)

    points, grown = tree.add("NodeGroupInput"), attribute("height")
    shapes, has_shapes, tallness = model_of(tree, prototype, output(points, "Model"))
    height = tree.math("DIVIDE", grown if role == "rock" else unburnt(tree, bundle, grown), tallness)
    width = tree.math("MULTIPLY", height, attribute("spread"))
    scale = tree.join(width, width, height)
    if role == "plant":
        rotation = swaying(tree, bundle, wind, grown, attribute("turn"))
    else:
        rotation = tree.join(*map(attribute, ("roll", "pitch", "turn")))
    is_proxy = tree.math("MULTIPLY", attribute("proxy"), tree.add("GeometryNodeIsViewport"))
    wanted = tree.product(
        tree.math("MULTIPLY_ADD", is_proxy, prototype.variants, attribute("variant")), has_shapes
    )
    luck = tree.math("FRACT", tree.product(tree.add("GeometryNodeInputIndex"), GOLDEN_STEP))
    is_drawn = tree.call(materials.density, luck)
    placing = (points, shapes, wanted, is_drawn, rotation, scale)
    each = [tree.call(standing, shape, foot, *placing) for shape, foot in enumerate(prototype.feet)]
    everything = tree.add("GeometryNodeJoinGeometry")
    for node in each:
        tree.tree.links.new(output(node), everything.inputs[0])
    tree.finish("NodeGroupOutput", everything)
    return tree.tree
