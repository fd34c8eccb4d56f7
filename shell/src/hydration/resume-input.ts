import { useEffect } from 'react';
import { headStart } from '../start-up/head-start';

type Field = HTMLInputElement;

let focused: Element | null = null;

/** Call it before React touches the page, which may replace the field that someone is typing in. */
export function noteFocus(): void {
  focused = document.activeElement;
}

const nameOf = (control: Element) =>
  control.getAttribute('name') ?? control.getAttribute('aria-label') ?? control.textContent;

/** The control itself or, if the page was drawn afresh, the one in its place. */
function onScreen<Control extends Element>(control: Control): Control | undefined {
  if (control.isConnected) return control;
  const namesakes = [...document.querySelectorAll<Control>(control.localName)].filter(
    (each) => nameOf(each) === nameOf(control),
  );
  // With several, a guess could press the wrong one.
  return namesakes.length === 1 ? namesakes[0] : undefined;
}

/** React calls `onChange` only for a value that differs from the last one set through the element. */
function enter(field: Field, value: string | boolean): void {
  if (typeof value === 'boolean') {
    field.checked = !value;
    field.click();
    return;
  }
  const caret = field.value === value ? field.selectionStart : null;
  field.value = value ? '' : '0';
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
  if (caret !== null) field.setSelectionRange(caret, caret);
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

async function resume(): Promise<void> {
  const early = headStart();
  if (!early) return;
  early.release();
  const edits = [...early.edits];
  const presses = [...early.presses];
  early.edits.clear();
  early.presses.clear();

  if (focused instanceof HTMLElement && !focused.isConnected) onScreen(focused)?.focus();
  focused = null;
  // Choosing from a list may act at once, on all that has been typed, so those go last.
  const isList = (field: Element) => Number(field instanceof HTMLSelectElement);
  // React draws the result of each event in a microtask, and the next must see it.
  for (const [edited, value] of edits.sort(([a], [b]) => isList(a) - isList(b))) {
    const field = onScreen(edited as Field);
    if (field) enter(field, value);
    await Promise.resolve();
  }
  for (const pressed of presses) {
    const control = onScreen(pressed);
    if (control instanceof HTMLFormElement) control.requestSubmit();
    else control?.click();
    await Promise.resolve();
  }
}

/** Once its page is running, gives React what was typed and pressed there before. */
export function ResumeInput() {
  useEffect(() => queueMicrotask(() => void resume()), []);
  return null;
}
