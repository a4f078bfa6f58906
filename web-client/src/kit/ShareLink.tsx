import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as frame from "#words/frame";
import * as words from "#words/share";
import { isLocalOnly, publicRoot } from "../platform/address.ts";
import { sharedLink } from "../platform/shared-link.ts";
import { Icon } from "./Icon.tsx";
import { announce, notify } from "./notices.ts";
import { useOnDemand } from "./useOnDemand.ts";

interface Props {
  /** An address below the site's root. */
  to: string;
  label: string;
  /** For its maker alone: it leads with the QR code, and is not offered to the share sheet. */
  secret?: boolean;
  /** It starts with the QR code showing. */
  withCode?: boolean;
}

const command = "./dev serve --lan";
const [beforeCommand, afterCommand] = words.localOnlyFix({ command }).split(command);

const loadQrCode = () => import("./QrCode.tsx");

function Code({ url }: { url: string }): JSX.Element {
  const code = useOnDemand(loadQrCode);
  if (code === null) return <p class="notice">{frame.loadFailed}</p>;
  return <div class="qr">{code && <code.QrCode text={url} label={words.codeLabel} />}</div>;
}

async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no clipboard API, but the old command still works there.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/** A link that another device can open, with each way to get it there. */
export function ShareLink({ to, label, secret, withCode = secret }: Props): JSX.Element {
  const url = secret ? publicRoot.href + to : sharedLink(to);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const [showCode, setShowCode] = useState(Boolean(withCode));
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), 3000) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  const copy = async (): Promise<void> => {
    const done = await copyFrom(field.current as HTMLInputElement);
    setCopied(done);
    if (done) announce(words.copied);
    else notify(words.copyFailed);
  };
  // Closing the share sheet rejects, and needs no answer.
  const share = (): unknown => navigator.share({ url }).catch(() => undefined);

  return (
    <div class="share">
      <input
        ref={field}
        class="field"
        readOnly
        value={url}
        aria-label={label}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="buttons">
        <button type="button" class="primary copy" onClick={copy}>
          <Icon name={copied ? "check" : "copy"} />
          {copied ? words.copied : words.copy}
        </button>
        {!secret && "share" in navigator && (
          <button type="button" onClick={share}>
            <Icon name="share" />
            {words.share}
          </button>
        )}
        <button type="button" aria-expanded={showCode} onClick={() => setShowCode(!showCode)}>
          <Icon name="code" />
          {words.showCode}
        </button>
      </div>
      {showCode && <Code url={url} />}
      {isLocalOnly && (
        <p class="notice">
          <strong>{words.localOnly}</strong> {beforeCommand}
          <code>{command}</code>
          {afterCommand}
        </p>
      )}
    </div>
  );
}
