import { CircleAlert } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Species } from '../../../shared/species/species';
import { knownThumbnail, paintThumbnail } from '../../store/speciesThumbnails';
import '../../styles/species.css';
import { PictureCanvas } from '../controls/PictureCanvas';

/** It is painted once it comes into sight. The last picture stays until the next is ready. */
export function SpeciesThumbnail({ species }: { species: Species }): ReactNode {
  const frame = useRef<HTMLSpanElement>(null);
  const [picture, setPicture] = useState(() => knownThumbnail(species));

  useEffect(() => {
    const wanted = new AbortController();
    const show = (): void => {
      if (!wanted.signal.aborted) setPicture(knownThumbnail(species));
    };
    const observer = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      if (knownThumbnail(species) !== undefined) show();
      else void paintThumbnail(species, wanted.signal).then(show);
    });
    observer.observe(frame.current!);
    return () => {
      observer.disconnect();
      wanted.abort();
    };
  }, [species]);

  return (
    <span ref={frame} className="species-thumbnail" aria-hidden>
      {picture && <PictureCanvas {...picture} />}
      {picture === null && <CircleAlert />}
    </span>
  );
}
