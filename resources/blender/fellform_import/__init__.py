"""Builds a Fellform bundle as a Blender scene made only of stock nodes, which needs no script afterwards.

One code path serves Blender 3.4 to 5.x: it asks whether a feature exists, picks sockets by name among those
that are enabled, and keeps values on nodes and never on modifiers.
"""
from __future__ import annotations

from pathlib import Path

import bpy

from .animation import add_animation
from .bundle import Bundle
from .grass import add_grass
from .lava import add_lava
from .materials import Materials
from .ocean import add_ocean
from .plants import add_plants
from .roads import add_roads
from .scene import add_camera, empty_scene, set_up_render, set_up_viewports
from .sky import add_sky, add_sun
from .terrain import add_terrain
from .water import add_water
from .wind import add_wind


def announce(percent: int, step: str) -> None:
    """Fellform reads these lines to show progress."""
    print(f"Fellform: {percent}% {step}", flush=True)


def import_world(folder: Path, blend_file: Path | None = None) -> None:
    bundle = Bundle(folder)
    scene = empty_scene()
    materials = Materials(bundle)

    announce(10, "building the terrain")
    add_terrain(scene, bundle, materials)
    add_water(scene, bundle, materials)
    add_roads(scene, bundle, materials)
    announce(55, "planting")
    wind = add_wind(scene, bundle)
    add_plants(scene, bundle, materials, wind)
    add_grass(scene, bundle, materials, wind)

    add_sun(scene, bundle)
    add_sky(scene, bundle)
    add_camera(scene, bundle)
    add_ocean(scene, bundle, materials)
    add_lava(scene, bundle, materials)
    add_animation(scene, bundle)
    set_up_render(scene)
    set_up_viewports(bundle)

    if blend_file:
        announce(70, "saving")
        bpy.ops.wm.save_as_mainfile(filepath=str(blend_file.resolve()), compress=True, relative_remap=False)
