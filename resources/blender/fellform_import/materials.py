"""How everything looks. Pictures give the broad colours, and noise in metres gives the detail close up."""
from __future__ import annotations

from typing import Any

import bpy

from .bundle import Bundle, Colour
from .haze import haze_group, keep_from_lighting
from .nodes import Node, Tree, output

SPECULAR = "Specular|Specular IOR Level"
#: The upward part of the ground's normal where it starts to look like rock, and where it fully does.
ROCKY_NORMALS = (0.86, 0.72)
LEAF_CUTOFF = 0.5
#: The light that a leaf passes on to its far side, against what it reflects.
LEAF_TRANSLUCENCY: Colour = (0.55, 0.6, 0.25, 1)


def noise(tree: Tree, metres: float, octaves: int, squash: tuple[float, float, float] = (1, 1, 1)) -> Node:
    """Fractal noise about 0.5, whose largest features have some width."""
    position = output(tree.add("ShaderNodeNewGeometry"), "Position")
    place = tree.add("ShaderNodeVectorMath", {0: position, 1: squash}, operation="MULTIPLY")
    inputs = {"Vector": place, "Scale": 1 / metres, "Detail": octaves, "Roughness": 0.65}
    return tree.add("ShaderNodeTexNoise", inputs, label=f"{metres:g} m noise")


def adjust(tree: Tree, colour: Any, **changes: Any) -> Node:
    return tree.add("ShaderNodeHueSaturation", {"Color": colour, **changes})


def matte(tree: Tree, colour: Any, **inputs: Any) -> Node:
    return tree.add("ShaderNodeBsdfPrincipled", {"Base Color": colour, "Roughness": 1, SPECULAR: 0, **inputs})


class Materials:
    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.haze = haze_group(bundle)
        self.ground_picture = bundle.picture(bundle.world["terrain"]["picture"])

    def begin(self, name: str, palette_name: str) -> tuple[bpy.types.Material, Tree]:
        material = bpy.data.materials.new(name)
        material.diffuse_color = self.bundle.colour(palette_name)
        keep_from_lighting(material)
        return material, Tree.of(material)

    def hazy(self, tree: Tree, shader: Node) -> Node:
        return tree.add("ShaderNodeGroup", {0: shader}, node_tree=self.haze)

    def ground_colour(self, tree: Tree) -> Node:
        picture = tree.add("ShaderNodeTexImage", image=self.ground_picture, extension="EXTEND")
        tree.tree.nodes.active = picture  # The solid viewport shows the active image.
        return picture

    def ground(self) -> bpy.types.Material:
        material, tree = self.begin("Ground", "dryGrass")
        normal = tree.add("ShaderNodeSeparateXYZ", {0: output(tree.add("ShaderNodeNewGeometry"), "Normal")})
        rockiness = tree.remap(output(normal, "Z"), ROCKY_NORMALS, (0, 1))
        tufts = noise(tree, 1.6, 3)
        patches = noise(tree, 28, 5, squash=(1, 1, 1.8))

        picture = self.ground_colour(tree)
        grain = tree.math("MULTIPLY", tree.remap(tufts, (0.25, 0.75), (0.6, 1.4)),
                          tree.remap(patches, (0.25, 0.75), (0.7, 1.3)))
        mottled = adjust(tree, picture, Hue=tree.remap(patches, (0.3, 0.7), (0.515, 0.485)), Value=grain)
        snowiness = tree.remap(picture, (0.4, 0.7), (0, 0.9))
        relief = tree.math("MULTIPLY_ADD", tufts, 0.04, patches)
        depth = tree.remap(rockiness, (0, 1), (2.5, 11))
        bump = tree.add("ShaderNodeBump", {"Height": relief, "Distance": depth, "Strength": 0.8})
        surface = matte(tree, tree.mix(snowiness, mottled, picture), Normal=bump)
        tree.finish("ShaderNodeOutputMaterial", self.hazy(tree, surface))
        return material

    def cut_earth(self) -> bpy.types.Material:
        material, tree = self.begin("Cut earth", "darkRock")
        beds = tree.remap(noise(tree, self.bundle.diagonal / 8, 4, squash=(1, 1, 30)), (0.3, 0.7), (0, 1))
        colour = tree.mix(beds, self.bundle.colour("darkRock"), self.bundle.colour("soil"))
        tree.finish("ShaderNodeOutputMaterial", self.hazy(tree, matte(tree, adjust(tree, colour, Value=0.7))))
        return material

    def cut_sea(self) -> bpy.types.Material:
        material, tree = self.begin("Cut sea", "deepWater")
        tree.finish("ShaderNodeOutputMaterial", self.hazy(tree, matte(tree, self.bundle.colour("deepWater"))))
        return material

    def water(self, name: str, *, flowing: bool) -> bpy.types.Material:
        """Still water takes its colour from the ground's picture, where the bed is painted by depth."""
        material, tree = self.begin(name, "shallowWater" if flowing else "deepWater")
        ripples = noise(tree, 1.5 if flowing else 6, 2)
        colour = self.bundle.colour("shallowWater") if flowing else self.ground_colour(tree)
        surface = tree.add("ShaderNodeBsdfPrincipled", {
            "Base Color": colour,
            "Roughness": 0.25 if flowing else 0.1,
            "Normal": tree.add("ShaderNodeBump", {"Height": ripples, "Distance": 0.15, "Strength": 0.5}),
        })
        tree.finish("ShaderNodeOutputMaterial", self.hazy(tree, surface))
        return material

    def bark(self, species: str, file: str) -> bpy.types.Material:
        material, tree = self.begin(f"{species} bark", "soil")
        picture = tree.add("ShaderNodeTexImage", image=self.bundle.picture(file))
        tree.finish("ShaderNodeOutputMaterial", self.hazy(tree, matte(tree, picture)))
        return material

    def leaves(self, species: str, file: str) -> bpy.types.Material:
        material, tree = self.begin(f"{species} leaves", "broadleafCanopy")
        picture = tree.add("ShaderNodeTexImage", image=self.bundle.picture(file))
        own = output(tree.add("ShaderNodeObjectInfo"), "Random")
        another = tree.math("FRACT", tree.math("MULTIPLY", own, 97))
        colour = adjust(tree, picture, Hue=tree.remap(own, (0, 1), (0.475, 0.515)),
                        Value=tree.remap(another, (0, 1), (0.75, 1.3)))
        passed_on = tree.mix(1, colour, LEAF_TRANSLUCENCY, "MULTIPLY")
        glow = tree.add("ShaderNodeBsdfTranslucent", {"Color": passed_on})
        leaf = self.hazy(tree, tree.add("ShaderNodeAddShader", {0: matte(tree, colour), 1: glow}))
        solid = tree.math("GREATER_THAN", output(picture, "Alpha"), LEAF_CUTOFF)
        gap = tree.add("ShaderNodeBsdfTransparent")
        tree.finish("ShaderNodeOutputMaterial", tree.add("ShaderNodeMixShader", {0: solid, 1: gap, 2: leaf}))
        if not hasattr(material, "surface_render_method"):  # Before 4.2, Eevee must be told about the gaps.
            material.blend_method = material.shadow_method = "CLIP"
        return material
