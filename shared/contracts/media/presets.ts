/** The kinds of upload. Each is the `validationPresetId` of its rules. */
export const MediaPreset = {
  Avatar: 'avatar',
  Logo: 'logo',
  PostImage: 'post-image',
  PostVideo: 'post-video',
} as const;
export type MediaPreset = (typeof MediaPreset)[keyof typeof MediaPreset];

/** The header in which the media calls take the configuration's client key. */
export const MEDIA_KEY_HEADER = 'X-Client-Api-Key';
