/** An entity's saved number. Unlike a bitecs id, it is never reused, so it is what references hold. */
export type Serial = number & { readonly brand: 'Serial' };
