"""Puffs as a true volume: smoke that scatters light, or fire that gives it off.

Blender's Points to Volume has one density, so each of some bands of age is a volume of its own.
Its density is chosen so that it stops as much light as the puffs that it stands for.
"""
from __future__ import annotations

from typing import Any

import bpy
import numpy as np

from .bundle import Array, Record
from .geometry import named
from .materials import Materials, noise
from .meshes import name_after
from .nodes import Node, Tree, output

BANDS = (0, 0.06, 0.16, 0.3, 0.48, 0.7, 0.94)
#: The share of its square that a soft puff covers.
PUFF_COVER = 0.3
VOXELS_ACROSS = 7
#: A volume fades in over three voxels, which leaves about this share of it.
FILLED = 0.45
SAMPLED_FRAMES = 6
#: A flame stops less light than it gives, and so is brightest where it is deepest.
FLAME = (0.35, 0.6)
#: What light that bounces within the smoke would add, as shares of the sky's and of the sun's.
BOUNCED = (0.5, 0.16)


def opacity_at(look: Record, age: Array) -> Array:
    shares = np.clip([age / max(look["fadeIn"], 1e-6), (1 - age) / max(look["fadeOut"], 1e-6)], 0, 1)
    opacity: Array = look["opacity"] * (shares * shares * (3 - 2 * shares)).prod(axis=0)
    return opacity


def extinction_of(look: Record, tracks: Array, ages: tuple[float, float], width: float) -> float:
    """Per metre: the area that a band's puffs block, over the room that they take up."""
    blocked, room = 0.0, 0.0
    for frame in tracks[:: max(1, len(tracks) // SAMPLED_FRAMES)]:
        puffs = frame[(frame[:, 3] >= ages[0]) & (frame[:, 3] < ages[1])]
        blocked += PUFF_COVER * width**2 * float(opacity_at(look, puffs[:, 3]).sum())
        corners = np.indices((2, 2, 2)).reshape(3, -1).T
        cells = (np.floor(2 * puffs[:, None, :3] / width - 0.5) + corners).reshape(-1, 3)
        room += FILLED * (width / 2) ** 3 * len(np.unique(cells, axis=0))
    return blocked / room if room else 0.0


def band_material(
    materials: Materials, name: str, look: Record, colour: Array, extinction: float, width: float
) -> Any:
    material = bpy.data.materials.new(name)
    material.diffuse_color = (*colour, 1)
    tree = Tree.of(material)
    now = materials.daylight.now(tree)
    rising = tree.join(0, 0, tree.product(now["Seconds"], width**0.5))
    place = tree.vector("SUBTRACT", output(tree.add("ShaderNodeNewGeometry"), "Position"), rising)
    billows = tree.smooth(noise(tree, 0.55 * width, 3, at=place), (0.36, 0.64), (0.1, 1.9))
    fog = output(tree.add("ShaderNodeAttribute", attribute_name="density"), "Fac")
    density = tree.product(fog, billows, tree.value("Density", extinction))
    if look["brightness"] > 0:
        inputs = {"Color": (0, 0, 0, 1), "Emission Color": (*colour, 1)}
        glow = tree.product(density, billows, tree.value("Glow", FLAME[1] * look["brightness"]))
        density = tree.product(density, FLAME[0])
    else:
        bounced = tree.vector(
            "ADD", tree.scaled(now["Ambient"], BOUNCED[0]), tree.scaled(now["Sun"], BOUNCED[1])
        )
        inputs = {"Color": (*colour, 1), "Emission Color": tree.vector("MULTIPLY", bounced, tuple(colour))}
        glow = density
    volume = tree.add(
        "ShaderNodeVolumePrincipled",
        {**inputs, "Density": density, "Density Attribute": "", "Emission Strength": glow},
    )
    tree.finish("ShaderNodeOutputMaterial", Volume=volume)
    return material


def as_volume(
    tree: Tree, points: Node, materials: Materials, swarm: Record, tracks: Array, traits: Array
) -> Node:
    look, bands = swarm["look"], []
    first, last = traits[:, 2:5].mean(axis=0), traits[:, 5:8].mean(axis=0)
    for number, ages in enumerate(zip(BANDS, BANDS[1:])):
        age = sum(ages) / 2
        width = max(look["size"] * (1 + (look["growth"] - 1) * age), 1e-3)
        is_outside = tree.math(
            "GREATER_THAN", tree.math("ABSOLUTE", tree.math("SUBTRACT", named(tree, "age"), age)), age - ages[0]
        )
        own = tree.add("GeometryNodeDeleteGeometry", {"Geometry": points, "Selection": is_outside})
        inputs = {
            "Points": own,
            "Voxel Size": width / VOXELS_ACROSS,
            "Radius": tree.product(named(tree, "width"), 0.55),
        }
        volume = tree.add("GeometryNodePointsToVolume", inputs, resolution_mode="VOXEL_SIZE")
        name, extinction = name_after(swarm["layer"], f"age {number + 1}"), extinction_of(
            look, tracks, ages, width
        )
        material = band_material(materials, name, look, first + (last - first) * age, extinction, width)
        bands.append(tree.add("GeometryNodeSetMaterial", {"Geometry": volume, "Material": material}))
    together = tree.add("GeometryNodeGeometryToInstance")
    for band in bands:
        tree.tree.links.new(output(band), together.inputs[0])
    return together
