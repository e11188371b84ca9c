import type { ComponentChildren, JSX } from "preact";

interface ButtonProps {
  /** Without it, the button submits its form. */
  readonly onClick?: () => void;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly label?: string;
  readonly title?: string;
  readonly children: ComponentChildren;
}

/** A button that is off stays focusable, so the keyboard does not lose its place. */
export function Button({
  onClick,
  primary,
  disabled,
  pressed,
  label,
  title,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={primary ? "primary" : undefined}
      aria-label={label}
      aria-disabled={disabled}
      aria-pressed={pressed}
      title={title}
      onClick={(event) => {
        // A double click would switch a toggle on and off again.
        if (disabled || (pressed !== undefined && event.detail > 1)) event.preventDefault();
        else onClick?.();
      }}
    >
      {children}
    </button>
  );
}

/** The browser holds it back until all its fields are valid, and says which is not. */
export function Form({
  onSubmit,
  children,
}: {
  onSubmit: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

interface NumberProps {
  readonly label: string;
  /** As it is typed. Nothing acts on it until its `Form` is submitted. */
  readonly value: string;
  readonly min: number;
  readonly max: number;
  readonly onInput: (value: string) => void;
}

export function NumberField({ label, value, min, max, onInput }: NumberProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={min}
        max={max}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function FileButton({
  onFile,
  children,
}: {
  onFile: (file: File) => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="file-button">
      {children}
      <input
        type="file"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          input.value = "";
        }}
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
          <option key={index} value={index}>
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

/** Words under a board. The box keeps its height whatever they are, so nothing moves under the finger. */
export function Message({
  tone,
  isQuiet,
  children,
}: {
  tone?: "good" | "bad";
  isQuiet?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, and the keyboard must reach them
    <div class={`message ${tone ?? ""}`} role="status" aria-live={isQuiet ? "off" : "polite"} tabIndex={0}>
      {children}
    </div>
  );
}

/** Says that a job is running. Cancel is a button of its own, so that a double click cannot start a job and end it. */
export function Working({
  busy,
  words,
  onCancel,
}: {
  busy: boolean;
  words: string;
  onCancel: () => void;
}): JSX.Element {
  return (
    <p class="working" role="status">
      {busy && (
        <>
          {words} <Button onClick={onCancel}>Cancel</Button>
        </>
      )}
    </p>
  );
}
