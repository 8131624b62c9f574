import '../ui/theme.css';
import '../ui/components.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { enableSound } from '../platform/audio/mixer.ts';
import { device, watchDevices } from '../platform/input/device.ts';
import { navigateMenus } from '../platform/input/menu-navigation.ts';
import { reducedMotion } from '../platform/settings.ts';
import { App } from './app.tsx';
import { watchForCrashes } from './crash.tsx';

watchForCrashes();
watchDevices();
navigateMenus();
enableSound();
effect(() => {
  document.documentElement.dataset.device = device.value;
  document.documentElement.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
});
render(<App />, document.getElementById('app') as HTMLElement);
