// Loaded before every solver. Node.js queues in memory what a full pipe does not take, so a solver
// that logs much would run out of it. This makes such a write wait.
"use strict";

const original = Object.getOwnPropertyDescriptor(process, "stderr");

// On first use only, since making the stream slows the start.
Object.defineProperty(process, "stderr", {
  ...original,
  get() {
    const stream = original?.get?.call(process);
    stream._handle?.setBlocking?.(true);
    return stream;
  },
});
