import { decodeFrozen, encodeFrozen } from '../formats/frozenResult';
import { paintPortrait } from './portrait';

export const STACK_TASKS = { encodeFrozen, decodeFrozen, paintPortrait };
