import '../ui/theme.css';
import '../ui/components.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { limitEveryTask } from '../core/work.ts';
import { enableSound } from '../platform/audio/mixer.ts';
import { releaseKeysUnderCommand } from '../platform/input/command-key.ts';
import { device, watchDevices } from '../platform/input/device.ts';
import { navigateMenus } from '../platform/input/menu-navigation.ts';
import { reloadBrokenStyles, watchLoading } from '../platform/loading.ts';
import { reducedMotion } from '../platform/settings.ts';
import { saves } from '../platform/storage/index.ts';
import { App } from './app.tsx';
import { watchForCrashes } from './crash.tsx';
import { watchForServer } from './online/presence.ts';
import { acceptDroppedFiles } from './open-file.ts';
import { route } from './route.ts';
import { offerPadSetUp } from './settings/pad-notice.ts';
import { watchStorage } from './storage-notice.ts';
import { keepOffline } from './updates.ts';

/** The first screen has the connection to itself for this long. */
const OFFLINE_AFTER_MS = 1000;

/** About half a second. Anything longer belongs in a worker, or the page would stop answering. */
const WORK_PER_TASK = 1e8;

limitEveryTask(WORK_PER_TASK, (reset) => queueMicrotask(reset));
watchLoading();
// A screen whose style sheet failed to arrive may be opened again.
route.subscribe(reloadBrokenStyles);
watchForCrashes();
watchDevices();
releaseKeysUnderCommand();
offerPadSetUp();
navigateMenus();
enableSound();
acceptDroppedFiles();
watchStorage();
watchForServer();
effect(() => {
  document.documentElement.dataset.device = device.value;
  document.documentElement.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
});
void saves.ready.then(() => {
  render(<App />, document.getElementById('app') as HTMLElement);
  setTimeout(keepOffline, OFFLINE_AFTER_MS);
});
