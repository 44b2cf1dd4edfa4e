"""Prints the particles, flocks and buildings of the open file at a frame, and the colours of a tiny render."""
import json
import sys
import tempfile

import bpy
import numpy as np

scene = bpy.context.scene
scene.frame_set(int(sys.argv[-1]))
graph = bpy.context.evaluated_depsgraph_get()
found = {"instances": {}, "volumes": {}}
for instance in graph.object_instances:
    if instance.is_instance and instance.object.type == "MESH":
        matrix = instance.matrix_world
        corners = [list(matrix @ vertex.co) for vertex in instance.object.data.vertices]
        middle = (np.min(corners, axis=0) + np.max(corners, axis=0)) / 2
        found["instances"].setdefault(instance.parent.name, []).append(middle.tolist())
    elif instance.is_instance and instance.object.type == "VOLUME":
        found["volumes"][instance.parent.name] = found["volumes"].get(instance.parent.name, 0) + 1
flock = scene.objects["Gulls"].evaluated_get(graph)
found["gulls"] = [list(vertex.co) for vertex in flock.data.vertices]
found["materials"] = [material.name for material in scene.objects["Hamlet buildings"].data.materials]

scene.render.resolution_x, scene.render.resolution_y, scene.cycles.samples = 32, 16, 8
scene.cycles.use_denoising = False
found["colours"] = {}
with tempfile.TemporaryDirectory() as folder:
    for name in ("Fire", "Smoke", "Nothing"):
        scene.camera, scene.render.filepath = scene.objects[f"At {name}"], f"{folder}/{name}.png"
        bpy.ops.render.render(write_still=True)
        pixels = np.array(bpy.data.images.load(scene.render.filepath).pixels).reshape(16, 32, 4)
        found["colours"][name] = pixels[6:10, 14:18, :3].mean(axis=(0, 1)).tolist()
print("SWARMS", json.dumps(found))
