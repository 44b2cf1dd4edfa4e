// The one description of a world from which the glTF file and the Blender bundle are both written. Z is up.
import type { Landscape } from '../../shared/landscape/landscape';
import type { PlantShape } from '../../shared/landscape/plantModel';
import type { Atmosphere } from '../../shared/world/sky';
import type { SceneAnimation } from './animation';
import type { Plants } from './plants/stand';
import type { ExportedFocus, Terrain } from './terrain';
import type { SceneCamera, SceneSun } from './view';
import type { LavaFilm } from '../../shared/motion/lava';
import type { SceneWind } from './motion/windSamples';
import type { Air, Winds } from '../../shared/motion/wind';
import type { AirLayers } from '../../shared/sky/airLayers';
import type { MapName } from '../../shared/export/settings';

/** A species as it is drawn. Its pictures are PNG files. */
export interface Prototype {
  readonly species: string;
  /** What the artist calls it, which may be any text. */
  readonly name: string;
  readonly bark: Uint8Array;
  /** Null if it has no foliage. */
  readonly leaves: Uint8Array | null;
  readonly isDeciduous: boolean;
  readonly shapes: readonly PlantShape[];
}

export interface Scene {
  readonly landscape: Landscape;
  readonly terrain: Terrain;
  readonly focus?: ExportedFocus;
  /** The names of the layers that the ground and the water are called after. */
  readonly groundLayer: string;
  readonly waterLayer: string;
  /** The layers that built roads. */
  readonly pathLayers: readonly { readonly id: string; readonly name: string }[];
  /** A PNG file that spans the world from edge to edge, with north at the top. */
  readonly colourMap: Uint8Array;
  readonly plants: Plants;
  /** Only the species that grow in this world. */
  readonly prototypes: readonly Prototype[];
  readonly sun: SceneSun;
  readonly atmosphere: Atmosphere;
  /** As the scene's camera has them at the first frame. */
  readonly airLayers: AirLayers;
  readonly isAutumn: boolean;
  readonly camera: SceneCamera;
  readonly animation: SceneAnimation;
  readonly wind: SceneWind;
  /** Those of every layer, exported or not. */
  readonly winds: Winds;
  readonly films: readonly LavaFilm[];
  /** By id. */
  readonly layerNames: Readonly<Record<string, string>>;
  readonly hasHorizon: boolean;
  /** False if the artist has left it out. Other layers that are left out are missing from the landscape. */
  readonly hasGround: boolean;
  readonly hasWater: boolean;
  /** As it was asked for, if it was. */
  readonly meshError?: number;
  /** A field that the terrain is to carry beside the usual ones. */
  readonly field?: MapName;
  /** The air at some frames. */
  readonly airs: readonly { readonly frame: number; readonly air: Air }[];
}
