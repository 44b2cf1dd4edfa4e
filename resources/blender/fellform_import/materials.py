"""How everything looks. Pictures give the broad colours, and noise in metres gives the detail close up."""
from __future__ import annotations

from typing import Any

import bpy

from .bundle import Bundle, Colour
from .focus import Look, focused_look
from .geometry import uv_on
from .haze import haze_group, keep_from_lighting, view_distance, woodland_group
from .nodes import Node, Tree, output

SPECULAR = "Specular|Specular IOR Level"
#: From afar a river is mostly reflected sky.
FAR_RIVER: Colour = (0.16, 0.34, 0.5, 1)
#: The ground starts to show rivers wider than they are at the first distance, and does so fully at the second.
FAR_RIVER_METRES = (1500, 7000)
#: The floor of a forest is seen in full up to the first distance, and not at all beyond the second.
FOREST_FLOOR_METRES = (80, 400)
MOSS: Colour = (0.045, 0.07, 0.016, 1)
LITTER_GAIN = 1.7
#: Long grass shades itself, so the ground that stands in for it is darker than its blades.
SWARD_GAIN = 0.85
RIPPLE_STEEPNESS = 0.04
#: The rivers' attribute for the share of white water: 1 on waterfalls, and less in rapids.
FOAM_ATTRIBUTE = "foam"
FOAM: Colour = (0.8, 0.85, 0.87, 1)


def noise(tree: Tree, metres: float, octaves: int, squash: tuple[float, float, float] = (1, 1, 1)) -> Node:
    """Fractal noise about 0.5, whose largest features have some width."""
    position = output(tree.add("ShaderNodeNewGeometry"), "Position")
    place = tree.add("ShaderNodeVectorMath", {0: position, 1: squash}, operation="MULTIPLY")
    inputs = {"Vector": place, "Scale": 1 / metres, "Detail": octaves, "Roughness": 0.65}
    return tree.add("ShaderNodeTexNoise", inputs, label=f"{metres:g} m noise")


def swing(tree: Tree, signal: Node, middle: float, reach: float) -> Node:
    """A value that noise moves either way from a middle."""
    return tree.remap(signal, (0.3, 0.7), (middle - reach, middle + reach))


def adjust(tree: Tree, colour: Any, **changes: Any) -> Node:
    return tree.add("ShaderNodeHueSaturation", {"Color": colour, **changes})


def matte(tree: Tree, colour: Any, **inputs: Any) -> Node:
    return tree.add("ShaderNodeBsdfPrincipled", {"Base Color": colour, "Roughness": 1, SPECULAR: 0, **inputs})


def rippled(
    tree: Tree, colour: Any, *, ripple_metres: float, roughness: float, steepness: float = RIPPLE_STEEPNESS,
) -> Node:
    ripples = {"Height": noise(tree, ripple_metres, 2), "Distance": ripple_metres * steepness}
    bump = tree.add("ShaderNodeBump", ripples)
    return matte(tree, colour, **{SPECULAR: 0.35}, Roughness=roughness, Normal=bump)


def cut_out(material: bpy.types.Material, tree: Tree, shader: Node, opacity: Node) -> None:
    """Finishes a material that has holes."""
    gap = tree.add("ShaderNodeBsdfTransparent")
    tree.finish("ShaderNodeOutputMaterial", tree.add("ShaderNodeMixShader", {0: opacity, 1: gap, 2: shader}))
    if not hasattr(material, "surface_render_method"):  # Before 4.2, Eevee must be told about them.
        material.blend_method = material.shadow_method = "CLIP"


