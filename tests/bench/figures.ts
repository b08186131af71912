/** How the benchmarks sum up and write their figures. */
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => quantile(values, 0.5);
export const percent = (share, decimals = 0) => `${(share * 100).toFixed(decimals)}%`;
export const spread = (values, write = (value) => String(Math.round(value))) =>
  `${write(median(values))} (${write(Math.min(...values))} to ${write(Math.max(...values))})`;

export const howMany = (runs, test) => `${runs.filter(test).length} of ${runs.length}`;
