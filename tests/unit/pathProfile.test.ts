import { describe, expect, it } from 'vitest';
import { fitProfile, type ProfileProblem } from '../../main/solvers/paths/profile';

/** A profile from −length/2 to length/2, with a stake every 2 m. */
function profileOver(groundAt: (s: number) => number, length: number, rest: Partial<ProfileProblem> = {}) {
  const distances = Array.from({ length: length / 2 + 1 }, (_, i) => 2 * i - length / 2);
  const ground = Float64Array.from(distances, groundAt);
  const [lowest, highest] = [-5000, 5000].map((bound) => ground.map(() => bound));
  const z = fitProfile({ distances, ground, lowest, highest, gradeLimit: 0.1, stiffness: 0, ...rest });
  const grades = Array.from(z.subarray(1), (height, i) => (height - z[i]) / 2);
  const errorFrom = (answer: (s: number) => number) =>
    Math.max(...distances.map((s, i) => Math.abs(z[i] - answer(s))));
  return { z, ground, grades, errorFrom };
}

describe('a way’s profile', () => {
  it('lies on ground that is within the limit', () => {
    const slope = (s: number) => 700 + 0.07 * s;
    expect(profileOver(slope, 1000, { stiffness: 18 }).errorFrom(slope)).toBeLessThan(0.002);
  });

  it('takes a cliff as a ramp at the limit, half in fill and half in cut', () => {
    const { errorFrom } = profileOver((s) => 20 * Math.sign(s), 1000);
    expect(errorFrom((s) => Math.max(-20, Math.min(20, 0.1 * s)))).toBeLessThan(0.005);
  });

  it('turns about its middle on a long slope that is too steep', () => {
    const { errorFrom } = profileOver((s) => 0.3 * s, 20_000, { stiffness: 18 });
    expect(errorFrom((s) => 0.1 * s)).toBeLessThan(0.005);
  });

  it('crosses a ridge at the height where cut and fill have equal areas', () => {
    // Triangles of height h and side slope m have the area h² / m, so the crest is at 60 √(0.1 / 0.4).
    const { errorFrom } = profileOver((s) => Math.max(0, 60 - 0.4 * Math.abs(s)), 1000);
    expect(errorFrom((s) => Math.max(0, 30 - 0.1 * Math.abs(s)))).toBeLessThan(0.005);
  });

  it('damps a gentle wave by 1 / (1 + (kℓ)⁴)', () => {
    const { z } = profileOver((s) => Math.cos(s / 20), 2000, { stiffness: 20 });
    expect(z[500]).toBeCloseTo(0.5, 2);
  });

  it('balances cut against fill on rough ground, and rounds every change of grade', () => {
    const rough = (s: number) => 30 * Math.sin(s / 90) + 6 * Math.sin(s / 13) + 0.05 * s;
    const { z, ground, grades } = profileOver(rough, 3000, { stiffness: 18 });
    const fills = z.map((height, i) => (height - ground[i]) * (i % 1500 === 0 ? 0.5 : 1));
    const moved = fills.reduce((sum, fill) => sum + Math.abs(fill), 0);
    expect(Math.abs(fills.reduce((sum, fill) => sum + fill, 0)) / moved).toBeLessThan(1e-3);
    expect(Math.max(...grades.map(Math.abs))).toBeCloseTo(0.1, 9);
    const tightestRadius = 2 / Math.max(...grades.slice(1).map((grade, i) => Math.abs(grade - grades[i])));
    expect(tightestRadius).toBeGreaterThan(80);
  });
});
