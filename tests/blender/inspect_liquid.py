"""Prints the liquid of the open file at some frames."""
import json
import sys

import bpy

scene = bpy.context.scene
found = []
for frame in sys.argv[sys.argv.index("--") + 1:]:
    scene.frame_set(int(frame))
    graph = bpy.context.evaluated_depsgraph_get()
    liquid, logs = (scene.objects[name].evaluated_get(graph) for name in ("Liquid", "Liquid logs"))
    clouds = (each.object.data for each in graph.object_instances if each.object.type == "POINTCLOUD")
    found.append({
        "places": [list(liquid.matrix_world @ vertex.co) for vertex in liquid.data.vertices],
        "triangles": len(liquid.data.polygons),
        "specks": sum(len(cloud.points) for cloud in clouds),
        "log": [(min(parts) + max(parts)) / 2 for parts in zip(*(vertex.co for vertex in logs.data.vertices))],
    })
print("LIQUID", json.dumps(found))
