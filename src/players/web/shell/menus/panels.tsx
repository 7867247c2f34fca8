import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PanelEntry } from "../../../../core/game.ts";
import { fill } from "../../../../core/words/words.ts";
import { Bar } from "../../widgets/bar.tsx";
import { Button } from "../../widgets/button.tsx";
import { useSession } from "../../widgets/hooks.ts";
import { Picture } from "../../widgets/picture.tsx";

const PAGE_SIZE = 5;
const STATUSES_IN_SIGHT = 5;

interface Row extends PanelEntry {
  readonly amount: string;
  readonly bar?: VNode;
}

export function Glance(): VNode {
  const { view } = useSession();
  return (
    <div class="glance pane">
      {view.statuses.slice(0, STATUSES_IN_SIGHT).map((status) => (
        <p key={status.id}>
          <span class="truncated">{status.name}</span> <b class="tabular">{status.value}</b>
          <Bar {...status} />
        </p>
      ))}
    </div>
  );
}

export function StatusPage(): VNode {
  const rows = useSession().view.statuses.map((status): Row => {
    const { value, range } = status;
    return {
      ...status,
      amount: range?.min === 0 ? `${value} / ${range.max}` : `${value}`,
      bar: <Bar {...status} />,
    };
  });
  return <Panel rows={rows} />;
}

export function ItemsPage(): VNode {
  const { view, game } = useSession();
  if (view.items.length === 0) return <p class="note">{game.words.noItems}</p>;
  return <Panel rows={view.items.map((item) => ({ ...item, amount: item.count > 1 ? `×${item.count}` : "" }))} />;
}

function Panel({ rows }: { readonly rows: readonly Row[] }): VNode {
  const { words, language } = useSession().game;
  const [page, setPage] = useState(0);
  const pages = Math.ceil(rows.length / PAGE_SIZE);
  const turn = (step: number): void => setPage((page + step + pages) % pages);
  return (
    <>
      <ul class="panel" lang={language}>
        {rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(({ id, name, description, icon, amount, bar }) => (
          <li key={id} class="row">
            {icon && <Picture class="item-icon" path={icon} />}
            <div>
              <h3>
                {name} <span class="tabular">{amount}</span>
              </h3>
              {bar}
              <p class="note">{description}</p>
            </div>
          </li>
        ))}
      </ul>
      {pages > 1 && (
        <div class="pager row">
          <Button class="bare" icon="previous" label={words.previousPage} onClick={() => turn(-1)} />
          <p aria-live="polite">{fill(words.pageOf, { page: page + 1, pages })}</p>
          <Button class="bare" icon="next" label={words.nextPage} onClick={() => turn(1)} />
        </div>
      )}
    </>
  );
}
