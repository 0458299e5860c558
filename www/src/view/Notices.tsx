import { useEffect, useRef } from "preact/hooks";
import { dismiss, toast, warnings } from "../notices.js";
import { Close } from "./controls.js";

const TOAST_MS = 6000;

export function Warnings() {
  return (
    <div class="warnings">
      {[...warnings.value].map(([topic, { text, action }]) => (
        <div key={topic} class="notice" role="alert">
          <p>{text}</p>
          {action && <button onClick={action.run}>{action.label}</button>}
          <Close label="Dismiss" onClick={() => dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}

export function Toast() {
  const notice = toast.value;
  const button = useRef<HTMLButtonElement>(null);
  const close = () => (toast.value = null);

  useEffect(() => {
    if (!notice) return;
    // The control that was pressed may be gone, as Remove is. The keyboard then lands on Undo.
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
    // An offer, such as Undo, waits for the reader.
    if (notice.action) return;
    const timer = setTimeout(close, TOAST_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const act = () => {
    close();
    notice?.action?.run();
  };
  return (
    <div class="toast-place" role="status">
      {notice && (
        <div class="toast">
          <p>{notice.text}</p>
          {notice.action && (
            <button ref={button} class="plain" onClick={act}>
              {notice.action.label}
            </button>
          )}
          <Close label="Dismiss" onClick={close} />
        </div>
      )}
    </div>
  );
}
