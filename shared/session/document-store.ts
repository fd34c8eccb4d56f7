import { create } from 'zustand';

/**
 * A store that is filled before the first render, alike on the server and in the browser. Any
 * other shows its initial state to the server, and to hydration.
 */
export const createDocumentStore = <State>(empty: State) =>
  create<State>((_, getState, store) => {
    store.getInitialState = getState;
    return empty;
  });
