import type { FileQuestion, Quality } from '../../shared/protocol/messages';

/** What differs between the desktop shell and the browser host. */
export interface Host {
  readonly documentsFolder: string;
  readonly settingsFolder: string;
  readonly quality: Quality | null;
  /** The file that the editor was started with. */
  readonly file: string | null;
  /** Without a window of its own, the page draws its own file picker and sets its own title. */
  readonly window?: {
    chooseFile(question: FileQuestion): Promise<string | null>;
    describe(title: string, unsaved: boolean): void;
    close(): void;
  };
}
