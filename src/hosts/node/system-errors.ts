const CAUSES = new Map([
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "the file would be too large"],
  ["EROFS", "the disk is read-only"],
  ["EACCES", "permission was denied"],
  ["EPERM", "permission was denied"],
  ["EBUSY", "another program is using the file"],
  ["ENOENT", "there is no such file or folder"],
  ["ENOTDIR", "a file stands where a folder is needed"],
  ["EEXIST", "a file stands where a folder is needed"],
  ["EISDIR", "a folder stands where a file is needed"],
  ["ENAMETOOLONG", "the name is too long"],
  ["ELOOP", "its symbolic links go round in a circle"],
]);

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** Puts a file system failure in plain words. */
export function systemCause(error: unknown): string {
  return CAUSES.get(errorCode(error) ?? "") ?? (error instanceof Error ? error.message : String(error));
}
