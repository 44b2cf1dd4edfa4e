import { create } from 'zustand';
import type { Place } from '../../shared/curves/spline';
import { useDocument } from './document';
import { redrawGuides } from './guides';

export interface ProfileLine {
  readonly ends: readonly [Place, Place] | null;
  /** The share of the way along at which the pointer is, over the chart. */
  readonly probe: number | null;
}

/** The line that the statistics panel shows a profile of. It is no part of the document. */
export const useProfile = create<ProfileLine>(() => ({ ends: null, probe: null }));

useProfile.subscribe(redrawGuides);
useDocument.subscribe((now, before) => now.serial !== before.serial && useProfile.setState({ ends: null }));
