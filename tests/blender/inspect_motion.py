"""Prints samples of what moves in the open file, at some frames."""
import json
import sys

import bpy
import numpy as np
from mathutils import Vector


def values(mesh, name, width):
    found = np.empty(width * len(mesh.vertices), np.float32)
    mesh.attributes[name].data.foreach_get("vector" if width == 3 else "value", found)
    return found.reshape(-1, width)


def places(mesh):
    found = np.empty(3 * len(mesh.vertices), np.float32)
    mesh.vertices.foreach_get("co", found)
    return found.reshape(-1, 3)


def moment(scene, frame):
    scene.frame_set(frame)
    graph = bpy.context.evaluated_depsgraph_get()
    sea, lava = (
        next(obj for obj in scene.objects if obj.get("fellform") == role).evaluated_get(graph)
        for role in ("ocean", "lava")
    )
    waves = np.hstack(
        [values(sea.data, "resting", 3), values(sea.data, "cell", 1), places(sea.data)]
    )
    things = {"grass": [], "plants": []}
    for instance in graph.object_instances:
        role = instance.parent.get("fellform") if instance.is_instance else None
        if role in things:
            matrix, vertices = instance.matrix_world, instance.object.data.vertices
            # A tuft's first blade has ten vertices, from its root to its tip.
            joints = [(vertices[i].co + vertices[i + 1].co) / 2 for i in range(0, 10, 2)]
            line = joints if role == "grass" else [Vector((0, 0, 0)), Vector((0, 0, 1))]
            # Each blade has a droop of its own, so the tuft's lean is that of its first twelve together.
            lean = sum((vertices[i + 8].co - vertices[i].co for i in range(0, 120, 10)), Vector()) / 12
            ends = [list(matrix.to_quaternion() @ lean), list(matrix.translation)]
            things[role].append([list(matrix @ point) for point in line] + ends)
    return {
        "sea": waves[::97].tolist(),
        "lava": (places(lava.data) + lava.location)[
            values(lava.data, "melt", 3)[:, 0] > 0
        ].tolist(),
        "grass": sorted(things["grass"], key=lambda tuft: tuft[-1])[::10],
        "plants": things["plants"],
    }


if __name__ == "__main__":
    print("MOTION", json.dumps([moment(bpy.context.scene, frame) for frame in json.loads(sys.argv[-1])]))
