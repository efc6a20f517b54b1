// The cursor leaves out one run of A's, and walks the shorter side of it twice.
function solution(name) {
  const steps = [...name].map((letter) => letter.charCodeAt(0) - "A".charCodeAt(0));
  const turns = steps.reduce((sum, step) => sum + Math.min(step, 26 - step), 0);
  const moves = steps.map((_, right) => {
    const left = name.slice(right + 1).replace(/^A+/, "").length;
    return right + left + Math.min(right, left);
  });
  return turns + Math.min(...moves);
}
