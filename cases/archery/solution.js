// Tries each set of rings to take. Spare arrows go to ring 0.
function solution(n, info) {
  let best = [-1];
  let widest = 0;
  for (let taken = 0; taken < 1 << 10; taken++) {
    const shots = info.map((hits, ring) => ((taken >> ring) & 1 ? hits + 1 : 0));
    shots[10] = n - shots.reduce((sum, count) => sum + count);
    if (shots[10] < 0) continue;
    const score = (ring) => (shots[ring] > info[ring] ? 1 : -Math.sign(info[ring])) * (10 - ring);
    const gap = shots.reduce((sum, _, ring) => sum + score(ring), 0);
    const lowest = shots.findLastIndex((count, ring) => count !== best[ring]);
    if (gap > widest || (gap > 0 && gap === widest && shots[lowest] > best[lowest])) {
      [best, widest] = [shots, gap];
    }
  }
  return best;
}
