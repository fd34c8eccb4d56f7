/** Set by the build. */
declare const process: { env: { NODE_ENV: string } };

/** Gives each element the style that the server lifted from it. The policy lets a script do that. */
export function restoreStyles(container: HTMLElement, styles: string[]): void {
  for (const element of container.querySelectorAll<HTMLElement>('[data-style]')) {
    const style = styles[Number(element.dataset.style)] ?? '';
    element.removeAttribute('data-style');
    element.style.cssText = style;

    // React's development build compares the attribute's text, which the browser has just respelt.
    if (process.env.NODE_ENV !== 'production') {
      const read = element.getAttribute.bind(element);
      element.getAttribute = (name) => (name === 'style' ? style : read(name));
    }
  }
}
