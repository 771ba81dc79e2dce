export { PatchReceiver } from './patch-receiver';
export type { PatchResult } from './patch-receiver';
export { PatchSender } from './patch-sender';
export type { ReplicatedTerrain } from './replicated';
