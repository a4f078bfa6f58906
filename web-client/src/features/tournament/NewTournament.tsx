import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import * as clockWords from "#words/clock";
import * as home from "#words/home";
import * as tournament from "#words/tournament";
import * as entry from "#words/tournament-entry";
import * as words from "#words/tournament-organiser";
import { Icon } from "../../kit/Icon.tsx";
import { Link } from "../../kit/Link.tsx";
import { Picker } from "../../kit/Picker.tsx";
import { preferences } from "../../kit/preferences.ts";
import { refusalText } from "../../kit/refusal.ts";
import { Toggle } from "../../kit/Switch.tsx";
import { useTitle } from "../../kit/useTitle.ts";
import type { Tournament } from "../../net/protocol.ts";
import { server } from "../../net/server.ts";
import { variantNamed, variants } from "../../net/variants.ts";
import { go } from "../../platform/address.ts";
import { clockName } from "../home/clock-name.ts";
import { clockPresets } from "../home/clock-presets.ts";
import { Choices } from "./Choices.tsx";

const formats = ["swiss", "arena"] as const;
const lengths = [10, 20, 30, 45, 60, 90, 120];
/** Time enough for a child, and a round still ends within a lesson. */
const usualClock = clockName({ seconds: 300, increment: 3 });

export function NewTournament(): JSX.Element {
  useTitle(words.title);
  const [title, setTitle] = useState(words.usualTitle);
  const [format, setFormat] = useState<Tournament["format"]>("swiss");
  const [variant, setVariant] = useState(variantNamed(preferences.variant.peek()).id);
  const [clock, setClock] = useState(usualClock);
  const [minutes, setMinutes] = useState("30");
  const [drawn, setDrawn] = useState(false);
  const [refusal, setRefusal] = useState("");
  const creating = useRef(false);

  const create = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (creating.current) return;
    creating.current = true;
    const preset = clockPresets.find((each) => clockName(each) === clock);
    const answer = await server.ask({
      type: "create-tournament",
      ...{ title, format, variant },
      ...(preset && { clock: preset }),
      ...(drawn && { opening: "drawn" }),
      ...(format === "arena" && minutes && { minutes: Number(minutes) }),
    });
    creating.current = false;
    if (answer.type === "error") setRefusal(refusalText(answer));
    else go(`t/${answer.tournament}`);
  };

  return (
    <form class="new-tournament stack" onSubmit={create}>
      <hgroup>
        <h1>{words.title}</h1>
        <p class="muted">{words.description}</p>
      </hgroup>
      <label class="labelled">
        {words.titleLabel}
        <input
          class="field"
          dir="auto"
          required
          value={title}
          onFocus={(event) => title === words.usualTitle && event.currentTarget.select()}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <Choices<Tournament["format"]>
        label={words.format}
        value={format}
        options={formats.map((each) => [each, entry.formats[each], words.formatDetails[each]])}
        onPick={setFormat}
      />
      {format === "arena" && (
        <Picker
          label={words.length}
          value={minutes}
          options={[
            ...lengths.map((each): [string, string] => [
              String(each),
              tournament.lasts({ minutes: each }),
            ]),
            ["", words.untilFinished],
          ]}
          onPick={setMinutes}
        />
      )}
      <Picker
        label={words.rules}
        value={variant}
        options={variants.value.map(({ id, name }) => [id, name])}
        onPick={setVariant}
      />
      <div class="labelled">
        <Picker
          label={home.clockTitle}
          value={clock}
          options={clockPresets.map(clockName).map((name) => [name, name])}
          onPick={setClock}
        />
        <p class="muted small">{clockWords.clockHelp}</p>
      </div>
      <Toggle label={words.drawOpenings} on={drawn} onToggle={setDrawn} />
      {refusal && (
        <p class="notice" role="alert">
          {refusal}
        </p>
      )}
      <button type="submit" class="primary large">
        {words.create}
      </button>
      <Link to="guides/tournament" class="button quiet">
        <Icon name="book" />
        {words.guide}
      </Link>
    </form>
  );
}
