// The entries of a mask's list. Each says what it does in a line, and folds out to its controls.
import { ArrowDown, ArrowUp, ChevronRight, Contrast, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { isCompound } from '../../shared/brushes/compoundMask';
import { controlsOf, type NumberControl } from '../../shared/world/controls';
import type { Layer } from '../../shared/world/layer';
import { paintingSchema, type LayerMask } from '../../shared/world/mask';
import { endsOf, SOURCES, type MaskSource, type Rule } from '../../shared/world/maskSources';
import { patternSchema } from '../../shared/world/pattern';
import { formatCount, formatQuantity } from '../../shared/world/quantity';
import {
  changeMask,
  invertPainting,
  moveSource,
  removePainting,
  removeSource,
  withMaskChanged,
} from '../commands/masks';
import type { AnalysisChoices } from '../store/analysisChoices';
import { useEditor } from '../store/editor';
import { IconButton } from './controls/IconButton';
import { SchemaRows } from './DocumentControls';

const SIGNS: Record<MaskSource['combine'], string> = { intersect: '', add: '+ ', subtract: '− ' };

/** The mask is at the foot of the inspector, where a part would often open out of sight. */
function bringIntoView(rows: HTMLElement | null): void {
  rows?.parentElement?.scrollIntoView({ block: 'nearest' });
}

interface PartProps {
  readonly id: AnalysisChoices['openMaskPart'];
  readonly name: string;
  readonly sign?: string;
  readonly summary: string;
  readonly enabled: boolean;
  readonly locked: boolean;
  readonly onSwitch: (enabled: boolean) => void;
  readonly onRemove: () => void;
  /** Shown beside the name while it is folded out. */
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

function Part({
  id,
  name,
  sign,
  summary,
  enabled,
  locked,
  onSwitch,
  onRemove,
  actions,
  children,
}: PartProps): ReactNode {
  const isOpen = useEditor(({ openMaskPart }) => openMaskPart === id);
  const fold = (): void => useEditor.setState({ openMaskPart: isOpen ? null : id });
  return (
    <div className="mask-part" role="group" aria-label={name} data-off={!enabled || undefined}>
      <header>
        <input
          type="checkbox"
          aria-label={`Use ${name.toLowerCase()}`}
          checked={enabled}
          disabled={locked}
          onChange={({ target }) => onSwitch(target.checked)}
        />
        <Button className="fold" aria-expanded={isOpen} onPress={fold}>
          <ChevronRight aria-hidden />
          {sign}
          {name}
          {!isOpen && <small>{summary}</small>}
        </Button>
        {isOpen && actions}
        <IconButton icon={X} label={`Remove ${name.toLowerCase()}`} disabled={locked} onPress={onRemove} />
      </header>
      {isOpen && (
        <div className="rows" ref={bringIntoView}>
          {children}
        </div>
      )}
    </div>
  );
}

function bandOf(rule: Rule): string {
  const { unit } = new Map(controlsOf(SOURCES[rule.type].schema)).get('from') as NumberControl;
  const [from, to] = [rule.from, rule.to].map((end) => formatQuantity(end, unit));
  const [hasFrom, hasTo] = endsOf(rule).map(Number.isFinite);
  if (rule.type === 'aspect' || hasFrom === hasTo) return `${from} to ${to}`;
  return hasFrom ? `over ${from}` : `under ${to}`;
}

function summaryOf(source: MaskSource): string {
  if (source.type === 'image') return source.fileName;
  return source.type === 'generator' ? `over ${formatQuantity(source.threshold, '%')}` : bandOf(source);
}

export function SourcePart({
  layer,
  source,
  index,
}: {
  layer: Layer;
  source: MaskSource;
  index: number;
}): ReactNode {
  const { label, schema } = SOURCES[source.type];
  const { locked } = layer;
  const count = layer.mask?.sources.length ?? 0;
  const switchTo = (enabled: boolean): void =>
    changeMask(
      `Turn ${label.toLowerCase()} ${enabled ? 'on' : 'off'}`,
      layer,
      ({ sources }) => (sources[index].enabled = enabled),
    );
  return (
    <Part
      id={index}
      name={label}
      sign={SIGNS[source.combine]}
      summary={`${source.invert ? 'not ' : ''}${summaryOf(source)}`}
      enabled={source.enabled}
      locked={locked}
      onSwitch={switchTo}
      onRemove={() => removeSource(layer, index)}
      actions={
        count > 1 && (
          <>
            <IconButton
              icon={ArrowUp}
              label="Apply earlier"
              disabled={locked || index === 0}
              onPress={() => moveSource(layer, index, index - 1)}
            />
            <IconButton
              icon={ArrowDown}
              label="Apply later"
              disabled={locked || index === count - 1}
              onPress={() => moveSource(layer, index, index + 1)}
            />
          </>
        )
      }
    >
      {source.type === 'generator' && (
        <SchemaRows
          schema={patternSchema}
          values={source.pattern}
          disabled={locked}
          write={(world, change) =>
            withMaskChanged(world, layer, ({ sources }) =>
              Object.assign(sources[index], { pattern: { ...source.pattern, ...change } }),
            )
          }
        />
      )}
      <SchemaRows
        schema={schema}
        values={source}
        disabled={locked}
        write={(world, change) =>
          withMaskChanged(world, layer, ({ sources }) => Object.assign(sources[index], change))
        }
      />
    </Part>
  );
}

export function PaintingPart({ layer, mask }: { layer: Layer; mask: LayerMask }): ReactNode {
  const { strokes, painting, base } = mask;
  const switchTo = (enabled: boolean): void =>
    changeMask(
      `Turn painting ${enabled ? 'on' : 'off'}`,
      layer,
      (draft) => (draft.painting.enabled = enabled),
    );
  return (
    <Part
      id="painting"
      name="Painting"
      summary={strokes.length === 1 ? '1 stroke' : `${formatCount(strokes.length)} strokes`}
      enabled={painting.enabled}
      locked={layer.locked}
      onSwitch={switchTo}
      onRemove={() => removePainting(layer)}
      actions={
        <IconButton
          icon={Contrast}
          label="Invert painting"
          disabled={layer.locked}
          onPress={() => invertPainting(layer)}
        />
      }
    >
      {isCompound(mask) ? (
        <SchemaRows
          schema={paintingSchema}
          values={painting}
          disabled={layer.locked}
          write={(world, change) =>
            withMaskChanged(world, layer, (draft) => Object.assign(draft.painting, change))
          }
        />
      ) : (
        <p className="help">
          Ground that is not painted is masked {base === Number(mask.invert) ? 'out' : 'in'}.
        </p>
      )}
    </Part>
  );
}
