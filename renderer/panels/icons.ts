import {
  ArrowDownToLine,
  ArrowUpFromLine,
  AudioWaveform,
  Axe,
  Brush,
  CircleDashed,
  CircleDot,
  Droplets,
  Image,
  Minus,
  Mountain,
  MousePointer2,
  Palette,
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
  erosion: Mountain,
  water: Droplets,
  surface: Palette,
  ecosystem: Trees,
};
