import { HEAD_START, type HeadStart } from '@touchline/shared/contracts/rendering/head-start';

/** What the boot script has left. An older server's leaves nothing. */
export const headStart = () =>
  (globalThis as { [HEAD_START]?: HeadStart<HTMLElement> })[HEAD_START];
