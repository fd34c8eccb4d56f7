import { useId, useState } from 'react';
import Cropper, { type Area } from 'react-easy-crop';
import { CROP } from '../../contracts';
import { Alert, Button, Dialog, Field, Range, type AlertMessage } from '../../ui';
import styles from './crop-dialog.module.css';
import type { Picture } from './open-picture';

interface CropDialogProps {
  picture: Picture;
  shape: 'round' | 'square';
  /** The percentage uploaded, while the crop is on its way. */
  progress?: number;
  alert?: AlertMessage;
  onDone: (area: Area) => void;
  onCancel: () => void;
}

export function CropDialog({ picture, shape, progress, alert, onDone, onCancel }: CropDialogProps) {
  const titleId = useId();
  const [position, setPosition] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState<number>(CROP.minZoom);
  const [area, setArea] = useState<Area>();

  return (
    <Dialog
      aria-labelledby={titleId}
      data-surface="ink"
      className={styles.dialog}
      onEscape={onCancel}
    >
      <header className={styles.header}>
        <h2 id={titleId}>Crop your picture</h2>
        <p>Drag it into place, or use the arrow keys.</p>
      </header>
      <div className={styles.stage}>
        <Cropper
          image={picture.image.src}
          crop={position}
          zoom={zoom}
          aspect={picture.preset.aspectRatio?.targetRatio ?? CROP.aspect}
          minZoom={CROP.minZoom}
          maxZoom={CROP.maxZoom}
          keyboardStep={CROP.keyStep}
          showGrid={false}
          disableAutomaticStylesInjection
          classes={{
            containerClassName: styles.container,
            mediaClassName: styles.media,
            cropAreaClassName: styles[shape],
          }}
          cropperProps={{ role: 'group', 'aria-label': 'Crop area' }}
          onCropChange={setPosition}
          onZoomChange={setZoom}
          onCropAreaChange={(_, pixels) => setArea(pixels)}
        />
      </div>
      <div className={styles.controls}>
        {alert && <Alert {...alert} />}
        <Field label="Zoom">
          <Range
            min={CROP.minZoom}
            max={CROP.maxZoom}
            step={CROP.zoomStep}
            value={zoom}
            onChange={({ target }) => setZoom(target.valueAsNumber)}
          />
        </Field>
        <div className={styles.buttons}>
          <Button variant="secondary" onClick={onCancel}>
            Cancel
          </Button>
          <Button
            variant="volt"
            disabled={!area}
            busy={progress !== undefined}
            busyText={`Uploading ${progress ?? 0}%`}
            onClick={() => area && onDone(area)}
          >
            Done
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
