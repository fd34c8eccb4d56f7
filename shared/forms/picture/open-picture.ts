import type { ValidationPreset } from '../../contracts/media/calls';
import { refusal } from '../refusal';

export interface Picture {
  name: string;
  /** Decoded by the browser, which has already turned it upright. */
  image: HTMLImageElement;
  preset: ValidationPreset;
}

/** Most systems but Apple's give a HEIC file no type. */
const isHeic = (file: File) => /\.hei[cf]$/i.test(file.name) || /^image\/hei[cf]/.test(file.type);

export const isPicture = (file: File) => file.type.startsWith('image/') || isHeic(file);

export function closePicture({ image }: Picture): void {
  URL.revokeObjectURL(image.src);
}

/** Size and type are not judged here: only the crop is sent, so any photo that can be read will do. */
export async function openPicture(file: File, preset: ValidationPreset): Promise<Picture> {
  const image = new Image();
  const picture = { name: file.name, image, preset };
  // Chromium's `decode()` rejects some very large photos that it can draw perfectly well.
  const isReadable = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = URL.createObjectURL(file);
  });

  const { minWidth = 1, minHeight = 1 } = preset.resolution ?? {};
  const { naturalWidth: width, naturalHeight: height } = image;
  if (isReadable && width >= minWidth && height >= minHeight) return picture;

  closePicture(picture);
  if (isReadable) {
    throw refusal(
      'Image below minimum resolution',
      `It is ${width}x${height}, and must be at least ${minWidth}x${minHeight}.`,
    );
  }
  throw refusal(
    'Invalid image file',
    isHeic(file)
      ? 'This browser cannot read HEIC photos. Please save it as a JPEG or PNG.'
      : `${file.name} is damaged, or is not a picture.`,
  );
}
