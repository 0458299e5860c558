/** A seeded source of whole numbers below a bound (a 32-bit linear congruential generator). */
export function seededRandom(seed = 1) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function quantile(values, share) {
  const sorted = Float64Array.from(values).sort();
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  return below + (sorted[Math.ceil(position)] - below) * (position % 1);
}

export const median = (values) => quantile(values, 0.5);

/** A statistic of the records, with its 95% percentile interval over 1,000 seeded resamples. */
export function bootstrap(records, statistic = mean) {
  const random = seededRandom();
  const resampled = Array.from({ length: 1000 }, () =>
    statistic(records.map(() => records[random(records.length)])),
  );
  return {
    value: statistic(records),
    low: quantile(resampled, 0.025),
    high: quantile(resampled, 0.975),
  };
}
