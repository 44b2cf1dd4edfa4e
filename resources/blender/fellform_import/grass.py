"""Long grass as instances of tufts. The wind picks each one's posture and turns it, and stretches none."""
from __future__ import annotations

import math

import bpy
import numpy as np

from .bundle import Array, Bundle, Record
from .geometry import death_times, modifier_tree, named, seconds, unburnt
from .materials import Materials, adjust, cut_out, matte, noise, swing
from .meshes import add_collection, add_object, flat, name_after, point_mesh, set_attribute, triangle_mesh
from .nodes import Tree, output
from .plant_materials import attribute, leaf_shader
from .wind import velocity_here

#: The viewport draws about this many tufts.
VIEWPORT_TUFTS = 30_000
#: The smallest tufts have their roots close together, since a tuft turns with the wind. Others are far off.
ROOT_SPREAD = (0.25, 0.8, 1.0)
#: Light bounces between blades many more times than is traced.
SCATTERED_LIGHT = 1.6
BLADES_PER_FLOWER = 12
FLOWER_RADIUS = 0.028
OCTAHEDRON = np.array([(1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0), (0, 0, 0.6), (0, 0, -0.6)])
OCTAHEDRON_FACES = np.array([(side, (side + 1) % 4, pole) for side in range(4) for pole in (4, 5)])


def spines(postures: Array, bends: Array) -> Array:
    """The joints of blades of length 1, each bent by a vector."""
    amounts = np.linalg.norm(bends, axis=1)
    places = np.minimum(amounts, 0.999) * (len(postures) - 1)
    shares = (places % 1)[:, None, None]
    joints = postures[places.astype(int)] * (1 - shares) + postures[places.astype(int) + 1] * shares
    return np.dstack([joints[..., :1] * (bends / amounts[:, None])[:, None], joints[..., 1:]])


def tuft_mesh(name: str, grass: Record, size: int, bend: float) -> bpy.types.Mesh:
    """Every posture of one size has the same blades. It is 1 tall, and bends along x."""
    count, width = grass["sizes"][size]["blades"], grass["sizes"][size]["bladeWidth"]
    turn, droop, length, root, out, facing = np.random.default_rng(size).random((6, count))

    def heading(share: Array) -> Array:
        return np.column_stack([np.cos(math.tau * share), np.sin(math.tau * share), np.zeros(count)])

    bends = heading(turn)[:, :2] * (0.1 + 0.4 * droop**2)[:, None] + (bend, 0)
    roots = heading(root) * (np.sqrt(out) * ROOT_SPREAD[size] * grass["sizes"][size]["spacing"])[:, None]
    joints = roots[:, None] + spines(np.array(grass["postures"]), bends) * (0.5 + 0.6 * length)[:, None, None]
    along = np.linspace(0, 1, joints.shape[1])
    across = heading(facing)[:, None] * (0.7 * width * (1.02 - along**2))[None, :, None]
    points = np.stack([joints - across, joints + across], axis=2).reshape(-1, 3)
    ladder = np.arange(2 * len(along) - 2)[:, None] + (0, 1, 2)
    ladder[1::2] = ladder[1::2, ::-1]
    blades = (ladder + (2 * len(along) * np.arange(count))[:, None, None]).reshape(-1, 3)
    heads = joints[:: BLADES_PER_FLOWER * (1 + size), -1]
    petals = (heads[:, None] + FLOWER_RADIUS * (1 + 0.4 * size) * OCTAHEDRON).reshape(-1, 3)
    faces = (OCTAHEDRON_FACES + (len(points) + 6 * np.arange(len(heads)))[:, None, None]).reshape(-1, 3)
    mesh = triangle_mesh(name, np.concatenate([points, petals]), np.concatenate([blades, faces]), smooth=True)
    mesh.polygons.foreach_set("material_index", flat(np.repeat((0, 1), (len(blades), len(faces))), "int32"))
    shades = np.outer(0.6 + 0.8 * droop, np.repeat(0.5 + 0.9 * along, 2)).ravel()
    set_attribute(mesh, "bend", "FLOAT", np.full(len(mesh.vertices), bend))
    set_attribute(mesh, "shade", "FLOAT", np.concatenate([shades, np.ones(len(petals))]))
    return mesh


def blade_material(materials: Materials, name: str) -> bpy.types.Material:
    material, tree = materials.begin(name, "dryGrass")
    # Bent blades turn their pale backs up, which is what shows a gust from afar.
    bend, tussocks = attribute(tree, "bend", "Fac"), noise(tree, 2.5, 2)
    value = tree.product(
        attribute(tree, "shade", "Fac"),
        tree.remap(bend, (0.15, 0.65), (0.55, 1.6)),
        swing(tree, tussocks, 1, 0.35),
    )
    colour = adjust(
        tree,
        materials.sward(tree, "look"),
        Hue=swing(tree, tussocks, 0.495, -0.02),
        Saturation=tree.remap(bend, (0.25, 0.65), (0.97, 0.68)),
        Value=value,
    )
    surface = materials.in_woodland(tree, leaf_shader(tree, colour), colour, SCATTERED_LIGHT)
    tree.finish("ShaderNodeOutputMaterial", materials.hazy(tree, surface))
    return material


