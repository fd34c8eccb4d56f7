import { MapPin } from 'lucide-react';
import { useEffect, useState, type ComponentType } from 'react';
import { MAX_PLACE_LENGTH } from '../../contracts/places/place-limits';
import { Input, type InputProps } from '../controls';
import { useFieldControl } from '../field';

export interface TownInputProps extends Omit<InputProps, 'value' | 'onChange'> {
  value: string;
  onChange: (text: string) => void;
  /** Told when a suggestion is chosen, after `onChange`. */
  onPick?: (town: string) => void;
  /** Suggests counties and nations too. */
  withAreas?: boolean;
}

function PlainInput({ onChange, onPick, withAreas, ...rest }: TownInputProps) {
  return <Input {...rest} onChange={(event) => onChange(event.target.value)} />;
}

let loaded: ComponentType<TownInputProps> | undefined;

/** A plain input, which the server can draw, until the code for suggestions has loaded. */
export function TownInput(props: TownInputProps) {
  const { id } = useFieldControl();
  const [combobox, setCombobox] = useState(loaded && { Control: loaded, hadFocus: false });

  useEffect(() => {
    if (combobox) return;
    import('./town-combobox').then(
      (module) => {
        loaded = module.default;
        setCombobox({ Control: loaded, hadFocus: document.activeElement?.id === id });
      },
      // Suggestions are a convenience: if their code cannot load, a town can still be typed.
      () => undefined,
    );
  }, [combobox, id]);

  const shared = { before: <MapPin size={18} />, maxLength: MAX_PLACE_LENGTH, ...props };
  if (!combobox) return <PlainInput {...shared} />;
  return <combobox.Control {...shared} autoFocus={combobox.hadFocus} />;
}
