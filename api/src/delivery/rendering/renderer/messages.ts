/** One page for the renderer. Data crosses as JSON text, so that no two pages share an object. */
export interface Task {
  type: 'task';
  task: number;
  /** The address, the configuration and the release map. */
  json: string;
  /** The hash of each server bundle that the page may use, by app. */
  bundles: Record<string, string>;
}

/** The renderer has no network or files of its own, so it asks for a call's reply or an app's bundle. */
export interface Question {
  type: 'question';
  task: number;
  question: number;
  about: 'request' | 'bundle';
  name: string;
}

export interface Answer {
  type: 'answer';
  question: number;
  /** Left out if there is none to give. */
  text?: string;
}

export interface Result {
  type: 'result';
  task: number;
  /** The drawn page, or null. */
  json?: string;
  /** The stack of what was thrown instead. */
  error?: string;
  /** The process's resident memory. */
  bytes: number;
}

export type ToRenderer = Task | Answer;
export type FromRenderer = { type: 'ready' } | Question | Result;
