// One function for each class of growth. A comment marks the lines that take its time.

function linear(a) {
  let total = 0;
  for (const value of a) {
    for (let round = 0; round < 20; round++) total = (total * 31 + value) % 1000003; // hot: linear
  }
  return total;
}

function linearithmic(a) {
  a.sort((first, second) => first - second); // hot: linearithmic
  return a[a.length >> 1];
}

function quadratic(a) {
  let total = 0;
  for (const first of a) {
    for (const second of a) total = (total + (first ^ second)) % 1000003; // hot: quadratic
  }
  return total;
}

function cubic(a) {
  let total = 0;
  for (const first of a) {
    for (const second of a) {
      for (const third of a) total = (total + (first ^ second ^ third)) % 1000003; // hot: cubic
    }
  }
  return total;
}

function exponential(a) {
  let total = 0;
  const subsets = 2 ** a.length;
  for (let mask = 0; mask < subsets; mask++) total = (total * 31 + mask) % 1000003; // hot: exponential
  return total;
}

function solution(a) {
  return linear(a);
}

module.exports = { solution, linear, linearithmic, quadratic, cubic, exponential };
