import { useEffect, useMemo, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { detectQuality } from '../scene/quality';
import { Viewport } from '../scene/Viewport';
import { useDocument } from '../store/document';
import { useEditor, type Panel } from '../store/editor';
import { Dialogs } from './dialogs/Dialogs';
import { Gallery } from './Gallery';
import { HistoryList } from './HistoryList';
import { Inspector } from './Inspector';
import { LayerStack } from './LayerStack';
import { Legend } from './Legend';
import { MenuBar } from './MenuBar';
import { Notices } from './Notices';
import { ReferencePicture } from './ReferencePicture';
import { Statistics } from './Statistics';
import { StatusBar } from './StatusBar';
import { ToolOptions } from './ToolOptions';
import { ToolShelf } from './ToolShelf';
import { ViewportGuard } from './ViewportGuard';

function Stage(): ReactNode {
  const detected = useMemo(() => detectQuality(), []);
  const chosen = useEditor(({ quality }) => quality);
  useEffect(() => useEditor.setState(({ quality }) => ({ quality: quality ?? detected })), [detected]);
  if (!detected) {
    return (
      <p className="empty">
        The viewport needs WebGL 2. Turn on hardware acceleration, or update the graphics driver.
      </p>
    );
  }
  return (
    <Viewport quality={chosen ?? detected}>
      <ReferencePicture />
    </Viewport>
  );
}

function Editor(): ReactNode {
  const panel = useEditor((editor) => editor.panel);
  return (
    <div className="editor">
      <MenuBar />
      <ToolShelf />
      <main className="stage">
        <ViewportGuard>
          <Stage />
        </ViewportGuard>
        <ToolOptions />
        <Legend />
      </main>
      <aside className="sidebar">
        <Tabs
          className="tabs"
          selectedKey={panel}
          onSelectionChange={(key) => useEditor.setState({ panel: key as Panel })}
        >
          <TabList className="tab-list" aria-label="Panels">
            <Tab id="layers">Layers</Tab>
            <Tab id="history">History</Tab>
            <Tab id="statistics">Statistics</Tab>
          </TabList>
          <TabPanel id="layers" className="tab-panel">
            <LayerStack />
          </TabPanel>
          <TabPanel id="history" className="tab-panel">
            <HistoryList />
          </TabPanel>
          <TabPanel id="statistics" className="tab-panel">
            <Statistics />
          </TabPanel>
        </Tabs>
        <Inspector />
      </aside>
      <StatusBar />
    </div>
  );
}

export function App(): ReactNode {
  const isOpen = useDocument(({ history }) => history !== null);
  return (
    <>
      {isOpen ? (
        <Editor />
      ) : (
        <main className="welcome">
          <header>
            <h1>Fellform</h1>
            <p>Sculpt the land, paint its forests, and open it in Blender.</p>
          </header>
          <Gallery />
        </main>
      )}
      <Dialogs />
      <Notices />
    </>
  );
}
