import { clsx } from 'clsx';
import { ImageIcon, Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Alert, errorAlert, Spinner, Text, TextButton } from '../../ui';
import styles from './picture-chooser.module.css';
import { usePictureUpload, type PictureUploadOptions } from './use-picture-upload';

export interface PictureChooserProps extends PictureUploadOptions {
  label: string;
  hint?: string;
  /** The saved picture. */
  src?: string | null;
  /** Drawn while there is no picture. */
  placeholder?: ReactNode;
  shape?: 'round' | 'square';
}

export function PictureChooser({
  label,
  hint,
  src,
  placeholder = <ImageIcon size={40} strokeWidth={1.5} />,
  shape = 'square',
  ...options
}: PictureChooserProps) {
  const id = useId();
  const [isDraggedOver, setIsDraggedOver] = useState(false);
  const { editing, progress, isBusy, error, choose, crop, clear, cancel } =
    usePictureUpload(options);
  const shown = options.pending?.url ?? src;
  const alert = errorAlert(error, 'Upload failed');

  function take(files: FileList | null) {
    if (files?.[0] && !isBusy) choose(files[0]);
  }

  return (
    <div className={styles.chooser}>
      <div
        className={clsx(styles.dropZone, isDraggedOver && styles.draggedOver)}
        onDragOver={(event) => {
          event.preventDefault();
          setIsDraggedOver(true);
        }}
        onDragLeave={() => setIsDraggedOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setIsDraggedOver(false);
          take(event.dataTransfer.files);
        }}
      >
        <div className={clsx(styles.preview, styles[shape])}>
          {shown ? <img src={shown} alt="Current picture" /> : placeholder}
          <span className={styles.plus}>{isBusy ? <Spinner /> : <Plus />}</span>
          <input
            id={id}
            type="file"
            accept="image/*"
            aria-describedby={`${id}-hint`}
            onChange={({ target }) => {
              take(target.files);
              // Otherwise choosing the same file again would be no change.
              target.value = '';
            }}
          />
        </div>
        <div className={styles.words}>
          <label htmlFor={id}>{label}</label>
          <Text id={`${id}-hint`} muted small>
            Choose or drop a picture{hint && `: ${hint}`}
          </Text>
          {shown && (
            <TextButton disabled={isBusy} onClick={clear}>
              Clear
            </TextButton>
          )}
        </div>
      </div>
      {editing ? (
        <editing.Dialog
          picture={editing.picture}
          shape={shape}
          progress={isBusy ? progress : undefined}
          alert={alert}
          onDone={(area) => crop(editing.picture, area)}
          onCancel={cancel}
        />
      ) : (
        alert && <Alert {...alert} />
      )}
    </div>
  );
}
