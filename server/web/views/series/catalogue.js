// What the page says about each series: where its form starts, and its two algorithms in outline.

/**
 * @typedef {object} Entry
 * @property {string} label
 * @property {Record<string, string>} inputs by option; `text` is the body
 * @property {string} [recursive]
 * @property {string} [iterative]
 */

/** @type {Record<string, Entry>} */
export const catalogue = {
  fibonacci: {
    label: "Fibonacci",
    inputs: { n: "5" },
    recursive: `fibonacci(n):
  if n < 2: return n
  return fibonacci(n - 1) + fibonacci(n - 2)`,
    iterative: `a, b = 0, 1
repeat n times: a, b = b, a + b
return a`,
  },
  factorial: {
    label: "Factorial",
    inputs: { n: "8" },
    recursive: `factorial(n):
  if n == 0: return 1
  return n * factorial(n - 1)`,
    iterative: `product = 1
for k from 1 to n: product *= k
return product`,
  },
  sum: {
    label: "Sum",
    inputs: { n: "8" },
    recursive: `sum(n):
  if n == 0: return 0
  return n + sum(n - 1)`,
    iterative: `total = 0
for k from 1 to n: total += k
return total`,
  },
  range: {
    label: "Range",
    inputs: { from: "5", to: "9" },
    recursive: `range(from, to):
  if from == to: return [from]
  return [from] + range(from + 1, to)`,
    iterative: `list = []
while from <= to: list += [from]; from += 1
return list`,
  },
  nilakantha: {
    label: "Nilakantha's series for π",
    inputs: { depth: "6" },
    recursive: `nilakantha(level, depth):
  rest = 0
  if level < depth: rest = nilakantha(level + 1, depth)
  return (level > 0 ? pair(level) : 3) + rest`,
    iterative: `total = 0
for level from depth down to 1: total += pair(level)
return 3 + total`,
  },
  pi: { label: "Digits of π", inputs: { digits: "1000" } },
  reverse: {
    label: "Reverse lines",
    inputs: { text: "one\ntwo\nthree\n" },
    recursive: `reverse(lines):
  if no line is left: return ""
  return reverse(the rest) + the first`,
    iterative: `result = ""
for each line, from the last: result += line
return result`,
  },
};
