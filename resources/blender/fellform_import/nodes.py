"""Writes node trees as expressions: `add` takes a node's inputs, and gives the node back."""
from __future__ import annotations

from typing import Any, Iterable

import bpy

Node = Any
Socket = Any

COLUMN_WIDTH = 280
ROW_HEIGHT = 260


def pick(sockets: Iterable[Socket], key: str | int) -> Socket:
    """A socket among those that the node's settings enable. "Old|New" names one that was renamed."""
    enabled = [socket for socket in sockets if socket.enabled]
    if isinstance(key, int):
        return enabled[key]
    for socket in enabled:
        if socket.name in key.split("|"):
            return socket
    raise KeyError(f"Blender {bpy.app.version_string} has no socket called {key}")


def output(node: Node, key: str | int = 0) -> Socket:
    return pick(node.outputs, key)


class Tree:
    def __init__(self, tree: bpy.types.NodeTree) -> None:
        self.tree = tree
        tree.nodes.clear()

    @classmethod
    def of(cls, owner: bpy.types.Material | bpy.types.World) -> Tree:
        if owner.node_tree is None:
            owner.use_nodes = True
        return cls(owner.node_tree)

    @classmethod
    def group(cls, name: str, kind: str, carries: str) -> Tree:
        """A group with one input and one output, both of the type that it carries."""
        tree = bpy.data.node_groups.new(name, kind)
        if hasattr(tree, "interface"):
            for side in ("INPUT", "OUTPUT"):
                tree.interface.new_socket(carries, in_out=side, socket_type=f"NodeSocket{carries}")
        else:
            for sockets in (tree.inputs, tree.outputs):
                sockets.new(f"NodeSocket{carries}", carries)
        return cls(tree)

    def add(self, kind: str, inputs: dict[Any, Any] | None = None, **settings: Any) -> Node:
        """An input may be a value, a socket, or a node, which stands for its first output."""
        node = self.tree.nodes.new(kind)
        for name, value in settings.items():
            setattr(node, name, value)
        for key, value in (inputs or {}).items():
            source = output(value) if isinstance(value, bpy.types.Node) else value
            if isinstance(source, bpy.types.NodeSocket):
                self.tree.links.new(source, pick(node.inputs, key))
            else:
                pick(node.inputs, key).default_value = source
        return node

    def math(self, operation: str, *operands: Any) -> Node:
        return self.add("ShaderNodeMath", dict(enumerate(operands)), operation=operation)

    def remap(self, value: Any, source: tuple[float, float], target: tuple[Any, Any]) -> Node:
        return self.add("ShaderNodeMapRange", dict(enumerate([value, *source, *target])))

    def mix(self, share: Any, first: Any, second: Any, blend: str = "MIX") -> Node:
        return self.add("ShaderNodeMix", {0: share, 1: first, 2: second}, data_type="RGBA", blend_type=blend)

    def finish(self, kind: str, result: Any) -> None:
        """Adds the output node, and sets the tree out in columns so that an artist can read it."""
        depths = {self.add(kind, {0: result}).name: 0}
        # Every node was added after those that feed it, so one pass backwards finds the longest paths.
        for link in reversed(list(self.tree.links)):
            deeper = depths.get(link.to_node.name, 0) + 1
            depths[link.from_node.name] = max(depths.get(link.from_node.name, 0), deeper)
        filled: dict[int, int] = {}
        for name, depth in depths.items():
            row = filled[depth] = filled.get(depth, -1) + 1
            self.tree.nodes[name].location = (-depth * COLUMN_WIDTH, -row * ROW_HEIGHT)
