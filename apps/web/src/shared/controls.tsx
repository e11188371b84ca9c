import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface ButtonProps {
  /** Without it, the button submits its form. With `false` it is off. */
  readonly onClick?: (() => void) | false;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** Passes over the second click of a double click: where that would undo the first, or land on something that has just moved there. */
  readonly once?: boolean;
  readonly label?: string;
  /** The key that presses it, which is shown on it. */
  readonly shortcut?: string;
  readonly children: ComponentChildren;
}

/** A button that is off stays focusable, so the keyboard does not lose its place. */
export function Button({
  onClick,
  primary,
  disabled = onClick === false,
  pressed,
  once,
  label,
  shortcut,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      type={onClick === undefined ? "submit" : "button"}
      class={primary ? "primary" : undefined}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      onClick={(event) => {
        if (disabled || (once && event.detail > 1)) event.preventDefault();
        else if (onClick) onClick();
      }}
    >
      {children}
      {shortcut && (
        <span class="key" aria-hidden="true">
          {shortcut}
        </span>
      )}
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

/** A modal dialog, which is open for as long as it is shown. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <div class="spread">
        <h2>{title}</h2>
        <Button once onClick={onClose}>
          Close
        </Button>
      </div>
      {children}
    </dialog>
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
          {words}{" "}
          <Button once onClick={onCancel}>
            Cancel
          </Button>
        </>
      )}
    </p>
  );
}
