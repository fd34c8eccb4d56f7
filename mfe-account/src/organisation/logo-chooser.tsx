import { LOGO_SIZE } from '@touchline/shared/contracts';
import { MediaPreset } from '@touchline/shared/contracts/media/presets';
import { PictureChooser, type PendingFile } from '@touchline/shared/forms';

/** What is to become of the logo when the form is saved. */
export type LogoChange = PendingFile | 'keep' | 'remove';

interface LogoChooserProps {
  savedUrl?: string | null;
  change: LogoChange;
  onChange: (change: LogoChange) => void;
}

export const logoIdOf = (change: LogoChange) => (typeof change === 'string' ? null : change.fileId);

export function LogoChooser({ savedUrl, change, onChange }: LogoChooserProps) {
  return (
    <PictureChooser
      label="Logo"
      hint={`square, minimum ${LOGO_SIZE.min} and maximum ${LOGO_SIZE.max} pixels`}
      preset={MediaPreset.Logo}
      src={change === 'keep' ? savedUrl : null}
      pending={typeof change === 'string' ? null : change}
      onChange={(picture) => onChange(picture.status === 'uploaded' ? picture.file : 'remove')}
    />
  );
}
