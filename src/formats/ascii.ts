export const isAscii = (text: string): boolean => !/[\x80-\uffff]/.test(text);
