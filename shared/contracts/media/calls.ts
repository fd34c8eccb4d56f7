import * as z from 'zod';
import { MAX_FIELD_LENGTH } from '../constants';
import type { Contracts } from '../contract';
import { MediaPreset } from './presets';

const presetId = z.enum(MediaPreset);

const validationPreset = z.object({
  id: presetId,
  /** Extensions have their dot, as an `accept` attribute wants them. */
  allowedFileTypes: z.object({ extensions: z.array(z.string()), mimeTypes: z.array(z.string()) }),
  maxFileSize: z.int(),
  /** A picture over the maximum is shrunk to fit; one under the minimum is refused. */
  resolution: z
    .object({ minWidth: z.int(), minHeight: z.int(), maxWidth: z.int(), maxHeight: z.int() })
    .nullable(),
  /** A picture of another shape is cropped about its centre. */
  aspectRatio: z.object({ targetRatio: z.number() }).nullable(),
});
export type ValidationPreset = z.output<typeof validationPreset>;

export const mediaCalls = {
  'GET /v1/validationPresets/GetByValidationPresetId': {
    summary: 'The rules for one kind of upload',
    input: z.object({ id: presetId }),
    output: validationPreset,
  },
  'POST /v1/files/UploadPending': {
    summary: 'Store files until another call claims them. Unclaimed files are removed',
    input: z.object({
      validationPresetId: presetId,
      fileTransformationPresetId: z.string().max(MAX_FIELD_LENGTH).nullish(),
      reference: z.string().max(MAX_FIELD_LENGTH).nullish(),
    }),
    output: z.array(z.object({ fileId: z.guid(), url: z.string(), originalName: z.string() })),
    files: true,
  },
  'DELETE /v1/files/DeletePending': {
    summary: "Remove one of the caller's pending files",
    input: z.object({ pendingUploadFileId: z.guid() }),
    output: z.null(),
  },
} satisfies Contracts;
