import type { ReactNode } from 'react';
import { pickSpecies, useStudio } from '../../store/studio';
import { DialogFrame } from '../dialogs/DialogFrame';
import { SpeciesShelves } from './SpeciesShelves';

export function Studio({ onClose }: { onClose: () => void }): ReactNode {
  const pick = useStudio((studio) => studio.pick);
  return (
    <DialogFrame title="Plant studio" width={720} onClose={onClose}>
      <SpeciesShelves chosen={pick} shows={() => true} onChoose={({ id }, from) => pickSpecies(id, from)} />
    </DialogFrame>
  );
}
