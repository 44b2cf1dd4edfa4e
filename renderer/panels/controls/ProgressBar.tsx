import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Progress } from '../../../shared/protocol/messages';
import { IconButton } from './IconButton';

export function ProgressBar({
  progress,
  task,
  onCancel,
}: {
  progress: Progress;
  task: string;
  onCancel: () => void;
}): ReactNode {
  return (
    <div className="progress">
      <span>{progress.label}</span>
      <progress aria-label={task} value={progress.share} />
      <IconButton icon={X} label={`Cancel ${task.toLowerCase()}`} placement="top" onPress={onCancel} />
    </div>
  );
}
