import type { Form } from '../../../shared/species/form';

/** How much wider than their form's proportions the widest variants come out. */
const ROCK_ALLOWANCE = 1.35;
/** A log's height in thicknesses, with the stubs of its branches and without. */
const LOG_HEIGHTS = { stubbed: 1.3, bare: 0.85 } as const;

/**
 * About the radius of a generated form's widest variant, as a share of its height, so that it can be placed without
 * waiting for its meshes. Null for a form that has to be grown to be measured.
 */
export function widestOf(form: Form): number | null {
  if (form.model === 'rock') return (ROCK_ALLOWANCE * form.width * form.elongation) / 2 / (1 - form.sunk);
  if (form.model !== 'log') return null;
  return (form.length / 2 + form.splinters) / (form.stubs > 0 ? LOG_HEIGHTS.stubbed : LOG_HEIGHTS.bare);
}
