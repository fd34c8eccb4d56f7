import { Autocomplete } from '@base-ui/react/autocomplete';
import { keepPreviousData } from '@tanstack/react-query';
import { useCall } from '@touchline/shared/api';
import { useLayoutEffect } from 'react';
import type { StoreApi } from 'zustand';
import type { InputProps } from '../controls';
import { useFieldControl } from '../field';
import type { TownSuggestionsProps } from './town-input';
import styles from './town-suggestions.module.css';

/** Stands where Base UI would draw an input, and passes its props to the one that is on screen. */
function PassProps({ props, to }: { props: InputProps; to: StoreApi<InputProps> }) {
  useLayoutEffect(() => to.setState(props, true));
  return null;
}

export default function TownSuggestions(props: TownSuggestionsProps) {
  const {
    value,
    onChange,
    onPick,
    withAreas,
    anchor,
    isOpen,
    onOpenChange,
    comboboxProps,
    ...input
  } = props;
  const { id } = useFieldControl();
  const { data } = useCall(
    'GET /places/suggest',
    { q: value, areas: withAreas ? 'true' : undefined },
    { enabled: isOpen, placeholderData: keepPreviousData, staleTime: Infinity },
  );
  const towns = data?.list ?? [];

  return (
    <Autocomplete.Root
      mode="none"
      items={towns}
      value={value}
      open={isOpen && towns.length > 0}
      onOpenChange={onOpenChange}
      onValueChange={(text, { reason }) => {
        if (reason !== 'input-change') onChange(text);
        if (reason === 'item-press') onPick?.(text);
      }}
    >
      <Autocomplete.Input
        id={id}
        {...input}
        render={(merged) => <PassProps props={merged} to={comboboxProps} />}
      />
      <Autocomplete.Portal>
        <Autocomplete.Positioner
          anchor={anchor}
          align="start"
          sideOffset={4}
          className={styles.positioner}
        >
          <Autocomplete.Popup className={styles.popup}>
            <Autocomplete.List aria-label="Towns">
              {(town: string) => (
                <Autocomplete.Item key={town} value={town} className={styles.item}>
                  {town}
                </Autocomplete.Item>
              )}
            </Autocomplete.List>
          </Autocomplete.Popup>
        </Autocomplete.Positioner>
      </Autocomplete.Portal>
    </Autocomplete.Root>
  );
}
