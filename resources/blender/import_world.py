"""Run `blender --python import_world.py` to build this folder's world in Blender.

To save it without opening a window:
    blender --background --python import_world.py -- --save world.blend
"""
from __future__ import annotations

import argparse
import sys
from pathlib import Path

import bpy


def bundle_folder() -> Path:
    script = Path(__file__)
    # Run from the Text Editor, __file__ holds only the name of the text.
    text = None if script.is_file() else bpy.data.texts.get(script.name)
    return Path(bpy.path.abspath(text.filepath) if text else script).resolve().parent


def main() -> None:
    parser = argparse.ArgumentParser(prog="import_world.py", description=__doc__)
    parser.add_argument("--save", type=Path, metavar="FILE", help="the .blend file to write")
    parser.add_argument("--update", type=Path, metavar="FILE", help="an earlier export to start from")
    parser.add_argument("--panel", action="store_true", help="only add the sidebar's tab, until Blender quits")
    options = parser.parse_args(sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else [])

    folder = bundle_folder()
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(folder))
    try:
        from fellform_import import import_world, open_earlier, register

        if not options.panel:
            kept = import_world(folder, options.save, options.update and open_earlier(options.update))
            if kept:
                print(f"\nFellform note: Kept your changes to {', '.join(kept)}.", flush=True)
        if (options.panel or not bpy.app.background) and not hasattr(bpy.types, "VIEW3D_PT_fellform"):
            register()
    except Exception as error:
        print(f"\nFellform failed: {str(error) or type(error).__name__}", flush=True)
        raise
    finally:
        sys.path.remove(str(folder))


if __name__ == "__main__":
    main()
