// Where a world begins: templates, a heightmap, or a recent project.
import { FolderOpen, MapPinned, Mountain } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import alpinePicture from '../../resources/templates/alpine.jpg';
import blankPicture from '../../resources/templates/blank.jpg';
import canyonPicture from '../../resources/templates/canyon.jpg';
import islandPicture from '../../resources/templates/island.jpg';
import meadowPicture from '../../resources/templates/meadow.jpg';
import mudslidePicture from '../../resources/templates/mudslide.jpg';
import poolPicture from '../../resources/templates/pool.jpg';
import surfPicture from '../../resources/templates/surf.jpg';
import waterfallPicture from '../../resources/templates/waterfall.jpg';
import type { RecentFile } from '../../shared/protocol/messages';
import { attempt } from '../commands/command';
import { newWorld, open } from '../commands/files';
import { chooseAndOpen } from '../commands/importing';
import { engine } from '../store/connection';
import { AbandonedWorkList } from './AbandonedWorkList';

const TEMPLATES = [
  {
    name: 'alpine',
    title: 'Alpine',
    about: '15 km of peaks, lakes and forest',
    picture: alpinePicture,
  },
  { name: 'island', title: 'Island', about: '4 km of volcano, lava and surf', picture: islandPicture },
  { name: 'meadow', title: 'Meadow', about: '500 m of windy grass and oaks', picture: meadowPicture },
  {
    name: 'canyon',
    title: 'Canyon',
    about: '10 km of mesas and a river',
    picture: canyonPicture,
  },
  { name: 'blank', title: 'Blank', about: '4 km of level ground to sculpt', picture: blankPicture },
];

const CLOSE_UPS = [
  { name: 'waterfall', title: 'Waterfall', about: 'A stream over a cliff', picture: waterfallPicture },
  { name: 'mudslide', title: 'Mudslide', about: 'Mud down a hillside', picture: mudslidePicture },
  { name: 'pool', title: 'Pool', about: 'Logs and boulders, dropped', picture: poolPicture },
  { name: 'surf', title: 'Surf', about: 'A wave that curls and breaks', picture: surfPicture },
];

interface CardProps {
  readonly title: string;
  readonly about: string;
  readonly action: () => unknown;
  readonly children: ReactNode;
}

function Card({ title, about, action, children }: CardProps): ReactNode {
  return (
    <Button className="card" onPress={() => attempt(action)}>
      <span className="card-picture" aria-hidden>
        {children}
      </span>
      <strong>{title}</strong>
      <small title={about}>{about}</small>
    </Button>
  );
}

const templateCard = ({ name, title, about, picture }: (typeof TEMPLATES)[number]): ReactNode => (
  <Card key={name} title={title} about={about} action={() => newWorld(name)}>
    <img src={picture} alt="" />
  </Card>
);

const jpegAddress = (bytes: Uint8Array): string =>
  `data:image/jpeg;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;

export function Gallery(): ReactNode {
  const [recent, setRecent] = useState<RecentFile[] | null>(null);
  useEffect(() => attempt(async () => setRecent(await engine.request('recentFiles', null))), []);
  return (
    <div className="gallery">
      <AbandonedWorkList />
      <h2>New world</h2>
      <div className="cards">
        {TEMPLATES.map(templateCard)}
        <Card
          title="From a heightmap…"
          about="Real ground, from your file"
          action={() => chooseAndOpen('heightmap')}
        >
          <MapPinned />
        </Card>
      </div>
      <h2>Your projects</h2>
      <div className="cards">
        {recent?.map(({ path, name, thumbnail }) => (
          <Card key={path} title={name} about={path} action={() => open({ path })}>
            {thumbnail ? <img src={jpegAddress(thumbnail)} alt="" /> : <Mountain />}
          </Card>
        ))}
        <Card title="Open…" about="Or drop a file on the window" action={() => chooseAndOpen('openable')}>
          <FolderOpen />
        </Card>
        {recent?.length === 0 && (
          <p className="empty">
            <strong>No recent projects</strong>Start from a world above. Once you save it, it will be waiting
            here.
          </p>
        )}
      </div>
      <h2>Liquids close up</h2>
      <div className="cards">{CLOSE_UPS.map(templateCard)}</div>
    </div>
  );
}
