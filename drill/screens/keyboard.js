/* global document, getComputedStyle, innerHeight, innerWidth, scrollTo */

const PRESSES_AT_ONCE = 25;
/** For the parts of dates, and for what a feed adds as it is read. */
const SPARE_PRESSES = 1000;

/** Runs in the page. It notes the controls that are on show, and puts the focus before the first. */
function beginWalk() {
  const describe = (element) =>
    `${element.localName} "${(element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent).trim().slice(0, 40)}"`;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  // A group of radio buttons is one stop, and the arrow keys reach the rest.
  const stopOf = (element) => (element.type === 'radio' ? `radio ${element.name}` : element);

  const unreached = new Map(
    [...document.querySelectorAll('a[href], button, input, select, textarea, summary')]
      .filter((each) => isShown(each) && !each.matches(':disabled, [tabindex="-1"], [inert] *'))
      .map((each) => [stopOf(each), each]),
  );

  const hasRing = (element) => {
    const { outlineStyle, outlineWidth } = getComputedStyle(element);
    return outlineStyle !== 'none' && parseFloat(outlineWidth) > 0;
  };
  /** The ring may be on a frame or a card around the control, or on the label beside it. */
  function ringOf(element) {
    const around = [];
    for (let each = element; each; each = each.parentElement) around.push(each);
    return [...around, ...(element.labels ?? []), element.nextElementSibling].find(
      (each) => each && each.getBoundingClientRect().width > 1 && hasRing(each),
    );
  }
  function isInView(element) {
    const spots = [...element.getClientRects()].flatMap(({ left, top, width, height }) =>
      [0.1, 0.5, 0.9].flatMap((across) =>
        [0.1, 0.5, 0.9].map((down) => [left + width * across, top + height * down]),
      ),
    );
    const { height, width } = element.getBoundingClientRect();
    if (height > innerHeight || width > innerWidth) return true;
    return spots.some(([x, y]) => {
      const onTop = document.elementFromPoint(x, y);
      return element.contains(onTop) || [...(element.labels ?? [])].some((l) => l.contains(onTop));
    });
  }

  const faults = new Set();
  const end = document.body.appendChild(document.createElement('button'));
  const start = document.createElement('button');
  document.body.prepend(start);
  start.focus();
  scrollTo(0, 0);

  /** Judges where the last press left the focus, and holds it once it is past the last control. */
  function onKey(event) {
    const focused = document.activeElement;
    if (focused === start) return;
    if (focused === end) return event.preventDefault();
    start.remove();
    unreached.delete(stopOf(focused));
    // The browser draws its own ring around each part of a date.
    if (!focused.matches(':focus')) return;
    const ring = ringOf(focused);
    if (!ring) faults.add(`${describe(focused)} shows no focus`);
    else if (!isInView(ring)) faults.add(`${describe(focused)} is hidden when it has the focus`);
  }
  document.addEventListener('keydown', onKey, true);

  return {
    controls: unreached.size,
    hasEnded: () => document.activeElement === end,
    finish() {
      if (!this.hasEnded()) faults.add('Tab never reaches the end of the page');
      document.removeEventListener('keydown', onKey, true);
      end.remove();
      scrollTo(0, 0);
      const missed = [...unreached.values()].filter((each) => each.isConnected && isShown(each));
      return [...faults, ...missed.map((each) => `${describe(each)} cannot be reached`)];
    },
  };
}

/** Presses Tab from the top of a page to its end, and lists what would stop someone who has no mouse. */
export async function tabThrough(page) {
  const walk = await page.evaluateHandle(beginWalk);
  const most = SPARE_PRESSES + (await walk.evaluate(({ controls }) => controls));
  for (let presses = 0; presses < most; presses += PRESSES_AT_ONCE) {
    await Promise.all(Array.from({ length: PRESSES_AT_ONCE }, () => page.keyboard.down('Tab')));
    if (await walk.evaluate((each) => each.hasEnded())) break;
  }
  await page.keyboard.up('Tab');
  return walk.evaluate((each) => each.finish());
}
