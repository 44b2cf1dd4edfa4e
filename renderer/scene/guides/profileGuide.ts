import { profileBetween } from '../../../shared/landscape/statistics';
import { useEditor } from '../../store/editor';
import { useProfile } from '../../store/profile';
import type { Guide } from './pen';

const colour = '#fff';

export const profileGuide: Guide = (pen, _, shown) => {
  const { ends, probe } = useProfile.getState();
  const { panel, tool } = useEditor.getState();
  if (!ends || (panel !== 'statistics' && tool !== 'profile')) return;
  const { points } = profileBetween(shown, ...ends);
  pen.line(points, { colour, width: 1.5 });
  for (const [name, point] of Object.entries({ A: points[0], B: points[points.length - 1] })) {
    pen.handle(point, { colour });
    pen.label(point, name);
  }
  if (probe !== null)
    pen.handle(points[Math.round(probe * (points.length - 1))], { colour: '#ffb454', lit: true });
};
