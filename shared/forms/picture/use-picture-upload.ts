import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { Area } from 'react-easy-crop';
import type { MediaPreset } from '../../contracts/media/presets';
import { deletePending, loadPreset, uploadPending, type PendingFile } from '../media-service';
import type { CropDialog } from './crop-dialog';
import { cropToJpeg } from './crop-to-jpeg';
import { closePicture, isPicture, openPicture, type Picture } from './open-picture';

export type PictureChange = { status: 'uploaded'; file: PendingFile } | { status: 'deleted' };

export interface PictureUploadOptions {
  preset: MediaPreset;
  /** An upload that the page holds and has yet to save. It is shown, and deleted when replaced or cleared. */
  pending?: PendingFile | null;
  /** If it returns a promise, the chooser waits for it and shows its failure. */
  onChange: (change: PictureChange) => unknown;
  /** Told when the crop view opens and closes. */
  onEditingChange?: (isEditing: boolean) => void;
}

interface Editing {
  picture: Picture;
  Dialog: typeof CropDialog;
}

export function usePictureUpload({
  preset,
  pending,
  onChange,
  onEditingChange,
}: PictureUploadOptions) {
  const [editing, setEditing] = useState<Editing>();
  const [progress, setProgress] = useState(0);
  const uploading = useRef<AbortController>(null);
  // One step runs at a time, so one pending state and one error serve them all.
  const step = useMutation({ mutationFn: (run: () => Promise<void>) => run() });

  useEffect(() => editing && (() => closePicture(editing.picture)), [editing]);

  function edit(next?: Editing) {
    setEditing(next);
    onEditingChange?.(next !== undefined);
  }

  async function report(change: PictureChange) {
    await onChange(change);
    if (pending) void deletePending(pending);
  }

  async function upload(prepared: File | Promise<File>) {
    const { signal } = (uploading.current = new AbortController());
    setProgress(0);
    const file = await uploadPending(preset, await prepared, { signal, onProgress: setProgress });
    if (signal.aborted) return deletePending(file);
    await report({ status: 'uploaded', file });
    edit();
  }

  async function choose(file: File) {
    if (!isPicture(file)) return upload(file);
    const [rules, { CropDialog }] = await Promise.all([
      loadPreset(preset),
      import('./crop-dialog'),
    ]);
    edit({ picture: await openPicture(file, rules), Dialog: CropDialog });
  }

  return {
    editing,
    progress,
    isBusy: step.isPending,
    error: step.error,
    choose: (file: File) => step.mutate(() => choose(file)),
    crop: (picture: Picture, area: Area) => step.mutate(() => upload(cropToJpeg(picture, area))),
    clear: () => step.mutate(() => report({ status: 'deleted' })),
    cancel: () => {
      uploading.current?.abort();
      step.reset();
      edit();
    },
  };
}
