import './styles/global.css';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { readReleaseMap } from './remotes/release-map';

// Otherwise zod, in any remote, probes for eval and is reported by the content security policy.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// The network is idle while the shell starts. Asked for by the first headline, it would arrive late and move the page.
document.fonts.load('700 1em "Barlow Condensed"').catch(() => undefined);

readReleaseMap();
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
