/* global addEventListener, document, MutationObserver, requestAnimationFrame, XPathResult */

/**
 * Runs in the page. It notes the layout shifts, the last click, and when each of `others` is first
 * drawn. For `content` it takes the browser's own time of the first frame that shows its text, and
 * presses `button` at that moment, as an impatient visitor would.
 */
export function observe({ content, button, others }) {
  const seen = (globalThis.seen = { shift: 0 });
  const find = (selector) =>
    document.evaluate(selector, document, null, XPathResult.FIRST_ORDERED_NODE_TYPE)
      .singleNodeValue;
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
    });

  addEventListener('click', ({ timeStamp }) => (seen.click = timeStamp), true);
  watch('layout-shift', ({ value, hadRecentInput }) => (seen.shift += hadRecentInput ? 0 : value));
  watch('element', ({ renderTime }) => {
    seen[content] ??= renderTime;
    pressOnce();
  });

  let isPressed = !button;
  function pressOnce() {
    const found = !isPressed && seen[content] && find(button);
    if (!found) return;
    isPressed = true;
    found.click();
  }

  const waiting = new Set(others);
  new MutationObserver(() => {
    // Text is timed by the block that holds it, which may be inside the element or around it.
    const element = !seen[content] && find(content);
    if (element) {
      const around = element.matches('a, label') ? [element.parentElement] : [];
      for (const each of [...around, element, ...element.querySelectorAll('*')])
        each.setAttribute('elementtiming', 'content');
    }
    pressOnce();

    for (const selector of waiting) {
      if (!find(selector)) continue;
      waiting.delete(selector);
      // A task queued from a frame's callback runs once that frame has been drawn.
      requestAnimationFrame(() => setTimeout(() => (seen[selector] = performance.now())));
    }
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

/** Runs in the page. It gives the layout shift so far, and what had arrived by a moment. */
export function lookBack(moment) {
  const arrived = ['navigation', 'resource']
    .flatMap((type) => performance.getEntriesByType(type))
    .filter(({ responseEnd }) => responseEnd < moment);
  return {
    shift: globalThis.seen.shift,
    kilobytes: arrived.reduce((sum, { encodedBodySize }) => sum + encodedBodySize / 1000, 0),
  };
}
