import {
  ArrowDownToLine,
  ArrowUpFromLine,
  AudioWaveform,
  Axe,
  Brush,
  CircleDashed,
  CircleDot,
  CloudRain,
  Droplets,
  Image,
  Minus,
  Mountain,
  MountainSnow,
  MousePointer2,
  Palette,
  Pyramid,
  Snowflake,
  ThermometerSun,
  TreePine,
  Trees,
  Waves,
  type LucideIcon,
} from 'lucide-react';
import type { KindName } from '../../shared/world/layer';
import type { ToolName } from '../tools/catalogue';

export const TOOL_ICONS: Record<ToolName, LucideIcon> = {
  navigate: MousePointer2,
  raise: ArrowUpFromLine,
  lower: ArrowDownToLine,
  smooth: Waves,
  flatten: Minus,
  plant: TreePine,
  fell: Axe,
  maskOut: CircleDashed,
  maskIn: CircleDot,
};

export const KIND_ICONS: Record<KindName, LucideIcon> = {
  heightmap: Image,
  noise: AudioWaveform,
  sculpt: Brush,
  uplift: MountainSnow,
  erosion: Mountain,
  rain: CloudRain,
  scree: Pyramid,
  climate: ThermometerSun,
  snow: Snowflake,
  water: Droplets,
  surface: Palette,
  ecosystem: Trees,
};
