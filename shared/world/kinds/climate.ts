import { z } from 'zod';
import { number, share } from '../controls';
import { defineKind } from '../kind';

export const climate = defineKind({
  label: 'Climate',
  help: 'Works out warmth, sunshine and rainfall, which snow, rivers and plants then follow.',
  stages: ['climate'],
  weightMeans: 'How far this climate replaces the one below',
  params: z.strictObject({
    freezingLevel: number({
      label: 'Freezing level',
      unit: 'm',
      min: -30_000,
      max: 30_000,
      usual: [0, 4000],
      default: 0,
      zeroMeans: 'Auto',
      help: 'The altitude at which the year averages 0 °C. Snow lasts above it. Auto puts it below the summits.',
    }),
    latitudeDeg: number({
      label: 'Latitude',
      unit: '°',
      min: -90,
      max: 90,
      default: 46,
      help: 'Far from the equator, sunny and shaded slopes differ more. South is negative.',
    }),
    rainShadow: share({
      label: 'Rain shadow',
      default: 0.4,
      help: 'How much wetter the windward side of a range is than its lee.',
    }),
    risePerDegree: number({
      label: 'Rise per degree',
      matters: ({ freezingLevel }) => freezingLevel !== 0,
      unit: 'm',
      min: 0.1,
      max: 10_000,
      usual: [10, 300],
      default: 154,
      advanced: true,
      help: 'The climb over which the air cools by 1 °C. It counts only when the freezing level is set.',
    }),
    sunWarming: number({
      label: 'Sun’s warmth',
      unit: '°C',
      min: 0,
      max: 10,
      default: 2,
      advanced: true,
      help: 'How much warmer open, level ground is than ground that gets no light.',
    }),
    cloudReach: number({
      label: 'Cloud reach',
      unit: 'm',
      min: 1,
      max: 1e6,
      usual: [200, 20_000],
      default: 2500,
      advanced: true,
      help: 'How far clouds drift before their rain lands. Hills much narrower than this change it little.',
    }),
  }),
});
