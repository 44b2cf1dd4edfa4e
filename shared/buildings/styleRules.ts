import chalet from '../../resources/buildings/chalet.txt?raw';
import cottage from '../../resources/buildings/cottage.txt?raw';
import mediterranean from '../../resources/buildings/mediterranean.txt?raw';
import town from '../../resources/buildings/town.txt?raw';
import type { StyleName } from './styles';

export const STYLE_RULES: Readonly<Record<StyleName, string>> = { cottage, chalet, mediterranean, town };
