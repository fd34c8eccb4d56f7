import { Search } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { MAX_FIELD_LENGTH } from '../contracts';
import { Input } from './controls';

const TYPING_PAUSE_MS = 250;

interface SearchInputProps {
  value: string;
  placeholder?: string;
  onSearch: (text: string) => void;
}

export function SearchInput({ value, placeholder, onSearch }: SearchInputProps) {
  const input = useRef<HTMLInputElement>(null);
  const pause = useRef<number>(undefined);

  // Back and Forward change the search; but what is being typed is newer than the query string.
  useEffect(() => {
    if (input.current && pause.current === undefined) input.current.value = value;
  }, [value]);
  useEffect(() => () => clearTimeout(pause.current), []);

  function searchSoon(typed: string) {
    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => {
      pause.current = undefined;
      onSearch(typed);
    }, TYPING_PAUSE_MS);
  }

  return (
    <Input
      ref={input}
      type="search"
      placeholder={placeholder}
      maxLength={MAX_FIELD_LENGTH}
      before={<Search size={18} />}
      onChange={({ target }) => searchSoon(target.value)}
    />
  );
}
