// How a pattern's heights meet the ground below.
import { choice, number } from './controls';

export const blendControls = {
  blend: choice({
    label: 'Blend',
    options: {
      add: 'Add',
      subtract: 'Subtract',
      max: 'Max',
      min: 'Min',
      multiply: 'Multiply',
      replace: 'Replace',
    },
    default: 'add',
    help: 'How it meets the ground below. Max keeps the higher and Min the lower. Multiply scales the ground about Base.',
  }),
  fillet: number({
    label: 'Fillet',
    unit: 'm',
    min: 0,
    max: 10_000,
    usual: [0, 300],
    default: 0,
    help: 'Rounds the crease between the two, where they are within this height of each other.',
    matters: ({ blend }) => blend === 'max' || blend === 'min',
  }),
};

export const hasOwnHeight = ({ blend }: Readonly<Record<string, unknown>>): boolean => blend !== 'multiply';
