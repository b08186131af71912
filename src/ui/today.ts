/** The seed of the daily puzzle and of the day's market week: the player's own date, as 2031-02-28. */
export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}
