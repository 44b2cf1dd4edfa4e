"""The scene itself: its camera, and how it is rendered and shown."""
from __future__ import annotations

import sys
from contextlib import suppress

import bpy
from mathutils import Euler, Vector

from .bundle import Bundle, Record
from .meshes import add_object, name_after

STARTUP_OBJECTS = {"Cube", "Light", "Camera"}
HALF_WHITE, CONTRAST = 0.76, 1.36
SAMPLES = 128
#: Sunlit snow and lava would otherwise speckle the shade.
BRIGHTEST_BOUNCE = 4
#: Each gap between leaves costs a ray one of these, and a ray that runs out turns black.
TRANSPARENT_BOUNCES = 128
#: A viewport's depth buffer flickers if its far clip is many more times its near one than this.
VIEWPORT_DEPTH_RATIO = 50_000


def holds_no_work() -> bool:
    """Whether this is the scene that Blender starts with."""
    if bpy.data.filepath or not set(bpy.data.objects.keys()) <= STARTUP_OBJECTS:
        return False
    return all(len(mesh.vertices) == 8 for mesh in bpy.data.meshes)


def empty_scene() -> bpy.types.Scene:
    """The startup scene, cleared; or else a new scene, which leaves the artist's work alone."""
    if holds_no_work():
        data = bpy.data
        data.batch_remove([*data.objects, *data.collections, *data.meshes, *data.materials,
                           *data.lights, *data.cameras, *data.worlds])
        return bpy.context.scene
    scene = bpy.data.scenes.new("Fellform")
    for window in bpy.context.window_manager.windows:
        window.scene = scene
    return scene


def aim_rotation(aim: Record) -> Euler:
    return Euler((aim["tilt"], 0, aim["turn"]))


def make_camera(scene: bpy.types.Scene, view: Record) -> bpy.types.Object:
    camera = bpy.data.cameras.new(name_after(view["name"]))
    camera.sensor_fit, camera.sensor_width, camera.lens = "HORIZONTAL", view["sensorWidth"], view["focalLength"]
    camera.clip_start, camera.clip_end = view["clip"]
    obj = add_object(scene.collection, camera, "camera", view["name"])
    obj.location, obj.rotation_euler = view["position"], aim_rotation(view["aim"])
    return obj


def has_denoiser() -> bool:
    """Some builds lack OpenImageDenoise yet have it switched on, and then refuse to render."""
    return bool(getattr(sys.modules.get("_cycles"), "with_openimagedenoise", False))


def set_up_film(view: bpy.types.ColorManagedViewSettings) -> None:
    """The viewport's curve from light to the screen, `shaders/film.glsl`, is the same in every version."""
    # A studio's own colour configuration may lack the plain transform, and then its default stands.
    with suppress(TypeError):
        view.view_transform = "Standard"
        view.use_curve_mapping = True
        white = HALF_WHITE * 10 ** (1 / CONTRAST)
        view.curve_mapping.white_level = (white, white, white)
        for share in (0.008, 0.02, 0.045, 0.085, 0.14, 0.21, 0.31, 0.46, 0.7):
            response = (share * white / HALF_WHITE) ** CONTRAST
            view.curve_mapping.curves[3].points.new(share, 1.1 * response / (response + 1))
        view.curve_mapping.update()


def set_up_render(scene: bpy.types.Scene) -> None:
    scene.unit_settings.system = "METRIC"
    set_up_film(scene.view_settings)
    if not hasattr(scene, "cycles"):
        return
    scene.render.engine = "CYCLES"
    cycles = scene.cycles
    cycles.samples, cycles.use_denoising = SAMPLES, has_denoiser()
    cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces, cycles.transmission_bounces = 4, 2, 2, 2
    cycles.transparent_max_bounces = TRANSPARENT_BOUNCES
    cycles.sample_clamp_indirect = BRIGHTEST_BOUNCE
    cycles.caustics_reflective = cycles.caustics_refractive = False


def set_up_viewports(bundle: Bundle) -> None:
    """Every workspace's 3D view starts where the camera is, and sees as far."""
    view = bundle.world["camera"]
    rotation = aim_rotation(view["aim"]).to_quaternion()
    near, far = view["clip"]
    spaces = (space for screen in bpy.data.screens for area in screen.areas for space in area.spaces)
    for space in spaces:
        if space.type != "VIEW_3D":
            continue
        space.clip_start, space.clip_end = max(near, far / VIEWPORT_DEPTH_RATIO), far
        space.shading.color_type = "TEXTURE"
        space.overlay.show_floor = False
        region = space.region_3d
        region.view_rotation, region.view_distance = rotation, view["focus"]
        region.view_location = Vector(view["position"]) + rotation @ Vector((0, 0, -view["focus"]))
