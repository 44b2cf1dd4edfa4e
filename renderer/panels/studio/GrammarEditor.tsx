// A grammar in a code editor. Typing is a draft, and leaving the editor makes one step of it.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { EditorState, Transaction } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { Problem } from '../../../shared/grammar/source';
import { LONGEST_GRAMMAR } from '../../../shared/species/forms/grammar';
import { notify } from '../../store/notices';
import '../../styles/grammarEditor.css';
import { grammarLanguage, type Dialect } from './grammarLanguage';

interface GrammarEditorProps {
  readonly label: string;
  readonly text: string;
  readonly dialect: Dialect;
  readonly problemsIn: (text: string) => Promise<readonly Problem[]>;
  /** What is shown while it is empty. Without it, an empty grammar is an error. */
  readonly whenEmpty?: string;
  readonly disabled: boolean;
  readonly onDraft: (text: string) => void;
  readonly onCommit: (text: string) => void;
}

const withinLimit = EditorState.changeFilter.of(({ newDoc }) => {
  if (newDoc.length > LONGEST_GRAMMAR)
    notify('info', `A grammar holds at most ${LONGEST_GRAMMAR} characters.`);
  return newDoc.length <= LONGEST_GRAMMAR;
});

export default function GrammarEditor({
  label,
  text,
  dialect,
  problemsIn,
  whenEmpty,
  disabled,
  onDraft,
  onCommit,
}: GrammarEditorProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const [problems, setProblems] = useState<readonly (Problem & { line: number })[]>([]);
  const sendDraft = useEffectEvent(onDraft);
  const sendCommit = useEffectEvent(onCommit);
  const firstText = useEffectEvent(() => text);
  const check = useEffectEvent(async (typed: string) => {
    const found = whenEmpty && typed.trim() === '' ? [] : await problemsIn(typed);
    const listed = found.map((problem) => ({
      ...problem,
      line: typed.slice(0, problem.from).split('\n').length,
    }));
    setProblems(listed.filter(({ message }, i) => message !== listed[i - 1]?.message));
    return found;
  });

  useEffect(() => {
    let typed: string | null = null;
    const commit = (): void => {
      if (typed !== null) sendCommit(typed);
      typed = null;
    };
    const editor = new EditorView({
      parent: frame.current!,
      doc: firstText(),
      extensions: [
        [lineNumbers(), history(), drawSelection(), highlightActiveLine(), bracketMatching(), withinLimit],
        [
          EditorView.lineWrapping,
          EditorView.darkTheme.of(true),
          EditorState.readOnly.of(disabled),
          placeholder(whenEmpty ?? ''),
        ],
        EditorView.contentAttributes.of({ 'aria-label': label }),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        grammarLanguage(dialect, (typedSoFar) => check(typedSoFar)),
        EditorView.domEventHandlers({ blur: commit }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote)))
            sendDraft((typed = state.doc.toString()));
        }),
      ],
    });
    view.current = editor;
    return () => {
      commit();
      editor.destroy();
    };
  }, [label, dialect, disabled, whenEmpty]);

  // An undo of the project, or a revert, changes the text from outside.
  useEffect(() => {
    const editor = view.current!;
    if (!editor.hasFocus && editor.state.doc.toString() !== text)
      editor.dispatch({
        changes: { from: 0, to: editor.state.doc.length, insert: text },
        annotations: Transaction.remote.of(true),
      });
  }, [text]);

  const goTo = ({ from }: Problem): void => {
    const editor = view.current!;
    editor.dispatch({ selection: { anchor: Math.min(from, editor.state.doc.length) }, scrollIntoView: true });
    editor.focus();
  };
  return (
    <>
      {/* An Escape that closes a list of completions must not close the studio too. */}
      <div
        ref={frame}
        className="grammar-editor"
        role="presentation"
        onKeyDown={(event) => event.defaultPrevented && event.stopPropagation()}
      />
      <div className="problems" role="log" aria-label="Problems">
        {problems.length === 0 && (
          <p className="help">No problems. Ctrl+Space lists the words, and hovering explains one.</p>
        )}
        {problems.map((problem, index) => (
          <Button key={index} className={problem.severity} onPress={() => goTo(problem)}>
            Line {problem.line}: {problem.message}
          </Button>
        ))}
      </div>
    </>
  );
}
