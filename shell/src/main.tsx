import './styles/global.css';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { readReleaseMap } from './remotes/release-map';

readReleaseMap();
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
