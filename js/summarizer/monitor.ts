type ProgressListener = (this: CreateMonitor, event: ProgressEvent) => unknown;

/** What `create` hands to its `monitor` callback. */
export interface CreateMonitor extends EventTarget {
  ondownloadprogress: ProgressListener | null;
  addEventListener(
    type: "downloadprogress",
    listener: ProgressListener,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<EventTarget["addEventListener"]>): void;
}

export function createMonitor(): CreateMonitor {
  const monitor = Object.assign(new EventTarget(), { ondownloadprogress: null }) as CreateMonitor;
  monitor.addEventListener("downloadprogress", (event) => monitor.ondownloadprogress?.(event));
  return monitor;
}

/** `loaded` is a fraction. Node has no ProgressEvent. */
export function reportProgress(monitor: CreateMonitor, loaded: number): void {
  const progress = { loaded, total: 1, lengthComputable: true };
  monitor.dispatchEvent(
    typeof ProgressEvent === "function"
      ? new ProgressEvent("downloadprogress", progress)
      : Object.assign(new Event("downloadprogress"), progress),
  );
}
