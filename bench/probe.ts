export interface Probe {
  frameMs: number[];
  canvases: WeakRef<HTMLCanvasElement>[];
}

/** Runs in the page: notes each frame's script time, and every canvas made. */
export function installProbe(): void {
  const probe: Probe = { frameMs: [], canvases: [] };
  Object.assign(window, { probe });
  const request = requestAnimationFrame.bind(window);
  let lastFrame = 0;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      // Queued after the callback's own microtasks, so that Preact's rendering counts.
      queueMicrotask(() => {
        const before = time === lastFrame ? (probe.frameMs.pop() ?? 0) : 0;
        probe.frameMs.push(before + performance.now() - start);
        lastFrame = time;
      });
    });
  const create = document.createElement.bind(document);
  document.createElement = (tag: string) => {
    const element = create(tag);
    if (element instanceof HTMLCanvasElement) probe.canvases.push(new WeakRef(element));
    return element;
  };
}
