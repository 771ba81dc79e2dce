/** Creator's 23-character form of a uuid: five hex digits, then the rest in base64. */
export function compressUuid(uuid: string): string {
  const hex = uuid.replace(/-/g, '');
  // 27 digits remain. One more makes whole bytes, and affects only the characters that are cut off.
  const rest = Buffer.from(`${hex.slice(5)}0`, 'hex').toString('base64');
  return hex.slice(0, 5) + rest.slice(0, 18);
}