class Materials:
    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.haze = haze_group(bundle)
        self.woodland = woodland_group(bundle)
        self.ground_picture = bundle.picture(bundle.world["terrain"]["picture"])
        grass = bundle.world["grass"]
        self.sward_pictures = {
            name: bundle.picture(grass[name], is_data=name == "form") for name in ("look", "form") if grass
        }

    def sward(self, tree: Tree, name: str) -> Node:
        """The long grass here: its look has colour and density, and its form height and flowers."""
        here, image = output(tree.add("ShaderNodeNewGeometry"), "Position"), self.sward_pictures[name]
        place = uv_on(tree, self.bundle.world["grass"]["grid"], here)
        image.alpha_mode = "CHANNEL_PACKED"
        return tree.add("ShaderNodeTexImage", {"Vector": place}, image=image, extension="EXTEND")

    def begin(self, name: str, palette_name: str) -> tuple[bpy.types.Material, Tree]:
        material = bpy.data.materials.new(name)
        material.diffuse_color = self.bundle.colour(palette_name)
        keep_from_lighting(material)
        return material, Tree.of(material)

    def hazy(self, tree: Tree, shader: Node) -> Node:
        return tree.add("ShaderNodeGroup", {0: shader}, node_tree=self.haze)

    def in_woodland(self, tree: Tree, shader: Node, colour: Any, share: Any) -> Node:
        light = tree.add("ShaderNodeGroup", {0: colour}, node_tree=self.woodland)
        glow = tree.add("ShaderNodeEmission", {"Color": light, "Strength": share})
        return tree.add("ShaderNodeAddShader", {0: shader, 1: glow})

    def ground_colour(self, tree: Tree) -> Node:
        picture = tree.add("ShaderNodeTexImage", image=self.ground_picture, extension="EXTEND")
        tree.tree.nodes.active = picture  # The solid viewport shows the active image.
        return picture

    def with_forest_floor(self, tree: Tree, picture: Node, wooded: Node, tufts: Node) -> Node:
        """The picture has the crowns' colour, to stand in for thinned trees. Close up it is litter."""
        mossy = tree.remap(tree.math("MULTIPLY_ADD", tufts, 0.4, noise(tree, 7, 2)), (0.66, 0.78), (0, 1))
        litter = adjust(tree, tree.mix(mossy, self.bundle.colour("forestFloor"), MOSS),
                        Value=swing(tree, noise(tree, 0.12, 1), LITTER_GAIN, 0.8))
        nearness = tree.remap(view_distance(tree), FOREST_FLOOR_METRES, (1, 0))
        return tree.mix(tree.math("MULTIPLY", nearness, wooded), picture, litter)

    def ground(self) -> bpy.types.Material:
        material, tree = self.begin("Ground", "dryGrass")
        masks = self.bundle.picture(self.bundle.world["terrain"]["masks"], is_data=True)
        covers = tree.add("ShaderNodeTexImage", image=masks, extension="EXTEND")
        rock, river, snow = tree.add("ShaderNodeSeparateColor", {0: covers}).outputs
        tufts, patches, crags = noise(tree, 0.9, 3), noise(tree, 24, 3), noise(tree, 110, 6, squash=(1, 1, 1.6))

        plain = self.ground_colour(tree)
        picture, rock, snow, normal, focused = focused_look(self.bundle, tree, Look(plain, rock, snow))
        tree.tree.nodes.active = plain
        wooded = tree.remap(output(covers, "Alpha"), (0.4, 0.85), (1, 0))
        soft = self.with_forest_floor(tree, picture, wooded, tufts)
        if self.sward_pictures:
            sward = self.sward(tree, "look")
            soft = tree.mix(output(sward, "Alpha"), soft, adjust(tree, sward, Value=SWARD_GAIN))
            tree.tree.nodes.active = plain
        turf = adjust(tree, soft, Hue=swing(tree, patches, 0.5, -0.025),
                      Value=tree.math("MULTIPLY", swing(tree, tufts, 1, 0.55), swing(tree, patches, 1, 0.3)))
        # Noise folded about its middle has sharp creases, which read as the joints of a crag.
        creases = tree.math("ABSOLUTE", tree.math("SUBTRACT", crags, 0.5))
        shade = tree.math("MULTIPLY", tree.remap(creases, (0, 0.07), (0.6, 1.05)), swing(tree, tufts, 1, 0.35))
        stone = adjust(tree, picture, Value=tree.math("MULTIPLY", shade, swing(tree, patches, 1, 0.3)))
        colour = tree.mix(snow, tree.mix(rock, turf, stone), picture)

        far_river = tree.math("MULTIPLY", river, tree.remap(view_distance(tree), FAR_RIVER_METRES, (0, 1)))
        depth = tree.remap(tree.math("MULTIPLY_ADD", snow, 0.4, rock), (0, 1), (4, 30))
        relief = {"Height": crags, "Distance": depth}
        if normal:
            painted = tree.remap(focused, (0, 1), (1, 0.3))
            relief.update(Normal=normal, Distance=tree.math("MULTIPLY", depth, painted))
        bump = tree.add("ShaderNodeBump", relief)
        bare = matte(tree, tree.mix(far_river, colour, FAR_RIVER), Normal=bump)
        surface = self.in_woodland(tree, bare, colour, wooded)
        tree.finish("ShaderNodeOutputMaterial", self.hazy(tree, surface))
        return material

    def cut_earth(self) -> bpy.types.Material:
        material, tree = self.begin("Cut earth", "darkRock")
        beds = tree.remap(noise(tree, self.bundle.diagonal / 8, 4, squash=(1, 1, 30)), (0.3, 0.7), (0, 1))
        colour = tree.mix(beds, self.bundle.colour("darkRock"), self.bundle.colour("soil"))
        tree.finish("ShaderNodeOutputMaterial", self.hazy(tree, matte(tree, adjust(tree, colour, Value=0.55))))
        return material

    def cut_sea(self) -> bpy.types.Material:
        material, tree = self.begin("Cut sea", "deepWater")
        tree.finish("ShaderNodeOutputMaterial", self.hazy(tree, matte(tree, self.bundle.colour("deepWater"))))
        return material

    def still_water(self, name: str) -> bpy.types.Material:
        """It takes its colour from the ground's picture, where the bed is painted by depth."""
        material, tree = self.begin(name, "deepWater")
        surface = rippled(tree, self.ground_colour(tree), ripple_metres=6, roughness=0.1)
        tree.finish("ShaderNodeOutputMaterial", self.hazy(tree, surface))
        return material

    def river(self, name: str) -> bpy.types.Material:
        """The ribbon's u runs from bank to bank. Noise frays its edges, which would be ruler-straight."""
        material, tree = self.begin(name, "shallowWater")
        across = tree.add("ShaderNodeSeparateXYZ", {0: output(tree.add("ShaderNodeTexCoord"), "UV")})
        fraying = swing(tree, noise(tree, 5, 3), 0.08, 0.08)
        from_bank = tree.math("SUBTRACT", tree.math("PINGPONG", across, 0.5), fraying)
        shallows = tree.mix(0.7, self.bundle.colour("shallowWater"), self.bundle.colour("soil"))
        near = tree.mix(tree.remap(from_bank, (0, 0.25), (0, 1)), shallows, self.bundle.colour("deepWater"))
        farness = tree.remap(view_distance(tree), (0, FAR_RIVER_METRES[0]), (0.05, 0.6))
        colour = tree.mix(farness, near, FAR_RIVER)
        calm = rippled(tree, colour, ripple_metres=1.2, roughness=0.15)
        foam = output(tree.add("ShaderNodeAttribute", attribute_name=FOAM_ATTRIBUTE), "Fac")
        churn = tree.math("MULTIPLY", foam, swing(tree, noise(tree, 1.6, 4, squash=(1, 1, 0.25)), 1, 0.6))
        white = tree.remap(churn, (0.35, 0.75), (0, 1))
        surface = self.hazy(tree, tree.add("ShaderNodeMixShader", {0: white, 1: calm, 2: matte(tree, FOAM)}))
        cut_out(material, tree, surface, tree.math("GREATER_THAN", from_bank, 0))
        return material
