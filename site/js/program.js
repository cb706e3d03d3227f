// Gets the program and catalogues to the page, wherever it runs.
import { download, unpack } from "./download.js";
import { parsed } from "./parsed.js";
import { find, forget, keep, loadBytes } from "./store.js";

// A frame sandboxed without allow-same-origin is a stranger to its own host.
export const sandboxed = self.origin === "null";

// A repeat visit waits for this, so it is asked for before the loader does anything else.
const storedProgram = find(BUILD.program);

/**
 * Returns the compiled program, and a function that stores it for offline use.
 * @param {Progress} onProgress is called only if it must be downloaded
 */
export async function loadProgram(onProgress) {
  const asset = BUILD.program, stored = await storedProgram;
  if (stored) {
    try {
      return { module: await WebAssembly.compileStreaming(stored), keep: async () => {} };
    } catch {
      await forget(asset);
    }
  }
  onProgress(0, 0);
  await parsed; // A download would slow the rest of the page, which the first move waits for.
  const bytes = sandboxed ? await loadAsScript(asset) : await download(asset, onProgress);
  return { module: await WebAssembly.compile(bytes), keep: () => keep(asset, bytes) };
}

/** @param {Language} language */
export async function loadCatalogue({ catalogue }) {
  if (!(await storedProgram)) await parsed;
  return sandboxed ? loadAsScript(catalogue) : loadBytes(catalogue);
}

/**
 * Few hosts let a stranger fetch a file, but all let it run a script.
 * @param {Asset} asset
 */
async function loadAsScript(asset) {
  const script = document.createElement("script");
  script.src = asset.script ?? "";
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${asset.script} did not arrive`));
    document.head.append(script);
  });
  const text = atob(script.dataset.packed ?? "");
  script.remove();
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return unpack(asset, bytes);
}
