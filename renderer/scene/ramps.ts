// Colour ramps in sRGB. Lightness rises steadily along each, or towards the middle of the signed one.
import { MEASURES, type Subject } from '../../shared/landscape/measures';

export const RAMP_STOPS = 9;

/** Samples of viridis (Smith and van der Walt, CC0). */
const SEQUENTIAL = '440154 472d7b 3b528b 2c728e 21918c 28ae80 5ec962 addc30 fde725';
/** Blue and orange stay apart for the colour-blind. */
const SIGNED = '1c3f8f 3a6bb8 6c9bd2 a6c2df dcdcd8 e8bd92 de9050 c25f1e 8f3508';
/** From clay to amber, as a ramp of greys would be taken for shading. */
const MASK = '5a606b 6c6d6e 7f7a70 928770 a59470 b8a16d cbaf69 debd64 f2cb5e';

/** As CSS colours. */
export function rampOf(subject: Subject): string[] {
  const ramp = subject === 'mask' ? MASK : MEASURES[subject].scale === 'signed' ? SIGNED : SEQUENTIAL;
  return ramp.split(' ').map((hex) => `#${hex}`);
}
