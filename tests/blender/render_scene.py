"""Renders the open file tiny, with its own settings otherwise, and prints the brightness of each pixel.

blender --background FILE --python render_scene.py -- OUT.png
"""
import json
import sys

import bpy
import numpy as np

WIDTH, HEIGHT = 48, 27

scene = bpy.context.scene
scene.render.resolution_x, scene.render.resolution_y, scene.cycles.samples = WIDTH, HEIGHT, 4
scene.render.filepath = sys.argv[-1]
bpy.ops.render.render(write_still=True)
pixels = np.array(bpy.data.images.load(sys.argv[-1]).pixels).reshape(HEIGHT, WIDTH, 4)
print("\nBRIGHTNESS", json.dumps(pixels[..., :3].max(axis=2).round(3).tolist()))
