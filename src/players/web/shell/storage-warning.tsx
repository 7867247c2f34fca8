import type { VNode } from "preact";
import { fill } from "../../../core/words/words.ts";
import { downloadSave } from "../storage/save-files.ts";
import { Button } from "../widgets/button.tsx";
import { useSession } from "../widgets/hooks.ts";

/** Appears at the first failure to store anything, and never again once closed. */
export function StorageWarning(): VNode | null {
  const session = useSession();
  const { storageProblem: cause, shell, play } = session;
  const { words } = session.game;
  if (cause === undefined || shell.isWarningDismissed) return null;
  return (
    <div class="storage-warning">
      <p role="alert">{fill(words.storageWarning, { cause })}</p>
      {session.turn > 0 && (
        <Button class="outlined" icon="export" label={words.exportSave} onClick={() => downloadSave(play.save())} />
      )}
      <Button
        class="bare"
        icon="close"
        label={words.close}
        onClick={() => session.update({ isWarningDismissed: true })}
      />
    </div>
  );
}