def flower_material(materials: Materials, name: str) -> bpy.types.Material:
    """Every tuft has flowers, and most are invisible."""
    material, tree = materials.begin(name, "dryGrass")
    first, *others = ((*colour, 1) for colour in materials.bundle.world["grass"]["flowerColours"])
    sort = tree.math("FRACT", tree.product(noise(tree, 14, 1), 4))
    for index, other in enumerate(others, 1):
        first = tree.mix(tree.math("GREATER_THAN", sort, index / (len(others) + 1)), first, other)
    plenty = tree.product(tree.split(materials.sward(tree, "form"))[1], 0.5)
    shown = tree.math("LESS_THAN", output(tree.add("ShaderNodeObjectInfo"), "Random"), plenty)
    cut_out(material, tree, materials.hazy(tree, matte(tree, first)), shown)
    return material


def tuft_collection(materials: Materials, layer: str) -> bpy.types.Collection:
    """It is in no scene. Its objects are in the order of their names: by size, and then by posture."""
    grass = materials.bundle.world["grass"]
    looks = [
        blade_material(materials, name_after(layer)),
        flower_material(materials, name_after(layer, "flowers")),
    ]
    collection = add_collection(None, name_after(layer, "tufts"), "tufts")
    count = len(grass["postures"])
    for index in range(count * len(grass["sizes"])):
        mesh = tuft_mesh(
            name_after(layer, f"tuft {index:02}"), grass, index // count, index % count / (count - 1)
        )
        for look in looks:
            mesh.materials.append(look)
        add_object(collection, mesh, "tuft", str(index))
    return collection


def bending_nodes(
    materials: Materials, tufts: bpy.types.Collection, wind: bpy.types.NodeTree, shown: float,
) -> Tree:
    bundle = materials.bundle
    grass = bundle.world["grass"]
    tree = modifier_tree("Grass")
    count, luck, velocity = len(grass["postures"]), named(tree, "luck"), velocity_here(tree, wind)
    speed = tree.vector("LENGTH", velocity)
    angle = tree.math(
        "MULTIPLY_ADD", seconds(tree), math.tau * grass["quiver"]["frequency"], tree.product(luck, 90)
    )
    quiver = tree.math("MULTIPLY_ADD", tree.math("SINE", angle), grass["quiver"]["share"], 1)
    bend = tree.product(tree.math("DIVIDE", speed, tree.math("ADD", speed, grass["halfBendingWind"])), quiver)
    place = tree.remap(bend, (0, 1), (0, count - 1))
    posture = tree.math("ROUND", place)
    # What is left between two postures is made up by a tilt about the root.
    out, up = grass["postures"][1][-1]
    tilt = tree.product(tree.math("SUBTRACT", place, posture), math.atan2(out, up))
    east, north, _ = tree.split(velocity)
    heading = tree.math("ADD", tree.math("ARCTAN2", north, east), tree.remap(luck, (0, 1), (-0.4, 0.4)))
    source = {"Collection": tufts, "Separate Children": True, "Reset Children": True}
    tree.finish(
        "NodeGroupOutput",
        tree.add(
            "GeometryNodeInstanceOnPoints",
            {
                "Points": tree.add("NodeGroupInput"),
                "Selection": tree.call(materials.density, tree.product(luck, 1 / min(shown, 1))),
                "Instance": tree.add("GeometryNodeCollectionInfo", source),
                "Pick Instance": True,
                "Instance Index": tree.math("MULTIPLY_ADD", named(tree, "size"), count, posture),
                "Rotation": tree.join(0, tilt, heading),
                "Scale": unburnt(tree, bundle, named(tree, "height")),
            },
        ),
    )
    return tree


def add_grass(scene: bpy.types.Scene, bundle: Bundle, materials: Materials, wind: bpy.types.NodeTree) -> None:
    grass = bundle.world["grass"]
    if not grass or grass["tufts"]["count"] == 0:
        return
    columns = dict(zip(grass["columns"], bundle.array(grass["tufts"], len(grass["columns"])).T))
    points = np.column_stack([columns.pop(axis) for axis in "xyz"])
    mesh = point_mesh(name_after(grass["layer"]), points)
    for name, values in {**columns, **death_times(bundle, points)}.items():
        set_attribute(mesh, name, "FLOAT", values)
    sward = add_object(add_collection(scene.collection, mesh.name, "grass"), mesh, "grass")
    nodes = bending_nodes(
        materials, tuft_collection(materials, grass["layer"]), wind, VIEWPORT_TUFTS / len(points)
    )
    sward.modifiers.new("Grass", "NODES").node_group = nodes.tree
