"""The looks of a simulated liquid. `shaders/water/liquid.glsl` is their model."""
from __future__ import annotations

import bpy

from .boxes import inset_in
from .bundle import Record
from .materials import FOAM, SPECULAR, Materials, adjust, cut_out, matte, noise, swing
from .meshes import name_after
from .nodes import Node, Tree, output
from .plant_materials import attribute

#: Of a steep face, which is a thin wall of water that the light comes through.
FACE = (0.03, 0.19, 0.18, 1)


def bed_colour(materials: Materials, tree: Tree) -> Node:
    width, length = materials.bundle.world["size"]
    here = output(tree.add("ShaderNodeNewGeometry"), "Position")
    place = tree.vector("MULTIPLY_ADD", here, (1 / width, 1 / length, 0), (0.5, 0.5, 0))
    return tree.add("ShaderNodeTexImage", {"Vector": place}, image=materials.ground_picture, extension="EXTEND")


def aglow(tree: Tree, surface: Node, colour: object, share: object) -> Node:
    through = tree.add("ShaderNodeBsdfTranslucent", {"Color": colour})
    return tree.add("ShaderNodeMixShader", {0: share, 1: surface, 2: through})


def water_material(materials: Materials, liquid: Record) -> bpy.types.Material:
    """At the box's sides it is the world's water. Within, it lets the bed and what sinks show through."""
    material, tree = materials.begin(name_after(liquid["layer"]), "shallowWater")
    cell, blend, bundle = liquid["cell"], liquid["blend"], materials.bundle
    inset = tree.math("DIVIDE", inset_in(tree, liquid["box"]), blend) if blend else 4
    within = tree.smooth(inset, (1, 3))
    upright = tree.split(output(tree.add("ShaderNodeNewGeometry"), "Normal"))[2]
    steep = tree.smooth(tree.math("ABSOLUTE", upright), (0.55, 0.95), (1, 0))
    depth = attribute(tree, "depth", "Fac")
    body = tree.mix(
        tree.product(within, 0.2 if blend else 0.8), bed_colour(materials, tree), bundle.colour("shallowWater")
    )
    surface = materials.rippled(
        tree, tree.mix(steep, body, FACE), ripple_metres=3, roughness=0.1, steepness=0.05
    )
    surface = aglow(tree, surface, (0.1, 0.5, 0.42, 1), tree.product(steep, 0.25))

    # The lace runs down whatever falls.
    fallen = tree.join(0, 0, tree.product(materials.daylight.now(tree)["Seconds"], 5))
    falling = tree.vector("ADD", output(tree.add("ShaderNodeNewGeometry"), "Position"), fallen)
    lace = noise(tree, 2.5 * cell, 4, squash=(1, 1, 0.25), at=falling)
    white = tree.smooth(tree.product(attribute(tree, "white", "Fac"), swing(tree, lace, 0.9, 0.75)), (0.2, 1))
    froth = aglow(tree, matte(tree, FOAM), FOAM, 0.3)
    surface = tree.add("ShaderNodeMixShader", {0: white, 1: surface, 2: froth})

    murk = tree.math("MAXIMUM", tree.remap(depth, (0, 3), (0.45, 0.7)), tree.product(steep, 0.92))
    glancing = output(tree.add("ShaderNodeLayerWeight", {"Blend": 0.3}), "Facing")
    cover = tree.remap(
        within, (0, 1), (1, tree.remap(tree.math("MAXIMUM", white, glancing), (0, 1), (murk, 1)))
    )
    cut_out(material, tree, materials.hazy(tree, surface), tree.product(cover, tree.smooth(inset, (0.15, 1))))
    return material


def substance_material(materials: Materials, liquid: Record) -> bpy.types.Material:
    material, tree = materials.begin(name_after(liquid["layer"]), "soil")
    look, cell = liquid["substance"], liquid["cell"]
    colour, roughness = (*look["colour"], 1), look["roughness"]
    lumps = noise(tree, 2.5 * cell, 4)
    bumps = tree.add("ShaderNodeBump", {"Height": lumps, "Distance": 2.5 * cell * roughness**2})
    tint = adjust(tree, colour, Value=swing(tree, lumps, 0.85, roughness))
    surface = matte(tree, tint, **{SPECULAR: 0.4}, Roughness=roughness, Normal=bumps)
    if look["clarity"]:
        dye = (*(part**0.4 for part in look["colour"]), 1)
        glass = tree.add("ShaderNodeBsdfGlass", {"Color": dye, "Roughness": roughness, "IOR": 1.45})
        murk = aglow(tree, surface, colour, 0.5)
        surface = tree.add("ShaderNodeMixShader", {0: 0.75 * look["clarity"], 1: murk, 2: glass})
    tree.finish("ShaderNodeOutputMaterial", materials.hazy(tree, surface))
    return material


def speck_material(materials: Materials, liquid: Record) -> bpy.types.Material:
    material, tree = materials.begin(name_after(liquid["layer"], "specks"), "shallowWater")
    tint = attribute(tree, "tint", "Color")
    tree.finish("ShaderNodeOutputMaterial", materials.hazy(tree, aglow(tree, matte(tree, tint), tint, 0.4)))
    return material
