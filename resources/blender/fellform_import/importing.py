"""The order in which a world is built, for the first time or again."""
from __future__ import annotations

from pathlib import Path

import bpy

from .animation import add_cameras, set_timeline
from .buildings import add_buildings
from .bundle import Bundle
from .flocks import add_flocks
from .grass import add_grass
from .lava import add_lava
from .liquids import add_liquids
from .materials import Materials
from .ocean import add_ocean
from .ownership import WORLD
from .particles import add_particles
from .plants import add_plants
from .roads import add_roads
from .scene import empty_scene, set_up_render, set_up_viewports
from .sky import add_sun, sky_world
from .terrain import add_terrain
from .update import Update
from .water import add_water
from .wind import add_wind

#: The scene's property that names the folder to reload from.
BUNDLE = "fellform_bundle"
SCRATCH_PREFIX = "fellform-export-"


def announce(percent: int, step: str) -> None:
    """Fellform reads these lines to show progress."""
    print(f"Fellform: {percent}% {step}", flush=True)


def build(scene: bpy.types.Scene, bundle: Bundle) -> None:
    materials = Materials(bundle)
    announce(10, "building the terrain")
    add_terrain(scene, bundle, materials)
    add_water(scene, bundle, materials)
    add_buildings(scene, materials, add_roads(scene, bundle, materials))
    announce(55, "planting")
    wind = add_wind(scene, bundle)
    add_plants(scene, bundle, materials, wind)
    add_grass(scene, bundle, materials, wind)
    add_sun(scene, bundle)
    camera = add_cameras(scene, bundle)
    add_ocean(scene, bundle, materials, camera)
    add_lava(scene, bundle, materials)
    add_liquids(scene, materials)
    add_particles(scene, materials, camera)
    add_flocks(scene, materials)
    world = sky_world(bundle, materials.daylight)
    scene.world, scene.camera = scene.world or world, scene.camera or camera


def open_earlier(blend_file: Path) -> bpy.types.Scene:
    """The scene of an earlier export. It fails unless the file is one, and this Blender can keep all of it."""
    advice = "so it was left alone. Choose another name"
    try:
        bpy.ops.wm.open_mainfile(filepath=str(blend_file), load_ui=True, use_scripts=False)
    except RuntimeError as error:
        raise ValueError(f"{blend_file.name} cannot be read, {advice}") from error
    if tuple(bpy.data.version[:2]) > bpy.app.version[:2]:
        raise ValueError(f"{blend_file.name} is from a newer Blender, {advice}, or set BLENDER to that one")
    for scene in (bpy.context.scene, *bpy.data.scenes):
        if WORLD in scene:
            return scene
    raise ValueError(f"{blend_file.name} was not made by Fellform, {advice}")


def import_world(
    folder: Path,
    blend_file: Path | None = None,
    scene: bpy.types.Scene | None = None,
) -> list[str]:
    """Builds a bundle as a new scene, or updates one. It gives the names of what the artist had changed."""
    bundle, is_new = Bundle(folder), scene is None
    scene = scene or empty_scene()
    with Update(scene) as update:
        build(scene, bundle)
    set_timeline(scene, bundle)
    if not folder.name.startswith(SCRATCH_PREFIX):
        scene[BUNDLE] = str(folder)
    if is_new:
        set_up_render(scene)
        set_up_viewports(bundle)
    if blend_file:
        announce(70, "saving")
        bpy.ops.wm.save_as_mainfile(filepath=str(blend_file.resolve()), compress=True, relative_remap=False)
    return update.kept
