// A portrait of every built-in plant, for the contact sheet.
import { encodePng } from '../../main/formats/png';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { growModel } from '../../main/plants/growModel';
import { paintPortrait } from '../../main/plants/portrait/paintPortrait';

export interface PlantPortrait {
  readonly name: string;
  /** In metres. */
  readonly height: number;
  readonly png: Uint8Array;
}

/** Full-grown, and tallest first. */
export async function plantPortraits(width: number, height: number): Promise<PlantPortrait[]> {
  const portraits: PlantPortrait[] = [];
  for (const species of builtInSpecies().filter(({ role }) => role === 'plant')) {
    const model = await growModel({ species, growths: [{ age: 1, variant: 0 }] });
    const [shape] = model.shapes;
    const png = encodePng(paintPortrait(shape.details[0], model, { width, height }));
    portraits.push({ name: species.name, height: shape.height, png });
  }
  return portraits.sort((a, b) => b.height - a.height);
}
