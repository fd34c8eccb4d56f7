// The singletons' inner workings, for the shell alone. Nothing here is a promise to remotes.
export { useSite } from './api/configuration';
export { responseOf, takeRepliesFrom } from './api/early-replies';
export { createQueryClient, queryClient } from './api/query-client';
export { useRateLimitWaits } from './api/rate-limit';
export { isFinal, readReply, SECOND_STEP_EVENT, send } from './api/transport';
export { SESSION_STORAGE_KEY } from './contracts/rendering/head-start';
export { announceHistoryMoves } from './router/history-move';
export { useTitleOverride } from './router/page-title';
export {
  forgetRememberedPath,
  inheritRememberedPath,
  readRememberedPath,
} from './router/remembered-path';
export { endImpersonation, finishSignOut } from './session/actions';
export { createDocumentStore } from './session/document-store';
export { NO_FLAGS, useFlags } from './session/flags';
export { isRefreshDue, renewToken } from './session/refresh';
export { currentSession, identityOf, restoreSession, useSessionStore } from './session/store';
export { FillsContext } from './slots/slot';
