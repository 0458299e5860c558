import { warn } from "./notices.js";

/** Installs the offline copy, and tells the reader when a new deployment has replaced it. */
export async function workOffline() {
  // Browsers offer service workers only over HTTPS and on this machine's own addresses.
  if (!("serviceWorker" in navigator)) return;
  let deployment = navigator.serviceWorker.controller;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (deployment) {
      warn("update", "A new version of this page is ready.", {
        label: "Reload",
        run: () => location.reload(),
      });
    }
    deployment = navigator.serviceWorker.controller;
  });
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    if (!deployment) warn("offline", "This browser would not keep the page for offline use.");
  }
}
