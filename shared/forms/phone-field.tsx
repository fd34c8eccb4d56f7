import { getCountries, getCountryCallingCode, type CountryCode } from 'libphonenumber-js/min';
import { ChevronDown } from 'lucide-react';
import { useState, type ChangeEvent } from 'react';
import { Field, Input, type FieldProps } from '../ui';
import type { Bound } from './fields';
import { entryOfTyping, entryOfValue, type PhoneEntry } from './phone-entry';
import styles from './phone-field.module.css';
import { useField } from './use-field';

function countryOptions() {
  const names = new Intl.DisplayNames('en-GB', { type: 'region' });
  return getCountries()
    .map((code) => ({ code, label: `${names.of(code) ?? code} +${getCountryCallingCode(code)}` }))
    .sort((a, b) => a.label.localeCompare(b.label))
    .map(({ code, label }) => (
      <option key={code} value={code}>
        {label}
      </option>
    ));
}

export function PhoneField({
  name,
  disabled,
  ...rest
}: Bound<FieldProps> & { disabled?: boolean }) {
  const { value, onChange, error, ...field } = useField(name);
  const [options] = useState(countryOptions);
  const [typed, setTyped] = useState<PhoneEntry>();
  const entry = typed?.value === (value ?? '') ? typed : entryOfValue(value ?? '');

  function enter(next: PhoneEntry) {
    setTyped(next);
    onChange(next.value);
  }

  function type({ target }: ChangeEvent<HTMLInputElement>) {
    const next = entryOfTyping(target.value, entry.country);
    // Formatting an edit in the middle would move the caret, and a deletion could be undone by it.
    const isAppending =
      target.selectionStart === target.value.length && !entry.text.startsWith(target.value);
    enter(isAppending ? next : { ...next, text: target.value });
  }

  function changeCountry(country: CountryCode) {
    const national = entry.text.replace(`+${getCountryCallingCode(entry.country)}`, '');
    enter({ ...entryOfTyping(national, country), country });
  }

  const countrySelect = (
    <span className={styles.country}>
      <span aria-hidden>
        {entry.country} +{getCountryCallingCode(entry.country)}
      </span>
      <ChevronDown size={16} />
      <select
        aria-label="Country code"
        disabled={disabled}
        value={entry.country}
        onChange={({ target }) => changeCountry(target.value as CountryCode)}
      >
        {options}
      </select>
    </span>
  );

  return (
    <Field {...rest} error={error}>
      <Input
        {...field}
        type="tel"
        autoComplete="tel"
        disabled={disabled}
        before={countrySelect}
        value={entry.text}
        onChange={type}
      />
    </Field>
  );
}
