import type { JSX } from "preact";
import * as frame from "#words/frame";
import { Icon } from "../../kit/Icon.tsx";
import { Link } from "../../kit/Link.tsx";

export function Footer(): JSX.Element {
  return (
    <div class="footer">
      <Link to="guides" class="button quiet">
        <Icon name="book" />
        {frame.guides}
      </Link>
      <Link to="about" class="button quiet">
        {frame.about}
      </Link>
    </div>
  );
}
