/** Ends a task, so that the browser can answer input before the work goes on. */
export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Waits until the document has been painted, or until its tab is hidden and so gets no frame. */
export const nextPaint = () =>
  new Promise((resolve) => {
    function finish() {
      document.removeEventListener('visibilitychange', finish);
      setTimeout(resolve);
    }
    document.addEventListener('visibilitychange', finish);
    if (document.hidden) finish();
    else requestAnimationFrame(finish);
  });
