"""Reads a bundle: world.json, and the arrays and pictures that it points to."""
from __future__ import annotations

import json
import math
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from numpy.typing import NDArray

FORMAT = 1
DTYPES = {"float16": "<f2", "float32": "<f4", "uint16": "<u2", "uint32": "<u4"}

Array = NDArray[Any]
Colour = tuple[float, float, float, float]
Record = dict[str, Any]


class Bundle:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.world: Record = json.loads((folder / "world.json").read_text(encoding="utf-8"))
        if self.world.get("bundleFormat") != FORMAT:
            raise ValueError(f"{folder / 'world.json'} does not describe a bundle of format {FORMAT}")

    @property
    def diagonal(self) -> float:
        return math.hypot(*self.world["size"])

    def path(self, file: str) -> Path:
        if Path(file).anchor or ".." in Path(file).parts:
            raise ValueError(f"{file} is outside the bundle")
        return self.folder / file

    def array(self, where: Record, width: int = 1) -> Array:
        """The numbers that a record of world.json points to, in rows of some width."""
        path = self.path(where["file"])
        values = np.fromfile(path, DTYPES[where["type"]], where["count"], offset=where["offset"])
        if len(values) != where["count"]:
            raise ValueError(f"{path} is cut off")
        return values.reshape(-1, width) if width > 1 else values

    def colour(self, name: str) -> Colour:
        red, green, blue = self.world["palette"][name]
        return red, green, blue, 1.0

    def picture(self, file: str, *, is_data: bool = False) -> bpy.types.Image:
        """An image packed into the .blend file, so that the bundle can be deleted."""
        image = bpy.data.images.load(str(self.path(file)))
        if is_data:
            image.colorspace_settings.is_data = True
        image.pack()
        image.filepath_raw = image.packed_files[0].filepath = f"//textures/{image.name}"
        return image


def float_picture(name: str, pixels: Array) -> bpy.types.Image:
    """Rows of RGBA from the bottom up, packed into the .blend file as they are."""
    rows, columns, _ = pixels.shape
    image = bpy.data.images.new(name, columns, rows, alpha=True, float_buffer=True, is_data=True)
    image.alpha_mode = "CHANNEL_PACKED"
    image.pixels.foreach_set(np.ascontiguousarray(pixels, np.float32).ravel())
    image.pack()
    return image
