export const traditionalChinese = {};
