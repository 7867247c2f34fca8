import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fill } from "../../../../core/words/words.ts";
import { isNamed, LONGEST_SLOT_NAME, type SlotSummary, slotNamed } from "../../../../engine/saves/slots.ts";
import { slotsFor } from "../../../shared/slots.ts";
import { Button, IconButton } from "../../widgets/button.tsx";
import { useSession } from "../../widgets/hooks.ts";
import { Question } from "../../widgets/question.tsx";
import { TextField } from "../../widgets/text-field.tsx";
import { cardClass, Thumbnail } from "./thumbnail.tsx";
import { Transfer } from "./transfer.tsx";

/** This is both the save page and the load page. */
export function SavesPage(): VNode {
  const session = useSession();
  const { words } = session.game;
  const isSaving = session.shell.menu === "save";
  const [question, setQuestion] = useState<{ readonly text: string; readonly act: () => void }>();
  const [isNaming, setNaming] = useState(false);
  const { slots } = session.play;
  const pick = ({ slot, name, save }: SlotSummary): void => {
    const act = (): void => session.saveTo(slot);
    if (!isSaving) session.load(slot);
    else if (save) setQuestion({ text: fill(words.overwrite, { slot: name }), act });
    else act();
  };
  const remove = ({ slot, name }: SlotSummary): void =>
    setQuestion({ text: fill(words.confirmDelete, { slot: name }), act: () => slots.forget(slot) });
  const answer = (isYes: boolean): void => {
    if (isYes) question?.act();
    setQuestion(undefined);
  };
  const name = (text: string): void => {
    setNaming(false);
    if (text) pick(slots.summarise(slotNamed(text.normalize())));
  };
  return (
    <>
      <ul class="cards">
        {slotsFor(isSaving ? "save" : "load", slots).map((summary) => (
          <Slot
            key={summary.slot}
            summary={summary}
            isSaving={isSaving}
            onPick={() => pick(summary)}
            onDelete={() => remove(summary)}
          />
        ))}
      </ul>
      {isSaving &&
        (isNaming ? (
          <TextField
            label={words.nameOfSlot}
            placeholder={words.nameOfSlot}
            maxLength={LONGEST_SLOT_NAME}
            action={words.save}
            onSubmit={name}
          />
        ) : (
          <div class="buttons">
            <Button class="outlined" icon="save" label={words.newSlot} onClick={() => setNaming(true)} />
          </div>
        ))}
      <Transfer />
      {question && <Question text={question.text} onAnswer={answer} />}
    </>
  );
}

interface SlotProps {
  readonly summary: SlotSummary;
  readonly isSaving: boolean;
  readonly onPick: () => void;
  readonly onDelete: () => void;
}

function Slot({ summary: { slot, name, save, problem }, isSaving, onPick, onDelete }: SlotProps): VNode {
  const session = useSession();
  const { words, language, wordsLanguage, events, scenes } = session.game;
  const { speaker, text = "", scene } = save?.preview ?? {};
  const line = speaker ? fill(words.spokenLine, { speaker, text }) : text;
  // The original engine's saves have no preview, but name their event.
  const eventScene = scenes[events.find(({ id }) => id === save?.event)?.scene ?? -1]?.id;
  const time = Date.parse(save?.savedAt ?? "");
  const exportLabel = fill(words.exportSlot, { slot: name });
  return (
    <li>
      <button type="button" class={cardClass(save)} aria-disabled={!isSaving && !save} onClick={onPick}>
        <Thumbnail
          scene={scene ?? eventScene}
          stage={save?.state.stage?.stage}
          icon={problem ? "warning" : save || isSaving ? "save" : undefined}
        />
        <span class="card-text">
          <b>{name}</b>
          {time > 0 && (
            <time class="note" dateTime={save?.savedAt}>
              {new Date(time).toLocaleString(wordsLanguage, { dateStyle: "medium", timeStyle: "short" })}
            </time>
          )}
          <span class={problem ? "note" : "excerpt"} lang={save && language}>
            {problem ?? (save ? line : words.emptySlot)}
          </span>
        </span>
      </button>
      {save && <IconButton icon="export" label={exportLabel} onClick={() => session.exportSave(save)} />}
      {isNamed(slot) && (
        <IconButton
          class="bare delete"
          icon="close"
          label={fill(words.deleteSlot, { slot: name })}
          onClick={onDelete}
        />
      )}
    </li>
  );
}
