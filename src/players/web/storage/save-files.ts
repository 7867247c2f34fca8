/** Some browsers read the file only once the player has said where to put it. */
const REVOKE_DELAY = 60_000;

export function download(name: string, content: string | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    typeof content === "string"
      ? new Blob([content], { type: name.endsWith(".json") ? "application/json" : "text/plain" })
      : content,
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_DELAY);
}
