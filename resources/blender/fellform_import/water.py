"""The sea, the lakes and the rivers, as one object each."""
from __future__ import annotations

import bpy

from .boxes import finish_water
from .bundle import Bundle
from .haze import view_distance
from .materials import FAR_RIVER, FAR_RIVER_METRES, FOAM, Materials, matte, noise, swing
from .meshes import add_collection, add_object, map_uvs, name_after, set_attribute, set_uvs, triangle_mesh
from .nodes import Tree, output
from .plant_materials import attribute

#: Ripples and foam are drawn for water of this speed, in m/s. Faster water stretches them into streaks.
USUAL_SPEED = 1.2


def still_material(materials: Materials, name: str) -> bpy.types.Material:
    """It takes its colour from the ground's picture, where the bed is painted by depth."""
    material, tree = materials.begin(name, "deepWater")
    surface = materials.rippled(tree, materials.ground_colour(tree), ripple_metres=6, roughness=0.1)
    finish_water(materials, material, tree, surface)
    return material


def afloat(materials: Materials, tree: Tree) -> bpy.types.Node:
    """A place that moves with the current: metres from the middle, and when this water left the source."""
    left = tree.math("SUBTRACT", attribute(tree, "travel", "Fac"), materials.daylight.now(tree)["Seconds"])
    return tree.join(attribute(tree, "across", "Fac"), tree.product(left, USUAL_SPEED), 0)


def river_material(materials: Materials, name: str) -> bpy.types.Material:
    """The ribbon's u runs from bank to bank. Noise frays its edges, which would be ruler-straight."""
    material, tree = materials.begin(name, "shallowWater")
    bundle, drifting = materials.bundle, afloat(materials, tree)
    across = tree.split(output(tree.add("ShaderNodeTexCoord"), "UV"))[0]
    from_bank = tree.math(
        "SUBTRACT", tree.math("PINGPONG", across, 0.5), swing(tree, noise(tree, 5, 3), 0.08, 0.08)
    )
    shallows = tree.mix(0.7, bundle.colour("shallowWater"), bundle.colour("soil"))
    near = tree.mix(tree.remap(from_bank, (0, 0.25), (0, 1)), shallows, bundle.colour("deepWater"))
    colour = tree.mix(tree.remap(view_distance(tree), (0, FAR_RIVER_METRES[0]), (0.05, 0.6)), near, FAR_RIVER)
    calm = materials.rippled(tree, colour, ripple_metres=1.2, roughness=0.12, steepness=0.08, at=drifting)
    lace = noise(tree, 1.6, 4, squash=(1.6, 1, 1), at=drifting)
    churn = tree.product(attribute(tree, "foam", "Fac"), swing(tree, lace, 1, 0.6))
    white = tree.sum(tree.remap(churn, (0.35, 0.75), (0, 1)), tree.smooth(lace, (0.62, 0.72), (0, 0.12)))
    surface = tree.add("ShaderNodeMixShader", {0: white, 1: calm, 2: matte(tree, FOAM)})
    finish_water(materials, material, tree, surface, tree.math("GREATER_THAN", from_bank, 0))
    return material


def add_water(scene: bpy.types.Scene, bundle: Bundle, materials: Materials) -> None:
    bodies = [body for body in bundle.world["waters"] if body["kind"] != "sea" or not bundle.world["ocean"]]
    if not bodies:
        return
    collection = add_collection(scene.collection, name_after(bodies[0]["layer"]), "waters")
    for body in bodies:
        name, flowing = name_after(body["layer"], body["kind"]), body["kind"] == "rivers"
        positions, triangles = bundle.array(body["positions"], 3), bundle.array(body["indices"], 3)
        mesh = triangle_mesh(name, positions, triangles, smooth=flowing)
        set_uvs(
            mesh,
            bundle.array(body["uvs"], 2) if flowing else map_uvs(positions, bundle.world["size"]),
            triangles,
        )
        for attribute_name, values in (body["attributes"] if flowing else {}).items():
            set_attribute(mesh, attribute_name, "FLOAT", bundle.array(values))
        mesh.materials.append((river_material if flowing else still_material)(materials, name))
        water = add_object(collection, mesh, body["kind"])
        # A river narrower than a cell lies a little above its bed, and a shadow would give that away.
        water.visible_shadow = water.visible_diffuse = not flowing
