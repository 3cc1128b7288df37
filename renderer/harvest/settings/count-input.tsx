import { NumberInput, type NumberInputProps } from '@mantine/core';
import { useState } from 'react';
import { useLanguage } from '../../words/words.ts';

interface CountInputProps extends Omit<NumberInputProps, 'value' | 'onChange' | 'min' | 'max'> {
  value: number | null;
  min: number;
  max?: number;
  /** Null when the field is emptied. */
  onChange(value: number | null): void;
}

/** Keeps what is being typed, such as "0." or nothing, and reports only numbers within the bounds. */
export function CountInput({ value, onChange, min, max = Number.MAX_SAFE_INTEGER, ...input }: CountInputProps) {
  const [typed, setTyped] = useState<number | string | null>(null);
  return (
    <NumberInput
      allowDecimal={false}
      allowNegative={false}
      decimalSeparator={useLanguage() === 'el' ? ',' : '.'}
      hideControls
      styles={{ wrapper: { maxWidth: 260 } }}
      {...input}
      min={min}
      max={max}
      value={typed ?? value ?? ''}
      onChange={(text) => {
        setTyped(text);
        onChange(text === '' ? null : Math.min(max, Math.max(min, Number(text) || 0)));
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
