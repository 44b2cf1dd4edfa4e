import { BROWSER, ELECTRON } from '../support/hosts';
import { reportMissing } from '../support/programs';

export default function announceSkips() {
  if (!BROWSER) reportMissing('Chromium', 'the end-to-end tests of the browser host');
  // Its binary is never downloaded for a test, so this is no failure even in CI.
  if (!ELECTRON)
    process.stderr.write(
      'Skipping the end-to-end tests of the desktop shell: Electron’s binary is not installed.\n',
    );
}
