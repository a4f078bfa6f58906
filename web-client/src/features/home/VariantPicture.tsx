import type { JSX } from "preact";
import { Diagram } from "../../board/Diagram.tsx";
import type { Pair, Variant } from "../../net/protocol.ts";
import { type Point, type Scene, sceneOf } from "./scenes.ts";

function Play({ route, crowned, barred }: Scene): JSX.Element {
  const [[fromX, fromY], [x, y]] = route.slice(-2) as Pair<Point>;
  const [dx, dy] = [Math.sign(x - fromX), Math.sign(y - fromY)];
  const arrow = `M${route.join("L")}m${-0.7 * dx} 0H${x}v${-0.7 * dy}`;
  return (
    <g class="play" transform="translate(.5 .5)">
      <path class="casing" d={arrow} />
      <path d={arrow} />
      {barred && <path class="barred" d={`M${barred}m-.28-.28.56.56m0-.56-.56.56`} />}
      {crowned && (
        <path class="crown" d={`M${crowned}m-.55.45-.15-.85.42.35.28-.45.28.45.42-.35-.15.85z`} />
      )}
    </g>
  );
}

/** What sets a variant apart: a move that shows its rule, or else its board. */
export function VariantPicture({ variant }: { variant: Variant }): JSX.Element {
  const { size } = variant;
  const scene = sceneOf(variant);
  return (
    <Diagram variant={variant} board={scene?.board ?? variant.board}>
      {scene && <Play {...scene} />}
      {size !== 8 && (
        <g class="across">
          <rect y={size / 2 - 1} width={size} height="2" />
          <text x="50%" y="50%">
            {size} × {size}
          </text>
        </g>
      )}
    </Diagram>
  );
}
