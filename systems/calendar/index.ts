/** What others may use of `calendar`. */
export { advanceCalendar } from './advance-calendar.ts';
export { CALENDAR_COMMANDS } from './commands.ts';
export { endingEarned, endingOf, endingsOf, isEndingDue } from './queries.ts';
export { turnSign } from './turn-sign.ts';
