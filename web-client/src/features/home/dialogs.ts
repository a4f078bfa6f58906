/** The home page's dialogs and its list of tournaments, which load on demand in one piece. */
export { ClockDialog } from "./ClockDialog.tsx";
export { CodeDialog } from "./CodeDialog.tsx";
export { MyTournaments } from "./MyTournaments.tsx";
export { RedeemDialog } from "./RedeemDialog.tsx";
export { VariantDialog } from "./VariantDialog.tsx";
