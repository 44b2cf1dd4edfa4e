"""Bark, stone and leaves. Each is its picture times the mesh's tint, and every instance differs a little."""
from __future__ import annotations

import bpy

from .bundle import Colour
from .materials import Materials, adjust, cut_out, matte
from .nodes import Node, Tree, output

TINT_ATTRIBUTE = "tint"
NORMAL_ATTRIBUTE = "shading"
#: The range of the changes to an instance's hue, saturation and value. A hue of 0.5 is no change.
Variety = dict[str, tuple[float, float]]
BARK_VARIETY: Variety = {"Saturation": (0.75, 1.1), "Value": (0.8, 1.2)}
#: Cards shade each other more than real leaves do, so they are also brightened.
LEAF_VARIETY: Variety = {"Hue": (0.478, 0.508), "Saturation": (0.88, 1.08), "Value": (1.1, 1.75)}
#: The depth of the relief that bark's and stone's pictures stand for, in metres.
BARK_RELIEF = 0.06
LEAF_CUTOFF = 0.5
#: The share of light that a card stops. The rest stands in for all that scatters through a real crown.
LEAF_SHADE = 0.58
#: The light that a leaf passes on to its far side, against what it reflects.
LEAF_TRANSLUCENCY: Colour = (0.6, 0.66, 0.25, 1)


def attribute(tree: Tree, name: str, socket: str) -> Node:
    return output(tree.add("ShaderNodeAttribute", attribute_name=name), socket)


def varied(tree: Tree, picture: Node, variety: Variety) -> Node:
    own = output(tree.add("ShaderNodeObjectInfo"), "Random")
    # Each change takes other digits of the instance's one random number.
    changes = {
        name: tree.remap(tree.math("FRACT", tree.math("MULTIPLY", own, 31 ** digit)), (0, 1), limits)
        for digit, (name, limits) in enumerate(variety.items())
    }
    return adjust(tree, tree.mix(1, picture, attribute(tree, TINT_ATTRIBUTE, "Color"), "MULTIPLY"), **changes)


def turned(tree: Tree, colour: Node) -> Node:
    """Each tree is somewhere between green, gold and russet."""
    ripeness = tree.math("FRACT", tree.product(output(tree.add("ShaderNodeObjectInfo"), "Random"), 977))
    hue = tree.remap(tree.math("SQRT", ripeness), (0, 1), (0.48, 0.31))
    return adjust(tree, colour, Hue=hue, Saturation=1.12, Value=tree.remap(ripeness, (0, 0.25), (1.2, 1.9)))


def shading_normal(tree: Tree) -> Node:
    settings = {"vector_type": "NORMAL", "convert_from": "OBJECT", "convert_to": "WORLD"}
    return tree.add("ShaderNodeVectorTransform", {0: attribute(tree, NORMAL_ATTRIBUTE, "Vector")}, **settings)


def leaf_shader(tree: Tree, colour: Node) -> Node:
    return tree.add("ShaderNodeAddShader", {
        0: tree.add("ShaderNodeBsdfDiffuse", {"Color": colour}),
        1: tree.add("ShaderNodeBsdfTranslucent", {"Color": tree.mix(1, colour, LEAF_TRANSLUCENCY, "MULTIPLY")}),
    })


def skywardness(tree: Tree) -> Node:
    """The light in a wood comes mostly from above."""
    upward = output(tree.add("ShaderNodeSeparateXYZ", {0: shading_normal(tree)}), "Z")
    return tree.remap(upward, (-0.4, 1), (0.3, 1.3))


class PlantMaterials:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials

    def picture(self, tree: Tree, file: str) -> Node:
        """Before 3.5, Geometry Nodes turn a UV map into a plain attribute, so it has to be read as one."""
        place = {"Vector": attribute(tree, "UVMap", "Vector")}
        return tree.add("ShaderNodeTexImage", place, image=self.materials.bundle.picture(file))

    def bark(self, species: str, file: str) -> bpy.types.Material:
        material, tree = self.materials.begin(f"{species} bark", "soil")
        picture = self.picture(tree, file)
        relief = {"Height": picture, "Distance": BARK_RELIEF, "Normal": shading_normal(tree)}
        colour = varied(tree, picture, BARK_VARIETY)
        bare = matte(tree, colour, Normal=tree.add("ShaderNodeBump", relief))
        surface = self.materials.in_woodland(tree, bare, colour, skywardness(tree))
        tree.finish("ShaderNodeOutputMaterial", self.materials.hazy(tree, surface))
        return material

    def leaves(self, species: str, file: str, is_deciduous: bool) -> bpy.types.Material:
        """A card is lit as it lies: tracing the light through the crown gives the crown its form."""
        material, tree = self.materials.begin(f"{species} leaves", "broadleafCanopy")
        picture = self.picture(tree, file)
        colour = varied(tree, picture, LEAF_VARIETY)
        if is_deciduous and self.materials.bundle.world["isAutumn"]:
            colour = turned(tree, colour)
        leaf = leaf_shader(tree, colour)
        solid = tree.math("GREATER_THAN", output(picture, "Alpha"), LEAF_CUTOFF)
        shading = tree.remap(output(tree.add("ShaderNodeLightPath"), "Is Shadow Ray"), (0, 1), (1, LEAF_SHADE))
        surface = self.materials.in_woodland(tree, leaf, colour, skywardness(tree))
        cut_out(material, tree, self.materials.hazy(tree, surface), tree.math("MULTIPLY", solid, shading))
        return material
