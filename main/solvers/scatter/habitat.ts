// How well a place suits rocks and logs, from 0 to 1, and how they gather there.
// Rivers and forest are those of the finished landscape: they are too narrow, or change too often, for the site's rung.
import type { Bounds } from '../../../shared/landscape/grid';
import { RIVER_POINT, type Landscape } from '../../../shared/landscape/landscape';
import { valueAt } from '../../../shared/landscape/sampling';
import type { Scatter } from '../../../shared/landscape/scatter';
import { valueNoise } from '../../../shared/math/noise';
import { mix, smoothstep } from '../../../shared/math/scalar';
import type { Buckets } from '../fields/buckets';
import { gapTo, riverReaches, type Reach } from '../fields/reaches';
import type { Sort } from './sizeClasses';

/** How far from the water a river leaves rocks, and logs, in metres. */
const ROCK_BANK = 5;
const LOG_BANK = 12;
/** A slow river bares this share of the rocks that a torrent does. The speeds are in m/s. */
const SLOW_RIVER_SHARE = 0.35;
const RIVER_SPEEDS = [0.5, 2] as const;
/** Rocks under trees and on open ground, against those on scree, at the same setting. */
const FOREST_ROCK_SHARE = 0.03;
const STRAY_ROCK_SHARE = 0.04;
/** Boulders on the slope of a scree, against those at its foot. */
const SORTED_SHARE = 0.7;
/** Wavelengths of groups and of fields of groups, in metres, and the most that each adds to the log of the odds. */
const GROUP_METRES = 9;
const FIELD_METRES = 47;
const GROUP_GAIN = 4.2;
const FIELD_GAIN = 3;
/** Taken off again, so that where things are rare, clustering moves them without making more. */
const CLUSTER_LOSS = 1.8;

export class Habitat {
  private readonly rivers: Buckets<Reach>;

  constructor(
    private readonly landscape: Landscape,
    private readonly scatter: Scatter,
    area: Bounds,
  ) {
    this.rivers = riverReaches(landscape.parts.waters?.rivers ?? [], area, LOG_BANK);
  }

  /** The stretch of river whose bank is nearest, if one is within a distance. */
  riverNear(x: number, y: number, within = LOG_BANK): Reach | undefined {
    let nearest: Reach | undefined;
    let least = within;
    for (const reach of this.rivers.near(x, y)) {
      const gap = gapTo(reach, x, y);
      if (gap >= least) continue;
      nearest = reach;
      least = gap;
    }
    return nearest;
  }

  suitability(sort: Sort, x: number, y: number): number {
    const { site } = this.scatter;
    const exposed = valueAt(site.grid, site.exposed, x, y);
    if (exposed === 0) return 0;
    return exposed * (sort === 'logs' ? this.forLog(x, y) : this.forRock(x, y, sort === 'boulders'));
  }

  private forRock(x: number, y: number, rolls: boolean): number {
    const { site, settings } = this.scatter;
    const sorted = rolls ? SORTED_SHARE : 1;
    const fallen = Math.max(
      sorted * valueAt(site.grid, site.talus, x, y),
      valueAt(site.grid, site.cliffFoot, x, y),
    );
    return Math.max(
      settings.onScree * fallen * fallen,
      settings.byRivers * this.riverStones(x, y),
      settings.inForest * FOREST_ROCK_SHARE * this.canopyAt(x, y),
      settings.elsewhere * STRAY_ROCK_SHARE,
    );
  }

  /** Driftwood comes from trees, so a bare bank has less of it. */
  private forLog(x: number, y: number): number {
    const { settings } = this.scatter;
    const wooded = smoothstep(0.1, 0.7, this.canopyAt(x, y));
    const river = this.riverNear(x, y);
    const bank = river ? smoothstep(LOG_BANK, 0, gapTo(river, x, y)) * mix(0.25, 1, wooded) : 0;
    return Math.max(settings.inForest * wooded, settings.byRivers * bank);
  }

  /** A chance with its odds raised in groups and lowered between them. All species share the groups. */
  clustered(chance: number, x: number, y: number): number {
    const { key, settings } = this.scatter;
    const east = x / settings.size;
    const north = y / settings.size;
    const groups = GROUP_GAIN * valueNoise(east / GROUP_METRES, north / GROUP_METRES, key + 1);
    const fields = FIELD_GAIN * valueNoise(north / FIELD_METRES, east / FIELD_METRES, key + 2);
    const loss = CLUSTER_LOSS * settings.clustering * (1 - chance);
    const odds = chance * Math.exp(settings.clustering * (groups + fields - loss));
    return odds / (odds + 1 - chance);
  }

  private canopyAt(x: number, y: number): number {
    const { grid, parts } = this.landscape;
    return parts.canopy ? valueAt(grid, parts.canopy, x, y) : 0;
  }

  private riverStones(x: number, y: number): number {
    const river = this.riverNear(x, y, ROCK_BANK);
    if (!river) return 0;
    const speed = river.points[river.start + RIVER_POINT.speed];
    const swift = smoothstep(RIVER_SPEEDS[0], RIVER_SPEEDS[1], speed);
    // They are thickest at the water's edge, and thin towards the middle of a wide river too.
    const gap = gapTo(river, x, y);
    const edge = gap > 0 ? smoothstep(ROCK_BANK, 0, gap) : mix(0.15, 1, smoothstep(-2 * ROCK_BANK, 0, gap));
    return edge * mix(SLOW_RIVER_SHARE, 1, swift);
  }
}
