import { defineModule, on } from '../../kernel';
import { problemsDrawing, released } from '../releases';
import { problemsDrawingWith } from './gate';
import { changeListeners, forgetOldChanges } from './page-changes';
import { renderingSettings } from './settings';
import { startDrawing } from './site-drawing';
import { warmUp } from './warm-up';

export { followChanges } from './page-changes';
export { createRenderer } from './renderer/create-renderer';
export { DrawingError, type Bundle } from './renderer/job';
export { canDraw, drawPage, getAsVisitor, type Releases } from './site-drawing';

export default defineModule('rendering', {
  settings: renderingSettings,
  listeners: [...changeListeners, on(problemsDrawing, problemsDrawingWith), on(released, warmUp)],
  plugin(app, context, routes) {
    startDrawing(app, context, routes);
    app.addHook('onListen', () => void warmUp(context));
  },
  sweep: forgetOldChanges,
});
