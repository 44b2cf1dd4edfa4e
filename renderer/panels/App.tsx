import { useEffect, type ReactNode } from 'react';
import { rescueFocus } from '../commands/regions';
import { useDocument } from '../store/document';
import { useGraphics } from '../store/graphics';
import { useLayout } from '../store/layout';
import { Bearings } from './Bearings';
import { BuildingRules } from './BuildingRules';
import { Dialogs } from './dialogs/Dialogs';
import { GuidedPath } from './GuidedPath';
import { Legend } from './Legend';
import { MenuBar } from './MenuBar';
import { Notices } from './Notices';
import { Sidebar } from './Sidebar';
import { Stage } from './Stage';
import { StatusBar } from './StatusBar';
import { CameraFrame } from './timeline/CameraFrame';
import { Timeline } from './timeline/Timeline';
import { ToolOptions } from './ToolOptions';
import { ToolShelf } from './ToolShelf';
import { ViewportGuard } from './ViewportGuard';
import { Welcome } from './Welcome';

function Editor(): ReactNode {
  const showsSidebar = useLayout((layout) => layout.showsSidebar);
  const showsTimeline = useLayout((layout) => layout.showsTimeline);
  const hasViewport = useGraphics(({ state }) => state === 'ready');
  useEffect(() => {
    if (hasViewport) rescueFocus();
  }, [hasViewport]);
  return (
    <div className="editor">
      <MenuBar />
      <ToolShelf />
      <ToolOptions />
      <main className="stage">
        <ViewportGuard>
          <Stage />
          <BuildingRules />
        </ViewportGuard>
        <CameraFrame />
        <Legend />
        <Bearings />
        <GuidedPath />
      </main>
      {showsTimeline && <Timeline />}
      {showsSidebar && <Sidebar />}
      <StatusBar />
    </div>
  );
}

export function App(): ReactNode {
  const isOpen = useDocument(({ history }) => history !== null);
  return (
    <>
      {isOpen ? <Editor /> : <Welcome />}
      <Dialogs />
      <Notices />
    </>
  );
}
