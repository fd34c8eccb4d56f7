import { count, flag, wholeNumber, type SettingsOf } from '../../kernel';

export const renderingSettings = {
  SERVER_RENDERING: flag.default(true),
  RENDER_WAIT_MS: wholeNumber(1, 60_000).default(300),
  RENDER_CACHE_SECONDS: wholeNumber(0, 600).default(30),
  RENDER_CACHE_MB: count(48),
  RENDERER_HANG_MS: wholeNumber(100, 60_000).default(5000),
  RENDERER_MEMORY_MB: wholeNumber(128, 16_384).default(384),
};

declare module '../../kernel' {
  interface Settings extends SettingsOf<typeof renderingSettings> {}
}
