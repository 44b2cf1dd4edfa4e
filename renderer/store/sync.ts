// The one-way flow from the document to the engine, and from the engine to what is shown.
import { deltaBetween } from '../../shared/world/delta';
import type { LayerReport } from '../../shared/protocol/messages';
import { patchedRivers, type ViewUpdate, type WaterView } from '../../shared/protocol/view';
import { effectiveLayers } from '../../shared/world/groups';
import type { World } from '../../shared/world/world';
import { TOOLS } from '../tools/catalogue';
import { paintOnShow } from '../tools/strokeTarget';
import { engine } from './connection';
import { ground } from './displayedGround';
import { committedWorld, currentWorld, useDocument } from './document';
import { useEditor } from './editor';
import { keepFilmsInStep } from './films';
import { awaitsFocus, followFocus } from './focusedGround';
import { drawable, drawableResolution, useGraphics } from './graphics';
import { notify, reportError } from './notices';
import { NO_RESULTS, useResults } from './results';
import { shownWorld, viewChoices } from './shownWorld';

/** While a slider is dragged, a draft gives way to the next once it has been seen, or has had this long. */
const DRAFT_PATIENCE_MS = 800;

let sent: { recipe: readonly unknown[]; asked: number; shown: World; serial: number; until: number } | null =
  null;
/** Anything older belongs to a document that is no longer open. */
let firstRevision = 0;
/** The water as it was last sent whole. */
let wholeWater: WaterView | null = null;
let timer: number | undefined;

/** The parts of a world that the engine reads. The sun and the cameras are the viewport's business. */
const RECIPE = [
  'size',
  'anchorCell',
  'resolution',
  'seed',
  'weather',
  'wind',
  'focus',
  'groups',
  'layers',
] as const;

const recipeOf = (world: World): unknown[] => [
  ...RECIPE.map((part) => world[part]),
  // The plant studio covers the viewport, and its own preview needs the threads until a drag ends.
  committedWorld()?.species,
  ...viewChoices(useEditor.getState()),
  drawableResolution(world),
];

function warnOfCoarserView(world: World, shown: World): void {
  const isNews = sent?.asked !== world.resolution || sent.shown.resolution !== shown.resolution;
  if (!isNews || shown.resolution === world.resolution) return;
  const limit = `This graphics card cannot hold ${world.resolution} samples, so the view has ${shown.resolution}.`;
  notify('info', `${limit} Exports are not limited.`, true);
}

export function recompute(): void {
  const world = currentWorld();
  if (!world) return;
  const { serial } = useDocument.getState();
  const shown = drawable(shownWorld(world, useEditor.getState()));
  warnOfCoarserView(world, shown);
  const revision = useResults.getState().revision + 1;
  const fresh = serial !== sent?.serial;
  const change = fresh ? null : deltaBetween(sent?.shown, shown);
  sent = {
    recipe: recipeOf(world),
    asked: world.resolution,
    shown,
    serial,
    until: performance.now() + DRAFT_PATIENCE_MS,
  };
  if (fresh) {
    firstRevision = revision;
    wholeWater = null;
    ground.clear();
  }
  useResults.setState({ ...(fresh && NO_RESULTS), revision, status: 'computing' });
  const evaluating = change
    ? engine.request('evaluateChange', { change, revision })
    : engine.request('evaluate', { world: shown, revision, fresh });
  evaluating.catch((error) => {
    useResults.setState({ status: 'stopped', progress: null });
    reportError(error);
  });
}

/** For an engine that knows nothing of the document. */
export function recomputeAfresh(): void {
  sent = null;
  recompute();
}

export function stopComputing(): void {
  useResults.setState({ status: 'stopped', progress: null });
  engine.request('cancelEvaluation', null).catch(reportError);
}

function followDocument(): void {
  clearTimeout(timer);
  const { draft, serial } = useDocument.getState();
  const { selectedId, tool } = useEditor.getState();
  const world = currentWorld();
  ground.showPaint(world && paintOnShow(world, selectedId, TOOLS[tool].paints));
  if (!world || (sent?.serial === serial && recipeOf(world).every((part, i) => part === sent?.recipe[i])))
    return;
  const wait = draft && sent ? sent.until - performance.now() : 0;
  if (wait > 0) timer = window.setTimeout(followDocument, wait);
  else recompute();
}

function receiveView(update: ViewUpdate): void {
  const { water, riverPatch, roads, settlements, forest, motion, final, revision } = update;
  if (revision < firstRevision) return;
  ground.receive(update);
  if (water !== undefined) wholeWater = water;
  useResults.setState((results) => ({
    water:
      wholeWater && riverPatch
        ? { ...wholeWater, rivers: patchedRivers(wholeWater.rivers, riverPatch) }
        : wholeWater,
    roads: roads ?? results.roads,
    settlements: settlements ?? results.settlements,
    forest: forest === undefined ? results.forest : forest,
    motion: motion ? { ...results.motion, ...motion } : results.motion,
    ...(final &&
      revision === results.revision &&
      !awaitsFocus(revision) && { status: 'done', progress: null }),
  }));
  if (!sent || revision !== useResults.getState().revision) return;
  sent.until = 0;
  followDocument();
}

/** A coarse rung leaves some layers out. Those keep their reports, unless they have been hidden or removed. */
function receiveLayers(reports: readonly LayerReport[]): void {
  const { layers: known } = useResults.getState();
  const visible = sent ? effectiveLayers(sent.shown).filter((layer) => layer.visible) : [];
  const layers = Object.fromEntries(
    visible.flatMap(({ id }) => (Object.hasOwn(known, id) ? [[id, known[id]]] : [])),
  );
  for (const report of reports)
    layers[report.id] = { ...report, thumbnail: report.thumbnail ?? layers[report.id]?.thumbnail ?? null };
  useResults.setState({ layers });
}

export function keepEngineInStep(): void {
  useDocument.subscribe(followDocument);
  useEditor.subscribe(followDocument);
  useGraphics.subscribe(followDocument);
  engine.on('view', receiveView);
  followFocus();
  keepFilmsInStep();
  engine.on('layers', receiveLayers);
  engine.on('progress', ({ revision, ...progress }) => {
    const results = useResults.getState();
    if (revision === results.revision && results.status === 'computing') useResults.setState({ progress });
  });
  engine.on('evaluationFailed', ({ revision, message }) => {
    if (revision !== useResults.getState().revision) return;
    useResults.setState({ status: 'stopped', progress: null });
    notify('error', `The world could not be shown: ${message}`);
  });
}
