export const oneTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
