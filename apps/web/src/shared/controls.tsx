import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface ButtonProps {
  readonly onClick: () => void;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A button that is off stays focusable, so the keyboard does not lose its place. */
export function Button({ onClick, primary, disabled, label, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-label={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {children}
    </button>
  );
}

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** Reports only values in range. A half-typed one stays in the box until the focus leaves. */
export function NumberField({ label, value, min, max, onChange }: NumberProps): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const onInput = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const isValid = input.checkValidity();
    setDraft(isValid ? undefined : input.value);
    if (isValid) onChange(input.valueAsNumber);
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={min}
        max={max}
        value={draft ?? value}
        onInput={onInput}
        onBlur={() => setDraft(undefined)}
      />
    </label>
  );
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly T[];
  readonly name?: (option: T) => string;
  readonly onChange: (value: T) => void;
}

export function Choice<T>({ label, value, options, name = String, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.indexOf(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex])}
      >
        {options.map((option, index) => (
          <option key={name(option)} value={index}>
            {name(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function ErrorNotice({ message }: { message: string | undefined }): JSX.Element | null {
  return message ? (
    <p class="notice error" role="alert">
      {message}
    </p>
  ) : null;
}
