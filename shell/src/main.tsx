// The libraries run in this task, and the shell in the next, so that neither blocks for long.
setTimeout(() => {
  // Thrown on `window`, where the boot script listens for a shell that fails to mount.
  import(/* webpackMode: "eager" */ './start-up/start-shell').catch(reportError);
});
