// Hero plants, the circle that a sample takes, and where a Weathering layer's fires and landslides begin.
import { groundAt } from '../../../shared/landscape/sampling';
import type { Vec3 } from '../../../shared/math/vector';
import { TRIGGER_EVENTS } from '../../../shared/world/kinds/weathering';
import type { Layer } from '../../../shared/world/layer';
import { findLayer } from '../../../shared/world/stack';
import { useCursor } from '../../store/cursor';
import { useEditor } from '../../store/editor';
import { useForestChoices } from '../../store/forestChoices';
import { TOOLS } from '../../tools/catalogue';
import { useChosenPin, type Pin } from '../../tools/pins/pinTool';
import { HEROES, TRIGGERS } from '../../tools/pins/sorts';
import { layerInHand } from '../../tools/strokeTarget';
import { ringAround } from './draped';
import type { Guide } from './pen';

const COLOURS = { plant: '#c6f0a0', fire: '#ff9d5c', landslide: '#e6cfa3' };

export const lifeGuide: Guide = (pen, world, shown) => {
  const { tool, selectedId } = useEditor.getState();
  const { machine } = TOOLS[tool];
  const footOf = ({ x, y }: Pin): Vec3 => [x, y, groundAt(shown, x, y)];
  const weathering: Layer | undefined =
    machine === 'trigger' ? layerInHand(world, selectedId, 'weathering') : findLayer(world, selectedId);
  for (const trigger of TRIGGERS.listOf(weathering)) {
    const colour = COLOURS[trigger.event];
    pen.line(ringAround(shown, trigger.x, trigger.y, trigger.radius), { colour, width: 1.5, dashed: true });
    pen.handle(footOf(trigger), { colour });
    pen.label(footOf(trigger), `${TRIGGER_EVENTS[trigger.event]}, year ${trigger.year}`);
  }
  if (machine === 'hero') {
    for (const [index, hero] of HEROES.listOf(layerInHand(world, selectedId, 'ecosystem')).entries())
      pen.handle(footOf(hero), { colour: COLOURS.plant, lit: index === useChosenPin.getState().index });
  }
  const { point } = useCursor.getState();
  if (machine === 'sample' && point)
    pen.line(ringAround(shown, point[0], point[1], useForestChoices.getState().sampleRadius), {
      colour: COLOURS.plant,
      width: 1.5,
    });
};
