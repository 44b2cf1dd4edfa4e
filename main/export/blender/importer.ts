// The importer's Python, embedded by the bundler so that the built program stands alone.
import script from '../../../resources/blender/import_world.py?raw';
import init from '../../../resources/blender/fellform_import/__init__.py?raw';
import animation from '../../../resources/blender/fellform_import/animation.py?raw';
import bundle from '../../../resources/blender/fellform_import/bundle.py?raw';
import focus from '../../../resources/blender/fellform_import/focus.py?raw';
import haze from '../../../resources/blender/fellform_import/haze.py?raw';
import materials from '../../../resources/blender/fellform_import/materials.py?raw';
import meshes from '../../../resources/blender/fellform_import/meshes.py?raw';
import nodes from '../../../resources/blender/fellform_import/nodes.py?raw';
import plantMaterials from '../../../resources/blender/fellform_import/plant_materials.py?raw';
import plants from '../../../resources/blender/fellform_import/plants.py?raw';
import prototypes from '../../../resources/blender/fellform_import/prototypes.py?raw';
import roads from '../../../resources/blender/fellform_import/roads.py?raw';
import scene from '../../../resources/blender/fellform_import/scene.py?raw';
import sky from '../../../resources/blender/fellform_import/sky.py?raw';
import terrain from '../../../resources/blender/fellform_import/terrain.py?raw';
import water from '../../../resources/blender/fellform_import/water.py?raw';
import { SCRIPT } from './layout';

export const IMPORTER_FILES: Readonly<Record<string, string>> = {
  [SCRIPT]: script,
  'fellform_import/__init__.py': init,
  'fellform_import/animation.py': animation,
  'fellform_import/bundle.py': bundle,
  'fellform_import/focus.py': focus,
  'fellform_import/haze.py': haze,
  'fellform_import/materials.py': materials,
  'fellform_import/meshes.py': meshes,
  'fellform_import/nodes.py': nodes,
  'fellform_import/plant_materials.py': plantMaterials,
  'fellform_import/plants.py': plants,
  'fellform_import/prototypes.py': prototypes,
  'fellform_import/roads.py': roads,
  'fellform_import/scene.py': scene,
  'fellform_import/sky.py': sky,
  'fellform_import/terrain.py': terrain,
  'fellform_import/water.py': water,
};
