import type { Area } from 'react-easy-crop';
import { refusal } from '../refusal';
import type { Picture } from './open-picture';

const QUALITY = 0.9;

/** Draws straight to the final size, as a canvas the size of a photo can exhaust a phone's memory. */
export async function cropToJpeg({ name, image, preset }: Picture, area: Area): Promise<File> {
  const { minWidth = 1, maxWidth = area.width } = preset.resolution ?? {};
  const width = Math.round(Math.min(Math.max(area.width, minWidth), maxWidth));
  const height = Math.round(width / (preset.aspectRatio?.targetRatio ?? area.width / area.height));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });

  const context = canvas.getContext('2d');
  if (!context) throw refusal('Invalid image file');
  // JPEG has no transparency, and would make it black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, area.x, area.y, area.width, area.height, 0, 0, width, height);

  const jpeg = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, 'image/jpeg', QUALITY),
  );
  if (!jpeg) throw refusal('Invalid image file');
  return new File([jpeg], name.replace(/(\.\w+)?$/, '.jpg'), { type: jpeg.type });
}
