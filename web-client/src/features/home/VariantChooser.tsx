import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog.tsx";
import { preferences } from "../../kit/preferences.ts";
import type { Variant } from "../../net/protocol.ts";
import { variants } from "../../net/variants.ts";
import { game as gameWords, variantSentence } from "../game/words.ts";
import { VariantPicture } from "./VariantPicture.tsx";
import { home as words } from "./words.ts";

interface Props {
  variant: Variant;
  onChoose?(variant: Variant): void;
}

export function VariantChooser({ variant, onChoose }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const choose = (chosen: Variant): void => {
    preferences.variant.value = chosen.id;
    onChoose?.(chosen);
    setOpen(false);
  };
  const usual = variants.value[0] as Variant;
  return (
    <div class="rules">
      <button type="button" class="row quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <VariantPicture variant={variant} />
        <span>
          <strong>{gameWords.variantButton(variant.name)}</strong>{" "}
          <small>{variantSentence(variant)}</small>
        </span>
        <span class="change">{words.change}</span>
      </button>
      {variant !== usual && (
        <button type="button" class="quiet back" onClick={() => choose(usual)}>
          {words.backTo(usual.name)}
        </button>
      )}
      {open && (
        <Dialog title={words.variantTitle} class="wide" onClose={() => setOpen(false)}>
          <div class="variants">
            {variants.value.map((each) => (
              <button
                key={each.id}
                type="button"
                class="row choice"
                aria-pressed={each === variant}
                onClick={() => choose(each)}
              >
                <VariantPicture variant={each} />
                <span>
                  <strong>{each.name}</strong> <small>{variantSentence(each)}</small>
                </span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
