// The scale of a GeoTIFF (OGC GeoTIFF 1.1) in ground metres. Angles and Web Mercator are measured on WGS 84 at
// the centre of the image. Other projections are taken to be true to scale, and nothing is reprojected.
import type { GeoTIFFImage } from 'geotiff';
import { RADIANS_PER_DEGREE } from '../../shared/math/scalar';

const EQUATORIAL_RADIUS_METRES = 6_378_137;
const ECCENTRICITY_SQUARED = 0.006_694_379_990_14;
const FOOT = 0.3048;
const US_SURVEY_FOOT = 1200 / 3937;

// The numbers below are EPSG codes.
type ByCode = Readonly<Record<number, number | undefined>>;
const METRES_PER_UNIT: ByCode = { 9001: 1, 9002: FOOT, 9003: US_SURVEY_FOOT, 9036: 1000 };
const RADIANS_PER_UNIT: ByCode = { 9101: 1, 9104: RADIANS_PER_DEGREE / 3600, 9105: Math.PI / 200 };
const WEB_MERCATOR = [3857, 3785];
/** Runs of State Plane systems and of vertical datums that are in feet. The two feet differ by 2 in a million. */
const SYSTEMS_IN_FEET = [
  [2222, 2289],
  [2867, 2930],
  [3417, 3438],
  [5702, 5702],
  [6358, 6360],
  [8228, 8228],
  [26_729, 26_798],
  [32_001, 32_058],
];
const GEOGRAPHIC_MODEL = 2;
const NAMES_FEET = /(?<![a-z])(ft|ftus|foot|feet)(?![a-z])/i;

type GeoKeys = NonNullable<ReturnType<GeoTIFFImage['getGeoKeys']>>;

/** How the image lies in its coordinate system, in that system's units. */
interface Placement {
  /** The step in x and y from one column to the next. */
  readonly across: readonly [number, number];
  /** The same from one row to the next. */
  readonly down: readonly [number, number];
  readonly centreY: number;
}

export interface Georeference {
  readonly cell: readonly [x: number, y: number];
  readonly southFirst: boolean;
  readonly eastFirst: boolean;
  /** Metres in one stored unit of height. */
  readonly heightUnit: number;
  readonly notes: readonly string[];
}

function geoKeysOf(image: GeoTIFFImage): GeoKeys {
  try {
    return image.getGeoKeys() ?? {};
  } catch (cause) {
    throw new Error('its georeferencing is damaged', { cause });
  }
}

function placementOf(image: GeoTIFFImage): Placement | null {
  const [middleColumn, middleRow] = [image.getWidth() / 2, image.getHeight() / 2];
  const matrix = image.fileDirectory.getValue('ModelTransformation');
  if (matrix) {
    const [xAcross, xDown, , , yAcross, yDown, , yOrigin] = matrix;
    const centreY = yOrigin + yAcross * middleColumn + yDown * middleRow;
    return { across: [xAcross, yAcross], down: [xDown, yDown], centreY };
  }
  const scale = image.fileDirectory.getValue('ModelPixelScale');
  if (!scale) return null;
  const [, tieRow = 0, , , tieY = 0] = image.fileDirectory.getValue('ModelTiepoint') ?? [];
  return { across: [scale[0], 0], down: [0, -scale[1]], centreY: tieY - (middleRow - tieRow) * scale[1] };
}

/** Ground metres in a radian of longitude and in one of latitude. */
function metresPerRadian(latitude: number): [east: number, north: number] {
  const squash = 1 - ECCENTRICITY_SQUARED * Math.sin(latitude) ** 2;
  const primeVertical = EQUATORIAL_RADIUS_METRES / Math.sqrt(squash);
  return [primeVertical * Math.cos(latitude), (primeVertical * (1 - ECCENTRICITY_SQUARED)) / squash];
}

/** GeoTIFF 1.1 may leave a unit to be known from its coordinate system's code or name. */
function impliedUnit(system: number | undefined, name: string): number | undefined {
  const isListed = system && SYSTEMS_IN_FEET.some(([first, last]) => system >= first && system <= last);
  return isListed || NAMES_FEET.test(name) ? US_SURVEY_FOOT : undefined;
}

