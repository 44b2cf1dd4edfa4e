"""Writes node trees as expressions: `add` takes a node's inputs, and gives the node back."""
from __future__ import annotations

from typing import Any, Iterable

import bpy

Node = Any
Socket = Any

COLUMN_WIDTH = 280
ROW_HEIGHT = 260


def pick(sockets: Iterable[Socket], name: str | int) -> Socket:
    """A socket among those that the node's settings enable. "Old|New" names one that was renamed."""
    enabled = [socket for socket in sockets if socket.enabled]
    if isinstance(name, int):
        return enabled[name]
    for socket in enabled:
        if socket.name in name.split("|"):
            return socket
    raise KeyError(f"Blender {bpy.app.version_string} has no socket called {name}")


def output(node: Node, name: str | int = 0) -> Socket:
    return pick(node.outputs, name)


def key(owner: bpy.types.bpy_struct, frame: int, **values: object) -> None:
    """This works the same with the slotted actions of Blender 4.4 and later, as editing curves would not."""
    for name, value in values.items():
        setattr(owner, name, value)
        owner.keyframe_insert(name, frame=frame)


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
    def group(
        cls, name: str, kind: str, carries: str | dict[str, str], gives: dict[str, str] | None = None,
    ) -> Tree:
        """A group with sockets of some names and types, or with one input and one output of one type."""
        takes = {carries: carries} if isinstance(carries, str) else carries
        tree = bpy.data.node_groups.new(name, kind)
        for side, sockets in (("INPUT", takes), ("OUTPUT", gives or takes)):
            for label, socket_type in sockets.items():
                if hasattr(tree, "interface"):
                    tree.interface.new_socket(label, in_out=side, socket_type=f"NodeSocket{socket_type}")
                else:
                    (tree.inputs if side == "INPUT" else tree.outputs).new(f"NodeSocket{socket_type}", label)
        return cls(tree)

    def add(self, kind: str, inputs: dict[Any, Any] | None = None, **settings: Any) -> Node:
        """An input may be a value, a socket, or a node, which stands for its first output."""
        node = self.tree.nodes.new(kind)
        for name, value in settings.items():
            setattr(node, name, value)
        for socket, value in (inputs or {}).items():
            source = output(value) if isinstance(value, bpy.types.Node) else value
            if isinstance(source, bpy.types.NodeSocket):
                self.tree.links.new(source, pick(node.inputs, socket))
            else:
                pick(node.inputs, socket).default_value = source
        return node

    def math(self, operation: str, *operands: Any) -> Node:
        return self.add("ShaderNodeMath", dict(enumerate(operands)), operation=operation)

    def remap(self, value: Any, source: tuple[Any, Any], target: tuple[Any, Any]) -> Node:
        return self.add("ShaderNodeMapRange", dict(enumerate([value, *source, *target])))

    def smooth(self, value: Any, source: tuple[Any, Any], target: tuple[Any, Any] = (0, 1)) -> Node:
        inputs = dict(enumerate([value, *source, *target]))
        return self.add("ShaderNodeMapRange", inputs, interpolation_type="SMOOTHSTEP")

    def value(self, label: str, number: float) -> Node:
        """A number that the artist may want to find and change."""
        node = self.add("ShaderNodeValue", label=label)
        output(node).default_value = number
        return node

    def call(self, group: bpy.types.NodeTree, *inputs: Any) -> Node:
        kind = "ShaderNodeGroup" if self.tree.type == "SHADER" else "GeometryNodeGroup"
        return self.add(kind, dict(enumerate(inputs)), node_tree=group)

    def exp(self, *factors: Any) -> Node:
        return self.math("EXPONENT", self.product(*factors))

    def sum(self, first: Any, *others: Any) -> Node:
        for other in others:
            first = self.math("ADD", first, other)
        return first

    def scaled(self, vector: Any, *factors: Any) -> Node:
        return self.vector("SCALE", vector, self.product(*factors))

    def product(self, first: Any, *others: Any) -> Node:
        for other in others:
            first = self.math("MULTIPLY", first, other)
        return first

    def vector(self, operation: str, *operands: Any) -> Node:
        return self.add("ShaderNodeVectorMath", dict(enumerate(operands)), operation=operation)

    def split(self, vector: Any) -> list[Socket]:
        return list(self.add("ShaderNodeSeparateXYZ", {0: vector}).outputs)

    def join(self, *parts: Any) -> Node:
        return self.add("ShaderNodeCombineXYZ", dict(enumerate(parts)))

    def turned(self, vector: Any, angle: Any) -> Node:
        """Anticlockwise from above."""
        return self.add("ShaderNodeVectorRotate", {"Vector": vector, "Angle": angle}, rotation_type="Z_AXIS")

    def between(self, share: Any, first: Any, second: Any) -> Node:
        """Mixes two vectors."""
        return self.vector("ADD", first, self.vector("SCALE", self.vector("SUBTRACT", second, first), share))

    def mix(self, share: Any, first: Any, second: Any, blend: str = "MIX") -> Node:
        return self.add("ShaderNodeMix", {0: share, 1: first, 2: second}, data_type="RGBA", blend_type=blend)

    def finish(self, kind: str, *results: Any, **named: Any) -> None:
        """Adds the output node, and sets the tree out in columns so that an artist can read it."""
        last = self.add(kind, {**dict(enumerate(results)), **named})
        depths = {last.name: 0}
        # Every node was added after those that feed it, so one pass backwards finds the longest paths.
        for link in reversed(list(self.tree.links)):
            deeper = depths.get(link.to_node.name, 0) + 1
            depths[link.from_node.name] = max(depths.get(link.from_node.name, 0), deeper)
        filled: dict[int, int] = {}
        for name, depth in depths.items():
            row = filled[depth] = filled.get(depth, -1) + 1
            self.tree.nodes[name].location = (-depth * COLUMN_WIDTH, -row * ROW_HEIGHT)
