// What lies over the landscape while the artist matches it to something: the picture, and a word on the camera.
import { Lock, Move } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Picture } from '../../shared/world/references';
import { currentWorld, useDocument } from '../store/document';
import { useEditor } from '../store/editor';
import { reportError } from '../store/notices';
import { loadPicture } from '../store/referenceFiles';
import '../styles/references.css';
import { rig } from '../tools/cameraRig';
import { currentPicture, fitViewTo, isOverView } from '../tools/pictureView';
import { useRig } from './useRig';

function Overlay({ picture }: { picture: Picture }): ReactNode {
  const { asset, fileName, camera, aspect, opacity, visible } = picture;
  const canvas = useRef<HTMLCanvasElement>(null);
  const isOver = useRig(() => isOverView(picture));
  const span = useRig(() => rig.focalLength / camera.focalLength);

  useEffect(() => {
    let isWanted = true;
    loadPicture({ asset, fileName }).then((bitmap) => {
      if (!isWanted || !canvas.current) return;
      Object.assign(canvas.current, { width: bitmap.width, height: bitmap.height });
      canvas.current.getContext('2d')?.drawImage(bitmap, 0, 0);
    }, reportError);
    return () => void (isWanted = false);
  }, [asset, fileName]);

  useEffect(() => {
    fitViewTo(picture);
    return rig.subscribe(() => fitViewTo(picture));
  }, [picture, isOver]);

  useEffect(() => () => useEditor.setState({ liningUp: false }), []);

  return (
    <div className="reference-picture" hidden={!visible || !isOver}>
      <canvas
        key={asset}
        ref={canvas}
        role="img"
        aria-label="Reference picture"
        style={{ width: `${100 * span}%`, aspectRatio: aspect, opacity }}
      />
    </div>
  );
}

function CameraBadge(): ReactNode {
  const isLocked = useEditor(({ cameraLocked }) => cameraLocked);
  const liningUp = useEditor((editor) => editor.liningUp);
  if (!isLocked && !liningUp) return null;
  return (
    <div className="camera-badge">
      {isLocked ? <Lock aria-hidden /> : <Move aria-hidden />}
      {isLocked ? 'Camera locked' : 'Move the view under the picture, then lock the camera'}
    </div>
  );
}

export function ReferencePicture(): ReactNode {
  const picture = useDocument((document) => currentWorld(document)?.references.picture);
  const serial = useDocument((document) => document.serial);
  // A project that was saved at its picture opens locked there.
  useEffect(() => {
    const opened = currentPicture();
    if (opened && isOverView(opened)) rig.lock(true);
  }, [serial]);
  return (
    <>
      {picture && <Overlay picture={picture} />}
      <CameraBadge />
    </>
  );
}
