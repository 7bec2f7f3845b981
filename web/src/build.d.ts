// `assemble.ts` supplies these.

declare const WORKER_SOURCE: string;
declare const STYLE_NONCE: string;