/** The names of the horizontal and the vertical system. A compound name joins them with a plus. */
function namesOf(keys: GeoKeys): [horizontal: string, vertical: string] {
  const [horizontal, vertical = ''] = String(keys.GTCitationGeoKey ?? '').split(' + ');
  return [
    `${horizontal} ${keys.PCSCitationGeoKey ?? ''}`,
    `${vertical} ${keys.VerticalCitationGeoKey ?? ''}`,
  ];
}

function linearUnit(keys: GeoKeys): number {
  const stated = METRES_PER_UNIT[keys.ProjLinearUnitsGeoKey] ?? keys.ProjLinearUnitSizeGeoKey;
  return stated ?? impliedUnit(keys.ProjectedCSTypeGeoKey, namesOf(keys)[0]) ?? 1;
}

function statedHeightUnit(keys: GeoKeys, bandUnit: string): number | undefined {
  const system = keys.VerticalCSTypeGeoKey;
  const unit = METRES_PER_UNIT[keys.VerticalUnitsGeoKey] ?? impliedUnit(system, namesOf(keys)[1]);
  if (unit) return unit;
  if (NAMES_FEET.test(bandUnit)) return FOOT;
  return system || /^m(et(re|er)s?)?$/i.test(bandUnit) ? 1 : undefined;
}

/** Ground metres in one unit of x and in one of y. */
function groundScale(keys: GeoKeys, centreY: number): number[] {
  if (keys.GTModelTypeGeoKey === GEOGRAPHIC_MODEL) {
    const radians = RADIANS_PER_UNIT[keys.GeogAngularUnitsGeoKey] ?? RADIANS_PER_DEGREE;
    return metresPerRadian(centreY * radians).map((metres) => metres * radians);
  }
  if (WEB_MERCATOR.includes(keys.ProjectedCSTypeGeoKey) || /(pseudo|web).mercator/i.test(namesOf(keys)[0])) {
    const latitude = Math.atan(Math.sinh(centreY / EQUATORIAL_RADIUS_METRES));
    const [east, north] = metresPerRadian(latitude);
    return [east / EQUATORIAL_RADIUS_METRES, (north * Math.cos(latitude)) / EQUATORIAL_RADIUS_METRES];
  }
  return [linearUnit(keys), linearUnit(keys)];
}

/** For a file that names no coordinate system: no survey has cells of a few millimetres. */
function looksLikeDegrees({ across, centreY }: Placement): boolean {
  return Math.hypot(...across) < 0.01 && Math.abs(centreY) < 90;
}

/** Null for a plain TIFF. `bandUnit` is the name that GDAL's metadata gives the unit of height, if any. */
export function georeferenceOf(image: GeoTIFFImage, bandUnit: string): Georeference | null {
  const placement = placementOf(image);
  if (!placement) return null;
  const { across, down, centreY } = placement;
  const notes: string[] = [];
  const keys = geoKeysOf(image);
  if (!keys.GTModelTypeGeoKey && !keys.ProjectedCSTypeGeoKey) {
    const inDegrees = Boolean(keys.GeographicTypeGeoKey) || looksLikeDegrees(placement);
    if (inDegrees) keys.GTModelTypeGeoKey = GEOGRAPHIC_MODEL;
    if (!keys.GeographicTypeGeoKey)
      notes.push(
        `The file names no coordinate system, so it is taken to be in ${inDegrees ? 'degrees' : 'metres'}.`,
      );
  }

  const [east, north] = groundScale(keys, centreY);
  const [x, y] = [across, down].map((step) => Math.hypot(step[0] * east, step[1] * north));
  if (!(x > 0 && y > 0 && Number.isFinite(x + y))) throw new Error('its cell size is not valid');
  const isRotated = across[1] !== 0 || down[0] !== 0;
  if (isRotated) notes.push('The file is rotated on the map. Its top edge is taken as north.');

  const stated = statedHeightUnit(keys, bandUnit);
  const assumesFeet = stated === undefined && Math.abs(linearUnit(keys) - FOOT) < 1e-3;
  if (assumesFeet) notes.push('The file’s cells are in feet, so its heights are taken to be in feet too.');
  return {
    cell: [x, y],
    southFirst: !isRotated && down[1] > 0,
    eastFirst: !isRotated && across[0] < 0,
    heightUnit: stated ?? (assumesFeet ? linearUnit(keys) : 1),
    notes,
  };
}
