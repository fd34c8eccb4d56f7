import { MapPin } from 'lucide-react';
import { useRef, useState, type ComponentType, type RefObject } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { MAX_PLACE_LENGTH } from '../../contracts/places/place-limits';
import { Input, type InputProps } from '../controls';

export interface TownInputProps extends Omit<InputProps, 'value' | 'onChange'> {
  value: string;
  onChange: (text: string) => void;
  /** Told when a suggestion is chosen, after `onChange`. */
  onPick?: (town: string) => void;
  /** Suggests counties and nations too. */
  withAreas?: boolean;
}

export interface TownSuggestionsProps extends TownInputProps {
  anchor: RefObject<HTMLElement | null>;
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
  /** Given the attributes and handlers that tie the input to the list. */
  comboboxProps: StoreApi<InputProps>;
}

const CLOSED_COMBOBOX: InputProps = {
  role: 'combobox',
  'aria-expanded': false,
  'aria-autocomplete': 'list',
  autoComplete: 'off',
};

function ComboboxInput({
  store,
  value,
  onChange,
  ...own
}: InputProps & { store: StoreApi<InputProps> }) {
  const combobox = useStore(store);
  return (
    <Input
      {...own}
      {...combobox}
      value={value}
      onChange={(event) => {
        onChange?.(event);
        combobox.onChange?.(event);
      }}
    />
  );
}

/**
 * The code for suggestions loads when someone turns to the field. It works through the input that is
 * already there, since replacing that would lose keys and close a phone's keyboard.
 */
export function TownInput(props: TownInputProps) {
  const { onChange, onPick, withAreas, ...input } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [comboboxProps] = useState(() => createStore(() => CLOSED_COMBOBOX));
  const [Suggestions, setSuggestions] = useState<ComponentType<TownSuggestionsProps>>();
  const [isOpen, setOpen] = useState(false);

  const load = () =>
    void import('./town-suggestions').then(
      (module) => setSuggestions(() => module.default),
      // Suggestions are a convenience: if their code cannot load, a town can still be typed.
      () => undefined,
    );

  return (
    <div ref={frame} onFocus={load} onBlur={() => setOpen(false)}>
      <ComboboxInput
        before={<MapPin size={18} />}
        maxLength={MAX_PLACE_LENGTH}
        {...input}
        store={comboboxProps}
        onChange={({ target }) => {
          onChange(target.value);
          if (Suggestions || target !== document.activeElement) return;
          setOpen(true);
          load();
        }}
      />
      {Suggestions && (
        <Suggestions
          {...props}
          anchor={frame}
          isOpen={isOpen}
          onOpenChange={setOpen}
          comboboxProps={comboboxProps}
        />
      )}
    </div>
  );
}
